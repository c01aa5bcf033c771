package httpserver

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

const (
	chunkBytes = 64 << 10
	// discardPatience is the stall timeout of an upload that is no longer wanted. A client that
	// sends everything before it reads does not pause; any other can read its error already.
	discardPatience = 2 * time.Second
	// chunksAhead are read before they are wanted. Only the end of a body shows that its client
	// has gone, and a small archive can be minutes of work.
	chunksAhead = 16
)

// upload reads a request's body on a goroutine of its own, so that waiting for it can be
// cancelled, and so that it can go on being discarded while the last replies are written.
type upload struct {
	body       io.Reader
	control    *http.ResponseController
	timeout    time.Duration
	onProgress func()
	pace       admission.Pace
	received   atomic.Int64

	start    sync.Once
	chunks   chan []byte
	unwanted chan struct{}
	ended    chan struct{}
	err      error // why it ended: io.EOF if the body was whole
}

func newUpload(r *http.Request, control *http.ResponseController, timeout time.Duration, onProgress func()) *upload {
	return &upload{
		body: r.Body, control: control, timeout: timeout, onProgress: onProgress,
		chunks: make(chan []byte, chunksAhead), unwanted: make(chan struct{}), ended: make(chan struct{}),
	}
}

// next returns the next chunk. Reading starts only now, as it invites a client that has sent
// "Expect: 100-continue" to go ahead.
func (u *upload) next(ctx context.Context) ([]byte, error) {
	u.start.Do(func() { go u.pump() })
	select {
	case chunk, more := <-u.chunks:
		if !more {
			return nil, u.err
		}
		return chunk, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// backedUp reports whether the rest of the body is waiting for the handler, not for the client.
func (u *upload) backedUp() bool { return len(u.chunks) == cap(u.chunks) && !isClosed(u.ended) }

// discardRest must be called once, when no more chunks are wanted.
func (u *upload) discardRest() {
	close(u.unwanted)
	if !isClosed(u.ended) {
		_ = u.control.SetReadDeadline(time.Now().Add(min(u.timeout, discardPatience)))
	}
}

// wait returns, after discardRest, when the body has been read to its end or has failed.
func (u *upload) wait() {
	u.start.Do(func() { go u.pump() })
	<-u.ended
}

func (u *upload) pump() {
	defer close(u.chunks)
	defer close(u.ended)
	buffer := make([]byte, chunkBytes)
	for u.err == nil {
		var n int
		if n, u.err = u.read(buffer); n == 0 {
			continue
		}
		u.received.Add(int64(n))
		u.onProgress()
		if !isClosed(u.unwanted) {
			select {
			case u.chunks <- append([]byte(nil), buffer[:n]...):
			case <-u.unwanted:
			}
		}
	}
}

func (u *upload) read(buffer []byte) (int, error) {
	start, timeout := time.Now(), u.pace.Left(u.timeout)
	if isClosed(u.unwanted) {
		timeout = min(timeout, discardPatience)
	}
	_ = u.control.SetReadDeadline(start.Add(timeout))
	n, err := u.body.Read(buffer)
	u.pace.Note(start, n)
	switch {
	case err == nil, err == io.EOF:
		// On HTTP/2 a deadline strikes even between reads, while it is we who are slow.
		_ = u.control.SetReadDeadline(time.Time{})
		return n, err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return n, admission.TooSlow(u.timeout)
	}
	return n, apierror.InvalidRequest("the upload was cut short")
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
