package server

import (
	"context"
	"errors"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/arbiter/arbiter/service/internal/census"
)

// caller is what a transport knows of who is calling.
type caller interface {
	// header returns the values of an HTTP header, or of gRPC metadata.
	header(name string) []string
	// remoteAddr returns the other end of the connection, as HOST:PORT.
	remoteAddr() string
}

// call is one request to a method.
type call struct {
	method *method
	caller caller
	id     string
	client client    // whose rate it counts against
	start  time.Time // of the time that the server answers for
	head   []byte    // the first bytes of an upload
	holds  holdings
}

func newCall(method *method, from caller) call {
	return call{method: method, caller: from, id: requestID(from)}
}

// holdings are what a call must give back.
type holdings struct {
	place                 *capacity
	request, work, window lease
}

func (h *holdings) release() {
	h.request.release()
	h.work.release()
	h.window.release()
	if h.place != nil {
		h.place.release()
		h.place = nil
	}
}

// admit charges a request that has been read and counted, and returns when it may be decoded.
func (c *call) admit(ctx context.Context, held census.Tally) (err error) {
	// The time that a client took to send is not the server's slowness.
	c.start = time.Now()
	in, rpc := c.method.in, c.method.rpc
	if calls := rateCost(rpc, held); calls > 1 && in.rate != nil {
		if err := in.rate.allowRest(c.client, calls, c.start); err != nil {
			in.metrics.refusedRate.Inc()
			return err
		}
	}
	c.holds.work, err = in.budget.forCall(ctx, memoryCost(rpc, held, in.limits))
	c.holds.request.release()
	return err
}

// admitChunk is told each chunk of an upload, and waits for a window's room if the file is zstd.
func (c *call) admitChunk(ctx context.Context, chunk []byte) (err error) {
	const magicBytes = 4
	if len(c.head) == magicBytes {
		return nil
	}
	c.head = append(c.head, chunk[:min(len(chunk), magicBytes-len(c.head))]...)
	if len(c.head) == magicBytes && !errors.Is(new(zstd.Header).Decode(c.head), zstd.ErrMagicMismatch) {
		in := c.method.in
		c.holds.window, err = in.budget.uploads.take(ctx, min(in.limits.WindowBytes, in.budget.uploads.size-c.holds.work.bytes))
	}
	return err
}
