package admission

import (
	"log/slog"
	"testing"

	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func newGate(t testing.TB) *Gate {
	return need.Value(New(Options{Logger: slog.Default(), MaxInFlight: 1, Limits: limit.Values{}.WithDefaults()}, nil))(t)
}

// visitor is a Caller with no transport.
type visitor struct {
	addr    string
	headers map[string][]string
}

func (v *visitor) Header(name string) []string { return v.headers[name] }
func (v *visitor) RemoteAddr() string          { return v.addr }

func TestCallAllocatesOnlyItsID(t *testing.T) {
	method, from := newGate(t).Method("ApplyMove", "test"), new(visitor)
	var c Call
	if allocs := testing.AllocsPerRun(100, func() {
		c = method.Begin(from)
		_ = c.Run(t.Context(), func() error { return nil })
	}); allocs > 1 {
		t.Errorf("%v allocations a call", allocs)
	}
}

func TestReplyKeepsThePlaceAndItsOwnSizeUntilItIsReleased(t *testing.T) {
	gate := newGate(t)
	c := gate.Method("EndGame", "test").Begin(new(visitor))
	var holds Holdings
	if err := c.Run(t.Context(), func() error {
		err := c.Admit(t.Context(), func(*census.Census) (census.Tally, error) { return census.Tally{}, nil })
		holds = c.HandOver(100)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	medium := gate.budget.medium
	if gate.inFlight.acquire() == nil || holds.work.bytes != 100 || medium.free.TryAcquire(int64(medium.size)) {
		t.Errorf("the reply must hold its place and 100 bytes, and holds %d", holds.work.bytes)
	}
	holds.Release()
	if gate.inFlight.acquire() != nil || !medium.free.TryAcquire(int64(medium.size)) {
		t.Error("something is still held")
	}
}
