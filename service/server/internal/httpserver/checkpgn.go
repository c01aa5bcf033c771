package httpserver

import (
	"cmp"
	"context"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/internal/apiroute"
)

// serveCheckPgn takes the file itself in, and gives a line of JSON for each report out.
// grpc-gateway's streaming routes lose the rest of an upload and end quietly on errors.
func (h *handler) serveCheckPgn(x *exchange) error {
	first := new(arbiterv1.CheckPgnRequest)
	if err := x.decodeQuery(first); err != nil {
		return err
	}
	stream := newHTTPStream(x, first, h.options)
	// A panic too must reach finish, or the reply would look whole.
	err := x.call.Shield(func() error {
		if err := h.rules.CheckPgn(stream); err != nil {
			// If the reply failed, the handler's error is only an echo of that.
			return cmp.Or(context.Cause(stream.ctx), err)
		}
		return nil
	})
	stream.finish(err)
	return err
}

// httpStream presents an HTTP exchange to the CheckPgn handler as a gRPC stream.
type httpStream struct {
	grpc.ServerStream // The handler uses none of its methods but Context.

	ctx      context.Context
	cancel   context.CancelCauseFunc
	exchange *exchange
	first    *arbiterv1.CheckPgnRequest // until it is received
	upload   *upload
	replies  *heldReplies

	lines     []byte // reused by each Send
	beginning sync.Once
	begun     bool // the reply has begun, so its status is 200
	writing   sync.WaitGroup
	watched   bool
	watching  sync.WaitGroup
}

func newHTTPStream(x *exchange, first *arbiterv1.CheckPgnRequest, options Options) *httpStream {
	control := x.fullDuplex()
	// From here on only a stall is timed: a file may be of any length.
	_ = control.SetReadDeadline(time.Time{})
	_ = control.SetWriteDeadline(time.Time{})

	s := &httpStream{exchange: x, first: first}
	// net/http cancels the request when a read fails. Recv tells that better, and in its place.
	s.ctx, s.cancel = context.WithCancelCause(x.withLanguages(x.call.Context(context.WithoutCancel(x.request.Context()))))
	s.replies = newHeldReplies(x, control, options.HeldBytes, x.call.Backlog(), options.StallTimeout)
	s.upload = newUpload(x.request, control, options.StallTimeout, s.replies.clientIsAlive)
	return s
}

func (s *httpStream) Context() context.Context { return s.ctx }

func (s *httpStream) Recv() (*arbiterv1.CheckPgnRequest, error) {
	if first := s.first; first != nil {
		s.first = nil
		return first, nil
	}
	chunk, err := s.upload.next(s.ctx)
	if err == nil {
		err = s.exchange.call.AdmitChunk(s.ctx, chunk)
	}
	if !s.watched {
		s.watched = true
		s.watching.Go(s.watchClient)
	}
	if err != nil {
		return nil, err
	}
	return &arbiterv1.CheckPgnRequest{Chunk: chunk}, nil
}

func (s *httpStream) Send(reply *arbiterv1.CheckPgnResponse) error {
	s.lines = s.lines[:0]
	for _, report := range reply.GetReports() {
		s.lines = appendLine(s.lines, "report", report)
	}
	if reply.GetSummary() != nil {
		s.lines = appendLine(s.lines, "summary", reply.GetSummary())
	}
	if len(s.lines) == 0 {
		return nil
	}
	s.begin()
	err := s.replies.add(s.ctx, s.lines, s.upload.ended)
	if err != nil {
		s.cancel(err)
	}
	return err
}

// begin commits the reply to status 200, and starts writing it.
func (s *httpStream) begin() {
	s.beginning.Do(func() {
		s.begun = true
		apiroute.SetContentType(s.exchange.Header(), "application/x-ndjson")
		s.writing.Go(func() {
			if err := s.replies.writeAll(); err != nil {
				s.cancel(err)
			}
		})
	})
}

// finish ends the reply after the handler has returned err, and waits until the client has it.
func (s *httpStream) finish(err error) {
	s.cancel(nil)
	s.watching.Wait()
	s.exchange.answered = true
	// A client that is still sending may not read before it has finished.
	s.upload.discardRest()
	switch {
	case s.begun && err != nil:
		s.replies.close(appendLine(nil, "error", status.Convert(err).Proto()))
	case s.begun:
		s.replies.close(nil)
	case err != nil:
		_ = s.replies.timed(func() { writeError(s.exchange, err) })
	}
	s.upload.wait()
	s.writing.Wait()
	s.replies.memory.Release()
	// net/http has still to write the end of the body.
	_ = s.replies.control.SetWriteDeadline(time.Now().Add(s.replies.timeout))
}

func appendLine(lines []byte, name string, message proto.Message) []byte {
	lines = append(append(append(lines, `{"`...), name...), `":`...)
	return append(apijson.Append(lines, message), "}\n"...)
}
