//go:build peers

package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Where the peer is known to differ; docs/definitions.md links here. A game is compared up to the first
// position that meets a departure. Where no position tells of one, misjudged_peers_test.go leaves the game out.

// departures are the positions, each with its legal moves and the one that is played, on which the peer differs.
var departures = []func(p *Position, legal []core.Action, chosen core.Action) bool{
	// It holds the square that a pawn's double step passes to the pawn's region.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		return slices.ContainsFunc(legal, func(a core.Action) bool {
			pc := p.pieceOn(source(a))
			return a.Kind() == core.Normal && pc.kind == definition.Pawn && grid.Between(source(a), destination(a)).Minus(pc.region).Any()
		})
	},
	// It sends the duck to a1 after a pass, and after sittuyin's promotion.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		return p.variant.HasDuck && slices.ContainsFunc(legal, func(a core.Action) bool {
			return a.Kind() == core.Pass || p.variant.PromotesInPlace && choosesPiece(a)
		})
	},
	// It closes the gate of a piece that passes, and forgets that it was promoted.
	func(p *Position, _ []core.Action, chosen core.Action) bool {
		s := source(chosen)
		return chosen.Kind() == core.Pass && (gatesOf(p).Has(s) || p.promoted.Has(s) || p.at(s).Role().IsPromoted())
	},
	// It castles without regard to bikjang.
	func(p *Position, _ []core.Action, _ core.Action) bool {
		return isOn(p.variant, "bikjangRule") && p.kingsFace() && p.rights[p.turn] != noRights
	},
	// On one board of two, it has a side wait for a piece to drop if none that it must drop has a square.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		duty := settingsOf[*mustDrop](p.variant)
		return p.variant.TwoBoards && duty.on && duty.binds(p) && !slices.ContainsFunc(legal, isDrop)
	},
	// Its text, with gates or in a shuffled game, has a piece castle with itself if it is of a kind that is both king and rook.
	func(p *Position, _ []core.Action, _ core.Action) bool {
		rule := &p.variant.def.Castling
		return slices.ContainsFunc(colors[:], func(c core.Color) bool {
			return rule.Rooks[c].Has(rule.King[c]) && (p.homeKings(c).Meets(gatesOf(p)) || p.variant.CastlesOntoRook && p.rights[c] != noRights)
		})
	},
	// Of several kings on the rank, its text lets only one on castlingKingFile castle.
	func(p *Position, _ []core.Action, _ core.Action) bool {
		return !p.variant.CastlesOntoRook && slices.ContainsFunc(colors[:], func(c core.Color) bool {
			return p.rights[c] != noRights && p.homeKings(c).Count() > 1 && p.rights[c].king.File() != p.variant.def.Castling.KingFile
		})
	},
	// It writes castling that leaves the king where it is as it does a pass.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		return p.variant.HasPasses && slices.ContainsFunc(legal, func(a core.Action) bool { return isCastle(a) && a.From() == a.To() })
	},
	// It keeps a gate on file k, and lets the second rook of a wing castle only once it has read the position again.
	func(p *Position, legal []core.Action, chosen core.Action) bool {
		if !gatesOf(p).Any() || len(legal) == 0 {
			return false
		}
		next := new(Position)
		p.Play(chosen, next)
		return gatesOf(p).And(grid.File(kFile)).Any() && next.rights != p.rights || slices.ContainsFunc(colors[:], func(c core.Color) bool {
			return !isDrop(chosen) && slices.ContainsFunc(wings[:], func(w wing) bool {
				return next.rights[c].rooks[w] != grid.NoSquare && next.rights[c].rooks[w] != p.rights[c].rooks[w]
			})
		})
	},
	// In sittuyin's promotion it does not let a pawn go sideways as a soldier.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		return p.variant.PromotesInPlace && slices.ContainsFunc(legal, func(a core.Action) bool {
			return choosesPiece(a) && p.variant.def.KindOf(a.Promotion()) == definition.Soldier && a.From() != a.To() && a.From().Rank() == a.To().Rank()
		})
	},
	// Nor become a piece that would attack an enemy outside its region.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		v := p.variant
		return v.PromotesInPlace && slices.ContainsFunc(legal, func(a core.Action) bool {
			return choosesPiece(a) && p.side(p.turn.Other()).Minus(v.pieces[a.Promotion().Of(p.turn)].region).Any()
		})
	},
	// It takes a janggi cannon for no screen in the very move that promotes it.
	func(p *Position, _ []core.Action, _ core.Action) bool {
		return p.cannons(p.turn).Any() && p.variant.promotes(definition.JanggiCannon, p.turn) && p.underCannons().Any()
	},
	// Its list has room for only so many moves.
	func(_ *Position, legal []core.Action, _ core.Action) bool { return len(legal) > 4096 },
	// It opens a gate behind a piece that enters the zone where it may choose a promotion.
	func(p *Position, legal []core.Action, _ core.Action) bool {
		return p.variant.HasGates && slices.ContainsFunc(legal, func(a core.Action) bool {
			return !isDrop(a) && gatesOf(p).Has(source(a)) && p.entersZone(source(a), destination(a))
		})
	},
}

func peerDeparts(p *Position, legal []core.Action, chosen core.Action) bool {
	for _, meets := range departures {
		if meets(p, legal, chosen) {
			return true
		}
	}
	return false
}

func gatesOf(p *Position) grid.Set {
	if r := settingsOf[*gating](p.variant); r.on {
		return *r.gates(p)
	}
	return grid.Set{}
}
