package admission

import (
	"context"
	"errors"
	"io"

	"github.com/arbiter/arbiter/service/internal/limit"
)

// UnknownSize stands for the size of a request that is chunked or compressed.
const UnknownSize = -1

// Read reads a request whole. An error of the source's comes back by way of blame.
//
// A large request waits for room only once its start has arrived, so that a client cannot take
// memory from others by promising what it does not send.
func (c *Call) Read(ctx context.Context, source io.Reader, size int, blame func(error) error) (request []byte, err error) {
	most := c.method.mostBytes
	if size > most {
		return nil, limit.TooLarge(most)
	}
	// One byte more than may come, in order to meet the end.
	room := size + 1
	if size == UnknownSize {
		room = most + 1
	}
	for {
		if len(request) == cap(request) {
			if request, err = c.grow(ctx, request, room, size == UnknownSize); err != nil {
				return nil, err
			}
		}
		n, err := source.Read(request[len(request):cap(request)])
		switch request = request[:len(request)+n]; {
		case len(request) > most:
			return nil, limit.TooLarge(most)
		case errors.Is(err, io.EOF):
			c.holds.request.ShrinkTo(cap(request))
			return request, nil
		case err != nil:
			return nil, blame(err)
		}
	}
}

// MostBytes returns the size of the largest request that Read accepts.
func (c *Call) MostBytes() int { return c.method.mostBytes }

// grow gives a full buffer more space, up to room.
func (c *Call) grow(ctx context.Context, buffer []byte, room int, gradually bool) (_ []byte, err error) {
	const usualBytes = 512
	size := room
	if gradually {
		size = min(room, max(usualBytes, 2*len(buffer)))
	}
	switch {
	case len(buffer) < SmallRequestBytes:
		size = min(size, SmallRequestBytes)
	// The messages of a stream are in the stream's own cost.
	case c.holds.request.bytes == 0 && !c.method.uploads:
		c.holds.request, err = c.gate.budget.requests.take(ctx, room-1)
	}
	if err != nil {
		return nil, err
	}
	return append(make([]byte, 0, size), buffer...), nil
}
