package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// demotes reports whether a pawn that was promoted goes to a hand as a pawn, and so needs its mark.
func (v *variant) demotes() bool { return v.def.Drops.CapturesToHand && !v.def.Drops.Loop }

// takeInHand gives the captor the piece on a square, if the game keeps captured pieces.
func (p *Position) takeInHand(victim grid.Square, next *Position) {
	v := p.variant
	if !v.def.Drops.CapturesToHand {
		return
	}
	role := p.at(victim).Role().Demote()
	switch {
	case v.def.Drops.Loop:
		role = p.pieceOn(victim).role
	case p.promoted.Has(victim):
		role = v.role(v.def.Promotion.MainPawn[p.turn.Other()])
	}
	if role != core.NoRole {
		next.hands[p.turn&1][role]++
	}
}

// dropRegion returns where a side may drop a piece on an empty board.
func (v *variant) dropRegion(pc *piece, c core.Color) grid.Set {
	rule := &v.def.Drops
	region := rule.Region[c&1].And(pc.region)
	if pc.kind == definition.Pawn && !rule.PromotionZonePawns {
		region = region.Minus(v.def.Promotion.Region[c&1])
	}
	if pc.kind == definition.Pawn && !rule.FirstRankPawns {
		region = region.Minus(grid.Rank(v.rankOf(c, 0)))
	}
	return region
}

// fullFiles returns the files on which the side to move has as many of a piece as it may drop up to.
func (p *Position) fullFiles(pc *piece) grid.Set {
	var full grid.Set
	if rule := &p.variant.def.Drops; pc.kind == rule.NoDoubled {
		fellows := p.find(p.turn, pc.kind.Set())
		for file := range p.variant.Files {
			if fellows.And(grid.File(file)).Count() >= rule.NoDoubledCount {
				full = full.Or(grid.File(file))
			}
		}
	}
	return full
}

func dropOf(role core.Role, to core.Square) core.Action {
	return core.NewAction(core.Drop, role, core.NoSquare, to)
}

// appendDrops appends the drops on some empty squares.
func (p *Position) appendDrops(moves []core.Action, open grid.Set) []core.Action {
	v, held := p.variant, &p.hands[p.turn&1]
	if !v.def.Drops.Allowed || *held == (core.Hand{}) {
		return moves
	}
	first := len(moves)
	for _, role := range v.Order {
		if role.IsPromoted() || held[role] == 0 {
			continue
		}
		pc := v.pieces[role.Of(p.turn)]
		targets := open.And(v.dropRegion(pc, p.turn)).And(pc.alive).Minus(p.fullFiles(pc))
		for to := range targets.And(p.doubtfulDrops(pc)).All {
			if p.forbidsDrop(dropOf(role, to.Core())) != "" {
				targets = targets.Without(to)
			}
		}
		moves = targets.AppendToward(moves, dropOf(role, 0))
	}
	if v.triesMoves {
		return moves[:first+len(slices.DeleteFunc(moves[first:], p.failsTrial))]
	}
	return moves
}

// doubtfulDrops returns the squares on which dropping a piece might give a check or a mate that it may not.
func (p *Position) doubtfulDrops(pc *piece) grid.Set {
	var squares grid.Set
	switch rule := &p.variant.def.Drops; {
	case !rule.Checks:
		return grid.Everywhere()
	case rule.PawnMateIllegal && pc.kind == definition.ShogiPawn:
		for king := range p.kings.Minus(p.side(p.turn)).All {
			squares = squares.With(king.Step(forward(p.turn.Other())))
		}
	}
	return squares
}

// forbidsDrop returns the rule that a drop on a doubtful square breaks, or "".
func (p *Position) forbidsDrop(a core.Action) say.Key {
	var next Position
	switch p.movePieces(a, &next); {
	case !next.kingChecked():
		return ""
	case !p.variant.def.Drops.Checks:
		return say.DropChecks
	case !next.canMove(grid.Everywhere(), grid.Everywhere()):
		// The pawn touches the king, so no drop would answer it.
		return say.DropMates
	}
	return ""
}

func (p *Position) explainDrop(in *core.Intent) core.Refusal {
	v, role, to := p.variant, in.Mover(), grid.FromCore(in.To)
	switch {
	case role.IsPromoted() || p.hands[p.turn][role] == 0:
		return v.RefuseNotInHand(p, role)
	case p.occupied().Has(to):
		return v.RefuseOccupied(p, in.To, say.DropOccupied)
	}
	pc, name, a := v.pieces[role.Of(p.turn)], v.RoleName(role), dropOf(role, in.To)
	switch {
	case !v.dropRegion(pc, p.turn).Has(to):
		return core.Refuse(core.SquareForbidden, say.OutsideDropRegion, name, in.To).At(in.To)
	case !pc.alive.Has(to):
		return core.Refuse(core.SquareForbidden, say.DeadEnd, in.To, name).At(in.To)
	case p.fullFiles(pc).Has(to):
		fellows := p.find(p.turn, pc.kind.Set()).And(grid.File(to.File()))
		return core.Refuse(core.DropForbidden, say.DoubledDrop, p.turn, name, in.To.String()[:1]).At(fellows.Squares()...)
	}
	if p.doubtfulDrops(pc).Has(to) {
		switch p.forbidsDrop(a) {
		case say.DropChecks:
			return core.Refuse(core.DropForbidden, say.DropChecks, v.Name).At(in.To)
		case say.DropMates:
			return core.Refuse(core.DropForbidden, say.DropMates, name).At(in.To)
		}
	}
	return p.explainDuties(a)
}
