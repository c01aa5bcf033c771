package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// placer is a rule by which a piece's move goes on to place something. The engine finds, matches and
// judges bare moves, and asks the placer last. So playing one move never lists the placings of the others.
type placer interface {
	// expand replaces some legal bare moves with all their legal forms.
	expand(p *Position, moves []core.Action) []core.Action
	// strip returns what an intent says of the bare move.
	strip(p *Position, in *core.Intent) core.Intent
	// fits reports whether a form of a move that the stripped intent fits is the one that is asked for.
	fits(p *Position, in *core.Intent, a core.Action) bool
	// explain refuses an intent for what it places after a legal bare move.
	explain(p *Position, in *core.Intent, bare core.Action) core.Refusal
	// amendRefusal completes the refusal of a bare move.
	amendRefusal(p *Position, in *core.Intent, refusal core.Refusal) core.Refusal
}

// placingMatches is Matches in a game with a placer.
func (p *Position) placingMatches(in *core.Intent, buf []core.Action) []core.Action {
	// The intent is lent to the bare move, as a copy would be allocated.
	asked := *in
	*in = p.variant.placer.strip(p, in)
	moves := p.bareMatches(in, buf)
	*in = asked
	return p.fittingForms(in, moves)
}

// fittingForms replaces some legal bare moves with those of their forms that place what an intent asks for.
func (p *Position) fittingForms(in *core.Intent, moves []core.Action) []core.Action {
	placer := p.variant.placer
	return slices.DeleteFunc(placer.expand(p, moves), func(a core.Action) bool { return !placer.fits(p, in, a) })
}

// explainPlacing is Explain in a game with a placer. The piece's move is judged first.
func (p *Position) explainPlacing(in *core.Intent) core.Refusal {
	placer := p.variant.placer
	bare := placer.strip(p, in)
	if moves := p.bareMatches(&bare, nil); len(moves) > 0 {
		return placer.explain(p, in, moves[0])
	}
	return placer.amendRefusal(p, in, p.variant.Explain(p, &bare))
}

// placingAlike replaces some legal bare moves with their forms whose text places what that of a does. It names no gate's square.
func (p *Position) placingAlike(a core.Action, moves []core.Action) []core.Action {
	role, on := a.Placed()
	return slices.DeleteFunc(p.variant.placer.expand(p, moves), func(other core.Action) bool {
		otherRole, otherOn := other.Placed()
		return otherRole != role || role == core.NoRole && otherOn != on
	})
}
