package server

import "time"

// paceBytes is the least that a stream's client must send in each --stall-timeout that it keeps the
// server waiting. If any byte would do, a client could hold its place for ever at no cost.
const paceBytes = 1 << 10

// pace keeps track of how long a stream has waited for its client.
type pace struct {
	waited time.Duration // since paceBytes last arrived
	bytes  int
}

// left returns how much of timeout the next wait may take.
func (p *pace) left(timeout time.Duration) time.Duration { return timeout - p.waited }

// note records a wait that began at start and brought that many bytes.
func (p *pace) note(start time.Time, bytes int) {
	p.waited += time.Since(start)
	if p.bytes += bytes; p.bytes >= paceBytes {
		*p = pace{}
	}
}

func tooSlow(timeout time.Duration) error { return stalled("sent less than 1 KiB", timeout) }
