package httpserver

import "time"

const (
	// departedGrace lets the games that arrived before a connection broke be reported.
	departedGrace = 2 * time.Second

	probeInterval = 1500 * time.Millisecond
	// An upload that is read faster than briskBytes in an interval soon drains the sockets' buffers.
	briskBytes = 4 << 20
)

// watchClient cancels the check once its client has gone, and returns when the check ends.
//
// Over HTTP/1 the news of a closed connection waits in line behind the unread rest of the body. If
// that is being read slowly and no report is being sent, only a write can bring it sooner. What is
// written is a space before the next line, which means nothing in JSON.
func (s *httpStream) watchClient() {
	probes := time.NewTicker(probeInterval)
	defer probes.Stop()
	for received := int64(0); ; {
		select {
		case <-s.ctx.Done():
			return
		case <-s.exchange.request.Context().Done():
			select {
			case <-s.ctx.Done():
			case <-time.After(departedGrace):
				s.cancel(nil)
			}
			return
		case <-probes.C:
		}
		before := received
		received = s.upload.received.Load()
		if s.exchange.request.ProtoMajor == 1 && s.upload.backedUp() && received-before < briskBytes && !s.replies.wereAdded() {
			s.begin()
			s.replies.enqueue([]byte(" "), false)
		}
	}
}
