package football

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// phaseRules gives the forms of action that each phase takes, and tells the side to act so.
var phaseRules = [...]struct {
	forms []core.Form
	task  say.Key
}{
	setup:   {[]core.Form{core.FormDrop}, say.PhaseSetup},
	center:  {[]core.Form{core.FormMove}, say.PhaseCenter},
	kickoff: {[]core.Form{core.FormKick}, say.PhaseKickoff},
	attack:  {[]core.Form{core.FormMove, core.FormPass}, say.PhaseAttack},
	defend:  {[]core.Form{core.FormMove, core.FormCompound, core.FormPass}, say.PhaseDefend},
	kick:    {[]core.Form{core.FormKick, core.FormPass}, say.PhaseKick},
}

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal {
	if refusal := p.explainForm(in); refusal.Refused() {
		return refusal
	}
	return core.Refuse(core.PromotionUnavailable, say.NoPromotion, variant.Name).Offering(core.WithoutPromotion(p, in))
}

func (p *Position) explainForm(in *core.Intent) core.Refusal {
	form, rule := p.formOf(in), phaseRules[p.phase]
	switch {
	case form == core.FormShortCastle || form == core.FormLongCastle:
		return core.Refuse(core.IllegalPattern, say.NoCastling, variant.Name)
	case !slices.Contains(rule.forms, form):
		return core.Refuse(core.WrongPhase, rule.task, p.turn)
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
		return core.Refuse(core.SquareForbidden, say.OwnHalf).At(to)
	case role == core.King:
		return core.Refuse(core.SquareForbidden, say.KeeperStartsInBox).At(to)
	default:
		return p.explainStanding(piece, to)
	}
}

func (p *Position) explainLift(from, to core.Square) core.Refusal {
	switch {
	case p.board[from].Role() == core.King:
		return core.Refuse(core.IllegalPattern, say.KeeperKickoff)
	case !slices.Contains(centerSquares, to):
		return core.Refuse(core.IllegalPattern, say.KickoffFromCenter, centerSquares)
	}
	return core.Refusal{}
}

func (p *Position) explainRun(from, to core.Square) core.Refusal {
	piece := p.board[from]
	refusal := core.First(p.explainPath(gaitOf(piece).moves, from, to), p.explainStanding(piece, to))
	if refusal.Reason == core.Occupied && p.phase == defend && to == p.ball {
		refusal = refusal.Noting(say.TackleNeedsLanding)
	}
	return refusal
}

func (p *Position) explainKick(from, to core.Square) core.Refusal {
	var notHolder, stop core.Refusal
	if from != p.ball {
		notHolder = core.Refuse(core.NotHolder, say.KickWithoutBall, variant.NameAt(p, p.ball), p.ball, variant.NameAt(p, from), from)
	}
	if p.board[to] == core.NoPiece && inBox(to) && !scores(from, to) {
		stop = core.Refuse(core.SquareForbidden, say.BallStopsInBox).At(to)
	}
	return core.First(p.explainPath(gaitOf(p.board[from]).kicks, from, to), notHolder, stop)
}

func (p *Position) explainTackle(from core.Square, in *core.Intent) core.Refusal {
	tackler, target, landing := p.board[from], in.To, in.Second.To
	var notHolder, badLanding core.Refusal
	if target != p.ball || p.holder() == core.NoPiece {
		notHolder = core.Refuse(core.NotHolder, say.TackleWithoutBall, target)
	}
	_, adjacent := gaits[p.turn][core.King].moves.between(target, landing)
	standsFast := landing == from && (notHolder.Refused() || p.appendLandings(nil, from)[0].Second().To() == from)
	switch {
	case in.Second != landingOn(landing) || !adjacent && !standsFast:
		badLanding = core.Refuse(core.IllegalPattern, say.TackleLanding)
	case landing != from:
		badLanding = p.explainStanding(tackler, landing)
	}
	return core.First(p.explainPath(gaitOf(tackler).tackles, from, target), notHolder, badLanding)
}

// explainPath refuses a journey that is not along one of the paths, or that is blocked before its end.
func (p *Position) explainPath(all *paths, from, to core.Square) core.Refusal {
	passed, ok := all.between(from, to)
	if !ok {
		return variant.RefusePattern(p.board[from].Role())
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
		return variant.RefuseOccupied(p, s, say.PitchOccupied)
	case mayStand(piece, s):
		return core.Refusal{}
	case piece.Role() == core.King:
		return core.Refuse(core.SquareForbidden, say.KeeperInOtherBox).At(s)
	}
	return core.Refuse(core.SquareForbidden, say.BoxIsForKeeper).At(s)
}
