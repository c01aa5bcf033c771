package football

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// phaseRules gives the forms of action that each phase takes, and tells the side to act so.
var phaseRules = [...]struct {
	forms []core.Form
	task  string
}{
	setup:   {[]core.Form{core.FormDrop}, "must place a piece from hand"},
	center:  {[]core.Form{core.FormMove}, "must lift a piece to the center"},
	kickoff: {[]core.Form{core.FormKick}, "must kick off"},
	attack:  {[]core.Form{core.FormMove, core.FormPass}, "is attacking, and may move a piece or pass"},
	defend:  {[]core.Form{core.FormMove, core.FormCompound, core.FormPass}, "is defending, and may move a piece, tackle or pass"},
	kick:    {[]core.Form{core.FormKick, core.FormPass}, "has the kick, and may kick the ball or pass"},
}

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal {
	if refusal := p.explainForm(in); refusal.Refused() {
		return refusal
	}
	plain := *in
	plain.Promotion = core.NoRole
	return core.Refuse(core.PromotionUnavailable, "Nothing is promoted in %s.", variant.Name).Offering(p.Matches(&plain, nil))
}

func (p *Position) explainForm(in *core.Intent) core.Refusal {
	form, rule := p.formOf(in), phaseRules[p.phase]
	switch {
	case form == core.FormShortCastle || form == core.FormLongCastle:
		return core.Refuse(core.IllegalPattern, "There is no castling in %s.", variant.Name)
	case !slices.Contains(rule.forms, form):
		return core.Refuse(core.WrongPhase, "%s %s.", p.turn, rule.task)
	case form == core.FormDrop:
		return p.explainPlacement(in.Mover(), in.To)
	}
	sources := variant.Sources(p, in.Leg)
	if len(sources) == 0 {
		return variant.RefuseMissing(p, in.Leg)
	}
	switch from := sources[0]; {
	case p.phase == center:
		return p.explainLift(from, in.To)
	case form == core.FormKick:
		return p.explainKick(from, in.To)
	case form == core.FormCompound:
		return p.explainTackle(from, in)
	default:
		return p.explainRun(from, in.To)
	}
}

func (p *Position) explainPlacement(role core.Role, to core.Square) core.Refusal {
	switch piece := role.Of(p.turn); {
	case p.teams[p.turn][role] != core.NoSquare:
		return variant.RefuseNotInHand(p, role)
	case p.board[to] != core.NoPiece || mayStart(piece, to):
		return p.explainStanding(piece, to)
	case !inHalf(p.turn, to):
		return core.Refuse(core.SquareForbidden, "A team lines up in its own half.").At(to)
	case role == core.King:
		return core.Refuse(core.SquareForbidden, "The king keeps goal, and starts in the box.").At(to)
	default:
		return p.explainStanding(piece, to)
	}
}

func (p *Position) explainLift(from, to core.Square) core.Refusal {
	switch {
	case p.board[from].Role() == core.King:
		return core.Refuse(core.IllegalPattern, "The goalkeeper does not take the kick-off.")
	case !slices.Contains(centerSquares, to):
		return core.Refuse(core.IllegalPattern, "The kick-off is taken from the center: %s or %s.", centerSquares[0], centerSquares[1])
	}
	return core.Refusal{}
}

func (p *Position) explainRun(from, to core.Square) core.Refusal {
	piece := p.board[from]
	refusal := core.First(p.explainPath(gaitOf(piece).moves, from, to), p.explainStanding(piece, to))
	if refusal.Reason == core.Occupied && p.phase == defend && to == p.ball {
		refusal.Message += " A tackle also names its landing, after a slash."
	}
	return refusal
}

func (p *Position) explainKick(from, to core.Square) core.Refusal {
	var notHolder, stop core.Refusal
	if from != p.ball {
		notHolder = core.Refuse(core.NotHolder, "The %s has the ball, not the %s.", variant.Describe(p, p.ball), variant.Describe(p, from))
	}
	if p.board[to] == core.NoPiece && inBox(to) && !scores(from, to) {
		stop = core.Refuse(core.SquareForbidden, "A ball that rolls along the end rank may not stop in the box.").At(to)
	}
	return core.First(p.explainPath(gaitOf(p.board[from]).kicks, from, to), notHolder, stop)
}

func (p *Position) explainTackle(from core.Square, in *core.Intent) core.Refusal {
	tackler, target, landing := p.board[from], in.To, in.Second.To
	var notHolder, badLanding core.Refusal
	if target != p.ball || p.holder() == core.NoPiece {
		notHolder = core.Refuse(core.NotHolder, "Only a piece that holds the ball can be tackled, and none does on %s.", target)
	}
	_, adjacent := gaits[p.turn][core.King].moves.between(target, landing)
	standsFast := landing == from && (notHolder.Refused() || p.appendLandings(nil, from)[0].Second().To() == from)
	switch {
	case in.Second != landingOn(landing) || !adjacent && !standsFast:
		badLanding = core.Refuse(core.IllegalPattern, "The tackler lands on a square next to the holder, and stays back only when there is none.")
	case landing != from:
		badLanding = p.explainStanding(tackler, landing)
	}
	return core.First(p.explainPath(gaitOf(tackler).tackles, from, target), notHolder, badLanding)
}

// explainPath refuses a journey that is not along one of the paths, or that is blocked before its end.
func (p *Position) explainPath(all *paths, from, to core.Square) core.Refusal {
	passed, ok := all.between(from, to)
	if !ok {
		return core.Refusal{Reason: core.IllegalPattern, Message: variant.Pieces[p.board[from].Role()].Moves}
	}
	if blocker := p.firstOccupied(passed); blocker != core.NoSquare {
		return variant.RefuseBlocked(p, blocker)
	}
	return core.Refusal{}
}

// explainStanding refuses a square that a piece cannot end on.
func (p *Position) explainStanding(piece core.Piece, s core.Square) core.Refusal {
	switch {
	case p.board[s] != core.NoPiece:
		return variant.RefuseOccupied(p, s, "nothing is captured in "+variant.Name)
	case mayStand(piece, s):
		return core.Refusal{}
	case piece.Role() == core.King:
		return core.Refuse(core.SquareForbidden, "A goalkeeper may stand only in his own box.").At(s)
	}
	return core.Refuse(core.SquareForbidden, "Only the goalkeeper may stand in the box.").At(s)
}
