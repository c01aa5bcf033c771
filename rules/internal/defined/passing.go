package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// passing lets a side leave the board as it is. Two passes in a row end the game.
type passing struct{ freely, whenStuck [2]bool }

func (r *passing) Keys() []definition.Key {
	return []definition.Key{
		definition.Sided("pass", definition.ReadBool, &r.freely),
		definition.Sided("passOnStalemate", definition.ReadBool, &r.whenStuck),
	}
}

func (r *passing) allows(c core.Color) bool { return r.freely[c] || r.whenStuck[c] }

func (r *passing) install(v *variant) {
	if !r.allows(core.White) && !r.allows(core.Black) {
		return
	}
	// A position that a pass leads to repeats one that a move does, so the count is a timer.
	v.HasPasses, v.passes = true, reserve(&v.slots.timers)
	v.vouch()
	v.addMoves(core.FormPass, r.appendTo, r.explain)
	v.afterMove(countPasses)
	// Where the ending has a winner it is by the tiebreak, which has its own hope.
	v.end(func(p *Position) core.Ending {
		if p.Passes() < 2 {
			return core.Ending{}
		}
		return p.tied(core.DoublePass)
	}, never)
	v.tell(aboutDuties, func(l *lesson) { *l = append(*l, v.eachSide(r.sentence)...) })
	v.tell(aboutDraws, func(l *lesson) {
		l.sayIf(r.allows(core.White) && r.allows(core.Black), "After two passes in a row the game is drawn.")
	})
}

func (r *passing) sentence(c core.Color) string {
	switch {
	case r.whenStuck[c]:
		return "A player who has no move and is not in check passes."
	case r.freely[c]:
		return "A player who is not in check may pass."
	}
	return ""
}

var _ core.Passer = (*Position)(nil)

// Passes implements core.Passer.
func (p *Position) Passes() int { return int(p.timers[p.variant.passes]) }

func countPasses(p *Position, a core.Action, next *Position) change {
	if a.Kind() != core.Pass {
		next.timers[p.variant.passes] = 0
		return 0
	}
	// Fairy-Stockfish takes a pawn's pass for an advance.
	if next.timers[p.variant.passes]++; p.makesProgress(source(a), source(a)) {
		next.clock = 0
	}
	return 0
}

// pass returns the move to its own square of the king, or else of the side's first piece. A side with none cannot pass.
func (p *Position) pass() (core.Action, bool) {
	pieces := p.side(p.turn)
	if pieces.Meets(p.kings) {
		pieces = pieces.And(p.kings)
	}
	s := pieces.First()
	return core.NewAction(core.Pass, p.at(s).Role(), s.Core(), s.Core()), pieces.Any()
}

// appendTo must see all the other moves, so no rule after this one adds any.
func (r *passing) appendTo(p *Position, moves []core.Action, _ scope) []core.Action {
	pass, exists := p.pass()
	if !exists || !r.allows(p.turn) || r.whenStuck[p.turn] && len(moves) > 0 || p.barsPassing().Any() {
		return moves
	}
	return append(moves, pass)
}

// barsPassing returns the pieces whose check keeps the side to move from passing.
func (p *Position) barsPassing() grid.Set {
	checkers := p.threatsTo(p.checked())
	if excused := p.variant.excusesCheck; checkers.Any() && excused != nil && excused(p) {
		return grid.Set{}
	}
	return checkers
}

func (r *passing) explain(p *Position, in *core.Intent) (core.Refusal, bool) {
	pass, exists := p.pass()
	staysPut := exists && in.Form == core.FormMove && in.To == pass.To() && p.variant.Names(p.variant.FirstLeg(in), pass.Role(), pass.From())
	switch checkers := p.barsPassing(); {
	case in.Form != core.FormPass && !staysPut:
		return core.Refusal{}, false
	case slices.Contains(p.generate(nil), pass):
		return core.Refusal{}, true
	case !r.allows(p.turn):
		return core.Refuse(core.IllegalPattern, say.SideMayNotPass, p.turn), true
	case !exists:
		return core.Refuse(core.NoSuchPiece, say.MissingOnBoard, p.turn, "piece"), true
	case checkers.Any():
		return core.Refuse(core.KingInCheck, say.PassInCheck, p.list(checkers)).At(checkers.Squares()...), true
	case r.whenStuck[p.turn]:
		return core.Refuse(core.IllegalPattern, say.PassWithMoves), true
	}
	return p.explainDuties(pass), true
}
