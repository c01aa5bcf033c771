package defined

import (
	"cmp"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// wing is the side of the king on which a rook stands.
type wing uint8

const (
	kingside wing = iota
	queenside
)

var wings = [...]wing{kingside, queenside}

func wingOf(king, square grid.Square) wing {
	if square > king {
		return kingside
	}
	return queenside
}

// inward is the step in files from the wing toward the middle.
func (w wing) inward() int { return 2*int(w) - 1 }

// rights is the pieces with which a side may still castle. They are called king and rooks, whatever their kinds.
type rights struct {
	king  grid.Square
	rooks [2]grid.Square // by wing
}

var noRights = rights{grid.NoSquare, [2]grid.Square{grid.NoSquare, grid.NoSquare}}

// leave ends the rights of the piece on a square.
func (r *rights) leave(s grid.Square) {
	if r.king == grid.NoSquare {
		return
	}
	for w, rook := range r.rooks {
		if rook == s {
			r.rooks[w] = grid.NoSquare
		}
	}
	if r.king == s || r.rooks == noRights.rooks {
		*r = noRights
	}
}

func isCastle(a core.Action) bool { return a.Kind() == core.Castle || a.Kind() == core.CastleOntoRook }

func wingOfCastle(a core.Action) wing { return wingOf(source(a), source(a.Second())) }

// homeSquare returns a square of a side's castling rank, or NoSquare if it is off the board.
func (v *variant) homeSquare(c core.Color, file int) grid.Square {
	if s := grid.At(file, v.rankOf(c, v.def.Castling.Rank)); v.board.Has(s) {
		return s
	}
	return grid.NoSquare
}

// castledSquares returns where king and rook end.
func (v *variant) castledSquares(c core.Color, w wing) (king, rook grid.Square) {
	file := v.def.Castling.KingTo[w]
	return v.homeSquare(c, file), v.homeSquare(c, file+w.inward())
}

// castleBlockers returns the pieces that stand where the king or the rook must go.
func (p *Position) castleBlockers(w wing) grid.Set {
	r := &p.rights[p.turn&1]
	kingTo, rookTo := p.variant.castledSquares(p.turn, w)
	paths := grid.Between(r.king, kingTo).With(kingTo).Or(grid.Between(r.rooks[w], rookTo).With(rookTo))
	return paths.And(p.occupied()).Without(r.king).Without(r.rooks[w])
}

// castle returns the move of castling on a wing. Where the king could also just go to its square, or pass on it, it is written as taking the rook.
func (p *Position) castle(w wing) core.Action {
	king, rook := p.rights[p.turn].king, p.rights[p.turn].rooks[w]
	kingTo, rookTo := p.variant.castledSquares(p.turn, w)
	kind := core.Castle
	if p.pieceOn(king).targets(king, p.occupied(), grid.Set{}).Has(kingTo) || p.variant.HasPasses && kingTo == king {
		kind = core.CastleOntoRook
	}
	return core.NewAction(kind, p.at(king).Role(), king.Core(), kingTo.Core()).Then(p.at(rook).Role(), rook.Core(), rookTo.Core())
}

// attackedCrossing returns the first attacked square on the way of a royal king that castles, and its attackers.
// The way begins where the king stands.
func (p *Position) attackedCrossing(a core.Action) (grid.Square, grid.Set) {
	from, to, them := source(a), destination(a), p.turn.Other()
	occupied := p.occupied()
	switch {
	case p.kings.Has(from):
	case p.wards(p.turn).royal.Has(from):
		occupied = occupied.Without(from)
	default:
		return grid.NoSquare, grid.Set{}
	}
	step := core.Direction{Files: cmp.Compare(to, from)}
	for s := from; ; s = s.Step(step) {
		attackers := p.attackers(s, them, occupied)
		if p.kings.Has(from) {
			attackers = attackers.Or(p.facing(s, them, occupied.Without(from)))
		}
		if attackers.Any() {
			return s, attackers
		}
		if s == to {
			return grid.NoSquare, grid.Set{}
		}
	}
}

func (p *Position) appendCastles(moves []core.Action, wanted grid.Set) []core.Action {
	for _, w := range wings {
		if p.rights[p.turn&1].rooks[w] == grid.NoSquare || p.castleBlockers(w).Any() {
			continue
		}
		a := p.castle(w)
		if attacked, _ := p.attackedCrossing(a); attacked == grid.NoSquare && wanted.Has(destination(a)) && !p.failsTrial(a) {
			moves = append(moves, a)
		}
	}
	return moves
}

// castlingWing returns the wing on which an intent may be asking to castle: as O-O, as the
// king's move to where castling takes it, or as the king's square and then the rook's.
func (p *Position) castlingWing(in *core.Intent) (wing, bool) {
	switch in.Form {
	case core.FormShortCastle:
		return kingside, true
	case core.FormLongCastle:
		return queenside, true
	}
	v, to := p.variant, grid.FromCore(in.To)
	_, named := in.From()
	// The rights at the start tell a player who has lost them what the move was meant to be.
	for _, r := range [...]rights{p.rights[p.turn], v.start.rights[p.turn]} {
		if in.Form != core.FormMove || !p.find(p.turn, v.def.Castling.King[p.turn].Set()).Has(r.king) ||
			!v.Names(in.Leg, p.at(r.king).Role(), r.king.Core()) {
			continue
		}
		for _, w := range wings {
			if named && to == r.rooks[w] && p.find(p.turn, v.def.Castling.Rooks[p.turn]).Has(to) {
				return w, true
			}
		}
		for _, w := range wings {
			kingTo, _ := v.castledSquares(p.turn, w)
			passes := v.HasPasses && to == r.king
			if r.rooks[w] != grid.NoSquare && to == kingTo && !passes && !p.pieceOn(r.king).targets(r.king, p.occupied(), p.side(p.turn.Other())).Has(to) {
				return w, true
			}
		}
	}
	return 0, false
}

func (p *Position) explainCastle(w wing) core.Refusal {
	v, r := p.variant, p.rights[p.turn]
	switch {
	case !v.def.Castling.Allowed:
		return core.Refuse(core.IllegalPattern, say.NoCastling, v.Name)
	case r.rooks[w] == grid.NoSquare:
		return core.Refuse(core.NoRight, [...]say.Key{say.NoKingsideRight, say.NoQueensideRight}[w], p.turn)
	}
	if blockers := p.castleBlockers(w); blockers.Any() {
		ray := grid.RayOf(core.Direction{Files: -w.inward()})
		if onWing := blockers.And(ray.From(r.king)); onWing.Any() {
			return v.RefuseBlocked(p, ray.Nearest(onWing).Core())
		}
		return v.RefuseBlocked(p, ray.Furthest(blockers).Core())
	}
	a := p.castle(w)
	var crossing core.Refusal
	switch square, attackers := p.attackedCrossing(a); square {
	case grid.NoSquare:
	case r.king:
		crossing = core.Refuse(core.KingInCheck, say.CastleInCheck, p.list(attackers)).At(attackers.Squares()...)
	case destination(a):
		crossing = core.Refuse(core.KingInCheck, say.IntoCheck, a.To(), p.list(attackers)).At(attackers.Squares()...)
	default:
		crossing = core.Refuse(core.CrossesCheck, say.CrossesCheck, square.Core(), p.list(attackers)).At(square.Core())
	}
	return core.First(crossing, p.explainDuties(a))
}
