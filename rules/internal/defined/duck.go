package defined

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// duck is a wall that each move of a piece ends by putting on another empty square.
type duck struct{ on bool }

func (r *duck) Keys() []definition.Key {
	return []definition.Key{definition.One("wallingRule", readWallingRule, &r.on)}
}

func readWallingRule(_ *definition.Definition, value string) (bool, error) {
	if isDuck := strings.EqualFold(value, "duck"); isDuck || strings.EqualFold(value, "none") {
		return isDuck, nil
	}
	return false, fmt.Errorf("%s is not supported: only duck and none are", core.Quote(value))
}

func (r *duck) install(v *variant) {
	if !r.on {
		return
	}
	// The duck could give or parry a check, so that a piece's move would have no legality of its own.
	if v.kinds.Has(definition.King) || v.warden != nil {
		v.clash = &clash{"wallingRule", "a duck cannot be combined with kings or pseudo-royal pieces; use a commoner and extinction"}
	}
	if settingsOf[*drops](v).on || v.placer != nil {
		v.clash = &clash{"wallingRule", "a duck cannot be combined with pieceDrops or seirawanGating"}
	}
	v.HasDuck, v.placer = true, r
	v.Wall = core.PieceInfo{Name: "duck", Moves: "The duck belongs to neither side. It blocks the way as a piece does, and cannot be captured."}
	v.afterMove(r.land)
	v.addField(field{validate: func(p *Position) error {
		if p.walls.Count() > 1 {
			return errors.New("the board holds more than one duck")
		}
		return nil
	}})
	v.tell(aboutDuties, func(l *lesson) {
		l.say("After moving a piece, the player must put the duck on an empty square, and not the one where it stands. The two are one move.")
	})
}

// perches returns the squares that are empty after a bare move, while the duck is still where it was.
func (p *Position) perches(a core.Action) grid.Set {
	occupied := p.occupied().Without(source(a)).Without(p.victim(a))
	if rook := a.Second(); isCastle(a) {
		occupied = occupied.Without(source(rook)).With(destination(rook))
	}
	return p.variant.board.Minus(occupied).Without(destination(a))
}

func (r *duck) expand(p *Position, moves []core.Action) []core.Action {
	// A capture leaves one square more than is empty now.
	bare, most := len(moves), p.variant.board.Minus(p.occupied()).Count()+1
	p.meter.List(bare * most)
	moves = slices.Grow(moves, bare*most)
	for _, a := range moves[:bare] {
		if a.Kind() == core.Pass {
			moves = append(moves, a)
			continue
		}
		for rest := p.perches(a); rest.Any(); rest = rest.Rest() {
			moves = append(moves, a.Placing(core.NoRole, rest.First().Core()))
		}
	}
	return moves[:copy(moves, moves[bare:])]
}

// SomeMoves implements core.Sampler for a game with a duck, which it leaves on the first square that it can.
func (p *Position) SomeMoves(buf []core.Action) []core.Action {
	if p.ended() {
		return buf[:0]
	}
	moves := p.generate(buf[:0])
	for i, a := range moves {
		if free := p.perches(a); a.Kind() != core.Pass && free.Any() {
			moves[i] = a.Placing(core.NoRole, free.First().Core())
		}
	}
	return slices.DeleteFunc(moves, func(a core.Action) bool { return a.Kind() != core.Pass && !a.Places() })
}

func (r *duck) land(_ *Position, a core.Action, next *Position) change {
	if a.Places() {
		next.walls = grid.Of(placedOn(a))
		next.passed = next.passed.Minus(next.walls)
	}
	return 0
}

func (r *duck) strip(_ *Position, in *core.Intent) core.Intent {
	bare := *in
	if in.Places {
		bare.Second, bare.Places = core.Leg{}, false
	}
	return bare
}

func (r *duck) fits(p *Position, in *core.Intent, a core.Action) bool {
	if !a.Places() || !in.Places {
		return a.Places() == in.Places
	}
	return placedOn(a).Core() == in.Second.To && r.startsAsWritten(p, in, a)
}

// startsAsWritten checks the square before the duck's new one. UCI repeats where the piece went, and some write where the duck stood.
func (r *duck) startsAsWritten(p *Position, in *core.Intent, a core.Action) bool {
	from, named := in.Second.From()
	return !named || from == a.To() || isCastle(a) && from == a.Second().From() || p.walls.Has(grid.FromCore(from))
}

func (r *duck) explain(p *Position, in *core.Intent, bare core.Action) core.Refusal {
	on := in.Second.To
	switch from, _ := in.Second.From(); {
	case bare.Kind() == core.Pass:
		return core.Refuse(core.IllegalPattern, say.NoCompound)
	case !in.Places:
		return core.Refuse(core.IllegalPattern, say.DuckMissing)
	case !r.startsAsWritten(p, in, bare):
		return core.Refuse(core.NoSuchPiece, say.DuckElsewhere, from).At(from)
	case p.walls.Has(grid.FromCore(on)):
		return core.Refuse(core.SquareForbidden, say.DuckStays, on).At(on)
	}
	return core.Refuse(core.Occupied, say.DuckBlocked, on).At(on)
}

// amendRefusal offers only whole moves.
func (r *duck) amendRefusal(p *Position, in *core.Intent, refusal core.Refusal) core.Refusal {
	if refusal = refusal.Offering(p.fittingForms(in, slices.Clone(refusal.Candidates))); in.Places {
		return refusal.Noting(say.NotTheDuck)
	}
	return refusal
}
