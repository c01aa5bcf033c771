package core

import "fmt"

// A Meter counts the work of one game's positions, for a caller who cannot trust its definition. One question to a
// position can take minutes there, so the meter may halt it from within. A nil Meter counts nothing.
type Meter struct {
	Lap        func() error // is called after each lapWork; its error halts the work
	work, laps int
}

// Metered is a position that charges a meter for its work, and for that of all positions that come from it.
type Metered interface{ SetMeter(*Meter) }

// lapWork is about a quarter of a millisecond, in units of one look at a piece or along a ray.
const lapWork = 1 << 16

// mostListed is how many moves a metered position may have.
const mostListed = 20_000

// ErrTooManyMoves halts a position that has more than mostListed.
var ErrTooManyMoves = fmt.Errorf("a position has more than %d moves", mostListed)

// Spend counts some work. It may halt, so no lock is held around it.
func (m *Meter) Spend(work int) {
	if m != nil {
		m.spend(work)
	}
}

func (m *Meter) spend(work int) {
	for m.work += work; m.work >= lapWork; m.work -= lapWork {
		m.laps++
		if err := m.Lap(); err != nil {
			panic(Halt{err})
		}
	}
}

// List counts the making of a list of moves.
func (m *Meter) List(moves int) {
	if m != nil {
		m.list(moves)
	}
}

func (m *Meter) list(moves int) {
	if moves > mostListed {
		panic(Halt{ErrTooManyMoves})
	}
	const perMove = 6
	m.spend(moves * perMove)
}

// Laps returns how many there have been.
func (m *Meter) Laps() int {
	if m == nil {
		return 0
	}
	return m.laps
}

// Halt is the panic by which a meter unwinds the engine, whose methods return no errors.
type Halt struct{ Err error }
