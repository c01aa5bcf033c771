package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// cambodianMoves gives the king and the fers a leap as their first move, for as long as they keep their gates.
func cambodianMoves() rule {
	return whenSet("cambodianMoves", true, func(v *variant) {
		r := firstLeaps{settingsOf[*gating](v)}
		v.doubt(func(w *review) { w.needs("gating", r.gating.on, "cambodianMoves") })
		if !r.gating.on {
			return
		}
		v.addMoves(core.FormMove, r.appendTo, r.explain)
		v.afterMove(r.aim)
		v.vouch()
		v.mayWin(r.hope)
		v.tell(aboutDuties, func(l *lesson) {
			king, fers, rook := v.kindWords(definition.King.Set()), v.kindWords(definition.Fers.Set()), v.kindWords(definition.Rook.Set())
			l.sayIf(king != "", "As its first move, and not in check, the %s may leap to an empty square one rank ahead and two files aside.", king)
			l.sayIf(king != "" && rook != "", "It loses that right when an enemy %s moves to its rank or file.", rook)
			l.sayIf(king != "" && rook != "" && v.def.Castling.Allowed, "It can then no longer castle either.")
			l.sayIf(fers != "", "As its first move, the %s may leap to an empty square two ranks straight ahead.", fers)
		})
	})
}

type firstLeaps struct{ gating *gating }

// hope lasts while a leap is left, for no fate knows of it. It is nothing to a bare king that goes everywhere anyway.
func (r firstLeaps) hope(p *Position, _ core.Color) bool {
	for s := range r.gating.gates(p).All {
		if p.occupied() != p.kings || p.variant.fateOf(p.at(s), s).reach != p.pieceOn(s).region {
			return true
		}
	}
	return false
}

// firstLeapsFrom returns where a first leap would take a piece, if it could not go there anyway.
func (p *Position) firstLeapsFrom(from grid.Square) grid.Set {
	var squares grid.Set
	pc, ahead := p.pieceOn(from), forward(p.turn).Ranks
	switch pc.kind {
	case definition.King:
		squares = squares.With(from.Step(core.Direction{Files: -2, Ranks: ahead})).With(from.Step(core.Direction{Files: 2, Ranks: ahead}))
	case definition.Fers:
		squares = squares.With(from.Step(core.Direction{Ranks: 2 * ahead}))
	}
	return squares.And(pc.region).Minus(pc.targets(from, p.occupied(), p.side(p.turn.Other())))
}

func (p *Position) leapOf(from, to grid.Square) core.Action {
	return core.NewAction(core.Normal, p.at(from).Role(), from.Core(), to.Core())
}

func (p *Position) isCheckedKing(s grid.Square) bool { return p.kings.Has(s) && p.threats(s).Any() }

func (r firstLeaps) appendTo(p *Position, moves []core.Action, asked scope) []core.Action {
	for from := range r.gating.gates(p).And(p.side(p.turn)).And(asked.sources).All {
		for to := range p.firstLeapsFrom(from).And(asked.wanted).Minus(p.occupied()).All {
			if a := p.leapOf(from, to); !p.isCheckedKing(from) && !p.exposes(a) {
				moves = append(moves, a)
			}
		}
	}
	return moves
}

// aim takes the leap from a king at which a rook now points, whatever stands between them.
func (r firstLeaps) aim(p *Position, a core.Action, next *Position) change {
	gates, to := r.gating.gates(next), destination(a)
	kings := gates.And(next.kings).And(next.side(next.turn))
	if !kings.Any() || a.Kind() == core.Pass || p.variant.pieces[a.Role()].kind != definition.Rook {
		return 0
	}
	if aimed := kings.And(grid.File(to.File()).Or(grid.Rank(to.Rank()))); aimed.Any() {
		*gates = gates.Minus(aimed)
		// In a position's text a right to castle implies the king's gate, so it cannot outlast that.
		if aimed.Has(next.rights[next.turn].king) {
			next.rights[next.turn] = noRights
		}
		return lastingChange
	}
	return 0
}

func (r firstLeaps) explain(p *Position, in *core.Intent) (core.Refusal, bool) {
	if in.Form != core.FormMove {
		return core.Refusal{}, false
	}
	v, to := p.variant, grid.FromCore(in.To)
	sources := p.sourcesOf(v.FirstLeg(in))
	// A piece that stands where it started is told why it may no longer leap.
	for from := range sources.All {
		mayLeap := r.gating.gates(p).Has(from)
		if !p.firstLeapsFrom(from).Has(to) || !mayLeap && (sources.Count() > 1 || v.start.at(from) != p.at(from)) {
			continue
		}
		a := p.leapOf(from, to)
		switch {
		case !mayLeap:
			return core.Refuse(core.NoRight, say.LeapLost, p.nameOn(from), from.Core()), true
		case p.walls.Has(to):
			return v.RefuseBlocked(p, in.To), true
		case p.occupied().Has(to):
			return v.RefuseOccupied(p, in.To, say.LeapOccupied), true
		case p.isCheckedKing(from):
			return core.Refuse(core.KingInCheck, say.NoLeapInCheck, p.nameOn(from), p.list(p.threats(from))).At(p.threats(from).Squares()...), true
		}
		return p.explainDuties(a), true
	}
	return core.Refusal{}, false
}
