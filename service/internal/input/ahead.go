package input

import (
	"io"
	"sync/atomic"
)

// ReadAhead reads source on a goroutine of its own, so that unpacking a file and cutting it into
// games each get a core. Close waits for a Read of source that is under way, and leaves source open.
func ReadAhead(source io.Reader) io.ReadCloser {
	const buffers, bufferBytes = 4, 128 << 10
	a := &ahead{free: make(chan []byte, buffers), filled: make(chan []byte, buffers), stopped: make(chan struct{})}
	for range buffers {
		a.free <- make([]byte, bufferBytes)
	}
	go func() {
		defer close(a.stopped)
		defer close(a.filled)
		for buffer := range a.free {
			if a.closed.Load() {
				return
			}
			n, err := source.Read(buffer[:cap(buffer)])
			if a.filled <- buffer[:n]; err != nil {
				a.err = err
				return
			}
		}
	}()
	return a
}

type ahead struct {
	free, filled   chan []byte
	closed         atomic.Bool
	stopped        chan struct{}
	err            error // may be read once filled is closed
	buffer, unread []byte
}

func (a *ahead) Read(into []byte) (int, error) {
	if len(a.unread) == 0 {
		if a.buffer != nil {
			a.free <- a.buffer
		}
		if a.buffer = <-a.filled; a.buffer == nil {
			return 0, a.err
		}
		a.unread = a.buffer
	}
	n := copy(into, a.unread)
	a.unread = a.unread[n:]
	return n, nil
}

func (a *ahead) Close() error {
	a.closed.Store(true)
	close(a.free)
	<-a.stopped
	return nil
}
