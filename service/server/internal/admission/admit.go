package admission

import (
	"context"
	"errors"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/arbiter/arbiter/service/internal/census"
)

// Admit has count say what a request holds, charges for that, and returns when it may be decoded.
func (c *Call) Admit(ctx context.Context, count func(*census.Census) (census.Tally, error)) error {
	held, err := count(c.method.census)
	if err != nil {
		return err
	}
	// The time that a client took to send is not the server's slowness.
	c.start = time.Now()
	memory, calls := price(c.method.path, held, &c.gate.options.Limits)
	if calls > 1 && c.gate.rate != nil {
		if err := c.gate.rate.allowRest(c.client, calls, c.start); err != nil {
			return err
		}
	}
	c.holds.work, err = c.gate.budget.forCall(ctx, memory, mayBeSlow(c.method.path, held))
	c.holds.request.Release()
	c.price, c.decoded = memory, decodedCost(held)
	return err
}

// AdmitChunk is told each chunk of an upload, and waits for a window's room if the file is zstd.
func (c *Call) AdmitChunk(ctx context.Context, chunk []byte) (err error) {
	const magicBytes = 4
	if len(c.head) == magicBytes {
		return nil
	}
	c.head = append(c.head, chunk[:min(len(chunk), magicBytes-len(c.head))]...)
	if len(c.head) == magicBytes && !errors.Is(new(zstd.Header).Decode(c.head), zstd.ErrMagicMismatch) {
		uploads := c.gate.budget.uploads
		c.holds.window, err = uploads.take(ctx, min(c.gate.options.Limits.WindowBytes, uploads.size-c.holds.work.bytes))
	}
	return err
}

// Backlog returns an empty lease for the replies of an upload that wait unread.
func (c *Call) Backlog() Lease { return Lease{from: c.gate.budget.uploads} }
