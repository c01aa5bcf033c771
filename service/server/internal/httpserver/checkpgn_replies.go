package httpserver

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// A client that reads is only slower than we are, and is waited for. One that has read nothing for
// a while is taken to be sending everything first, so its replies are held.
const (
	// smallBacklogBytes are held without question.
	smallBacklogBytes = 1 << 20
	patienceToHold    = 250 * time.Millisecond
	patienceToRefuse  = 2 * time.Second
)

// heldReplies stand between the handler and a client that may not be reading yet.
type heldReplies struct {
	client  io.Writer
	control *http.ResponseController
	most    int
	timeout time.Duration

	recent         atomic.Bool   // lines were added since wereAdded last looked
	added, written chan struct{} // each wakes the other side

	mu        sync.Mutex
	queue     [][]byte
	held      int
	memory    admission.Lease
	closed    bool
	busySince time.Time // when the write now under way began; zero if there is none
}

func newHeldReplies(client io.Writer, control *http.ResponseController, most int, memory admission.Lease, timeout time.Duration) *heldReplies {
	return &heldReplies{
		client: client, control: control, most: most, memory: memory, timeout: timeout,
		added: make(chan struct{}, 1), written: make(chan struct{}, 1),
	}
}

// add queues a copy of whole lines. It fails if the limit is reached while the client is still
// uploading and does not read, because then each of us would wait for the other for ever.
func (h *heldReplies) add(ctx context.Context, lines []byte, uploaded <-chan struct{}) error {
	for {
		held, blockedFor := h.backlog()
		wanted := held < smallBacklogBytes || blockedFor >= patienceToHold && !isClosed(uploaded)
		fits := held == 0 || held+len(lines) <= h.most
		if wanted && fits && h.makeRoom(len(lines)) {
			h.recent.Store(true)
			h.enqueue(lines, false)
			return nil
		}
		if blockedFor >= patienceToRefuse && !isClosed(uploaded) {
			if fits {
				return h.memory.Refuse()
			}
			return apierror.New(apierror.ResourceExhausted, apierror.ReasonLimitExceeded,
				"more than %d bytes of replies are waiting unread (%v): read them while uploading, ask for problemsOnly, or use `arbiter check`", h.most, limit.HeldBytes)
		}
		select {
		case <-h.written:
		case <-time.After(patienceToHold):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// makeRoom has the budget cover that many more bytes. A small backlog is in the upload's own cost.
func (h *heldReplies) makeRoom(bytes int) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.held < smallBacklogBytes || h.memory.Resize(h.held+bytes)
}

// wereAdded reports whether any lines have been added since it was last called, or still wait.
func (h *heldReplies) wereAdded() bool {
	held, _ := h.backlog()
	return h.recent.Swap(false) || held > 0
}

// close queues the last line, whatever the limit, and lets writeAll end.
func (h *heldReplies) close(last []byte) { h.enqueue(last, true) }

func (h *heldReplies) backlog() (held int, blockedFor time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.busySince.IsZero() {
		blockedFor = time.Since(h.busySince)
	}
	return h.held, blockedFor
}

func (h *heldReplies) enqueue(lines []byte, last bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// Small pieces let a slow reader's progress show.
	h.queue = slices.AppendSeq(h.queue, slices.Chunk(slices.Clone(lines), chunkBytes))
	h.held += len(lines)
	h.closed = last
	wake(h.added)
}

// writeAll writes to the client until the queue is closed and empty, or the client fails.
func (h *heldReplies) writeAll() error {
	for {
		piece, closed := h.dequeue()
		if piece == nil && closed {
			return nil
		}
		if piece == nil {
			<-h.added
			continue
		}
		// A failed write makes the flush fail too.
		if err := h.timed(func() { _, _ = h.client.Write(piece) }); errors.Is(err, os.ErrDeadlineExceeded) {
			return admission.ReadNothing(h.timeout)
		} else if err != nil {
			return context.Canceled
		}
		wake(h.written)
	}
}

func (h *heldReplies) dequeue() (piece []byte, closed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.queue) > 0 {
		piece, h.queue[0], h.queue = h.queue[0], nil, h.queue[1:]
		h.held -= len(piece)
		h.memory.ShrinkTo(h.held)
	}
	return piece, h.closed
}

// timed runs write and flushes, giving up on a client that neither reads nor sends.
func (h *heldReplies) timed(write func()) error {
	h.setBusy(time.Now(), time.Now().Add(h.timeout))
	write()
	err := h.control.Flush()
	if err == nil {
		// On HTTP/2 a deadline strikes even between writes.
		h.setBusy(time.Time{}, time.Time{})
	}
	return err
}

func (h *heldReplies) setBusy(since, deadline time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.busySince = since
	_ = h.control.SetWriteDeadline(deadline)
}

// clientIsAlive gives a blocked write more time, because the client has just sent something.
func (h *heldReplies) clientIsAlive() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.busySince.IsZero() {
		_ = h.control.SetWriteDeadline(time.Now().Add(h.timeout))
	}
}

func wake(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
