package admission

import (
	"time"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// paceBytes is the least that a stream's client must send in each --stall-timeout that it keeps the
// server waiting. If any byte would do, a client could hold its place for ever at no cost.
const paceBytes = 1 << 10

// Pace keeps track of how long a stream has waited for its client.
type Pace struct {
	waited time.Duration // since paceBytes last arrived
	bytes  int
}

// Left returns how much of timeout the next wait may take.
func (p *Pace) Left(timeout time.Duration) time.Duration { return timeout - p.waited }

// Note records a wait that began at start and brought that many bytes.
func (p *Pace) Note(start time.Time, bytes int) {
	p.waited += time.Since(start)
	if p.bytes += bytes; p.bytes >= paceBytes {
		*p = Pace{}
	}
}

// TooSlow returns the error for a client that has not kept the pace.
func TooSlow(timeout time.Duration) error { return stalled("sent less than 1 KiB", timeout) }

// ReadNothing returns the error for a client that has stopped reading a stream.
func ReadNothing(timeout time.Duration) error { return stalled("read nothing", timeout) }

func stalled(fault string, timeout time.Duration) error {
	return apierror.New(apierror.DeadlineExceeded, apierror.ReasonLimitExceeded, "the client %s for %v (--stall-timeout)", fault, timeout)
}
