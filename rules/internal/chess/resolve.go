package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Resolve implements core.Position. It finds an everyday move by looking back from its destination, and lists none.
func (p *Position) Resolve(in *core.Intent) (core.Action, bool) {
	v, ours, to := p.variant, p.side(p.turn), in.To
	if v.amend != nil || v.jumpers != nil || p.ended() {
		return 0, false
	}
	if in.Form != core.FormMove {
		return p.resolveCastle(in)
	}
	if in.Promotion != core.NoRole || to >= 64 || !(v.board &^ ours).Has(to) {
		return 0, false
	}
	sources, role := ours, in.Role
	if in.File != core.Any {
		sources &= bitboard.File(int(in.File))
	}
	if in.Rank != core.Any {
		sources &= bitboard.Rank(int(in.Rank))
		if in.Mover() == core.NoRole && sources != 0 {
			role = p.roleAt(sources.First())
		}
	}
	if role <= core.Pawn {
		role = core.Pawn
		sources &= p.pawnSources(to, in.File != core.Any)
	} else {
		sources = inSight(to, sources&p.roles[role]&openReach[role].From(to), p.occupied())
	}
	a := core.NewAction(core.Normal, role, sources.First(), to)
	return a, sources.Single() && p.exposes(sources, to) == 0 && !p.forbidden(a)
}

// openReach is what each role attacks on an empty board.
var openReach = func() (tables [core.King + 1]bitboard.Table) {
	for role := core.Knight; role <= core.King; role++ {
		for from := range core.Square(64) {
			tables[role][from] = new(variant).reach(role, from, 0)
		}
	}
	return tables
}()

// pawnSources returns the pawns that reach a square short of the last rank, en passant aside.
func (p *Position) pawnSources(to core.Square, mayCapture bool) bitboard.Set {
	v, us, pawns := p.variant, p.turn, p.roles[core.Pawn]
	switch occupied := p.occupied(); {
	case v.endRanks().Has(to) || occupied.Has(to) && !mayCapture:
		return 0
	case occupied.Has(to):
		return bitboard.Pawn(us.Other(), to) & pawns
	case occupied.Has(behind(us, to)):
		return bitboard.Of(behind(us, to)) & pawns
	}
	return bitboard.Of(behind(us, behind(us, to))) & v.doubleSteps[us&1] & pawns
}

func (p *Position) resolveCastle(in *core.Intent) (core.Action, bool) {
	w, castles := p.castlingWing(in)
	king := p.pieces(p.turn, core.King).First()
	rook := p.castlingRooks(p.turn) & w.squares(king)
	if !castles || p.variant.castling == nil || rook == 0 {
		return 0, false
	}
	a := p.variant.castling.move(king, rook.First())
	return a, p.castleBlockers(a)|p.checkers(p.turn)|p.attackedCrossings(king, a.To())|p.castleThreats(a) == 0 && !p.forbidden(a)
}
