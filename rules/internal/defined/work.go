package defined

import "github.com/arbiter/arbiter/rules/internal/grid"

// playWork is what a meter is charged for writing a position.
const playWork = 16

// chargeLooks charges the meter for a look at each of some pieces, and along the rays of those that might attack some squares.
func (p *Position) chargeLooks(pieces, targets grid.Set) {
	work := 0
	for rest := pieces; rest.Any(); rest = rest.Rest() {
		from := rest.First()
		if work++; p.pieceOn(from).from[from].threats.Meets(targets) {
			work += p.pieceOn(from).rays
		}
	}
	p.meter.Spend(work)
}

// chargeMoves charges the meter for the guard of the side to move, and for the moves of some of its pieces.
func (p *Position) chargeMoves(movers grid.Set, moves int) {
	work := playWork + p.side(p.turn.Other()).Count()*p.variant.mostRays/4
	for rest := movers; rest.Any(); rest = rest.Rest() {
		work += 2 + p.pieceOn(rest.First()).rays
	}
	p.meter.Spend(work)
	p.meter.List(moves)
}
