//go:build peers

package defined

import (
	"reflect"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Where the peer is known to differ; docs/definitions.md links here. A game is compared up to the first
// position that meets a departure, and left out only where no position tells of one.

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
		return strings.Contains(p.variant.def.Text, "bikjangRule") && p.kingsFace() && p.rights[p.turn] != noRights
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

// peerMisjudges reports whether a game meets a known fault of the peer. It ends a game at once if a vital
// kind was taken out of it, never castles with a pseudo-royal rook, and is wrong about some checks where they count.
func peerMisjudges(v *variant) bool {
	// It overflows its stack when it asks whether a side that must drop has a move after the flag is reached.
	if strandsHoppers(v) || settingsOf[*mustDrop](v).on && strings.Contains(v.def.Text, "flagMove") {
		return true
	}
	def := v.def
	vital := settingsOf[*extinction](v)
	royalRooks := v.warden != nil && vital.kinds.And(def.Castling.Rooks[core.White].With(definition.AnyKind)).Any() && v.start.rights != [2]rights{noRights, noRights}
	return peerMisplaces(v) || peerMisjudgesJanggi(v) || vital.vital(v) != vital.kinds || royalRooks || !v.kingsAttackEachOther() && slices.ContainsFunc(def.Pieces[definition.King].Moves, isNoLeap) ||
		peerMissesChecks(def) && (v.CountsChecks || slices.ContainsFunc(v.filters, func(f filter) bool { return f.around == nil }) || !settingsOf[*drops](v).checks)
}

// peerMisplaces knows that the peer turns a piece over without moving the duck, takes a wall for the edge of the board where
// a piece must be able to move again, lets a piece enter as the screen of a check,
// and reads a rook's file as a gate alone.
func peerMisplaces(v *variant) bool {
	// It also garbles the rights of a shuffled game in which a dropped piece that is no king may castle.
	if v.CastlesOntoRook && v.regainsRights && v.def.Castling.King != definition.Both(definition.King) {
		return true
	}
	byFile := !v.CastlesOntoRook && strings.Trim(string(v.start.AppendRights(nil)), "KQkq") != ""
	return v.HasDuck && v.HasPromotedPieces() || (v.HasDuck || v.start.walls.Any()) && v.def.Promotion.ImmobilityIllegal ||
		v.HasGates && v.hasHoppers() || settingsOf[*gating](v).on && byFile
}

// peerMisjudgesJanggi knows that the peer loses track of janggi's cannons when one is promoted to or guards a pseudo-royal piece,
// checks along diagonal lines with no regard to regions and ranks, and gives them only to its own games' generals.
func peerMisjudgesJanggi(v *variant) bool {
	def := v.def
	if v.kinds.Has(definition.JanggiCannon) && (v.warden != nil || promotionTargets(def).Has(definition.JanggiCannon)) {
		return true
	}
	confined := slices.ContainsFunc([]definition.Kind{definition.Rook, definition.JanggiCannon, definition.Soldier}, func(kind definition.Kind) bool {
		return v.kinds.Has(kind) && def.Pieces[kind].Region != [2]grid.Set{}
	})
	wazir, _ := betza.Parse("W")
	ownKing := strings.Contains(def.Text, "\nking = ") && reflect.DeepEqual(def.Pieces[definition.King].Moves, wazir)
	young := v.kinds.Has(definition.Soldier) && def.SoldierPromotionRank > 0
	return settingsOf[*diagonalLines](v).squares.Any() && (confined || ownKing || young)
}

// peerMissesChecks knows that the peer sees a check from a piece that may not go to the king's square, or from
// beside it by a soldier that may not yet go sideways, and none from a king.
func peerMissesChecks(def *definition.Definition) bool {
	confined := slices.ContainsFunc(def.Pieces[:], func(p definition.Piece) bool { return p.Region != [2]grid.Set{} })
	young := def.SoldierPromotionRank > 0 && def.Kinds().Has(definition.Soldier)
	return confined || young || slices.ContainsFunc(def.Pieces[definition.King].Moves, isNoLeap)
}

func isNoLeap(t betza.Term) bool { return t.Manner != betza.Leap }

// strandsHoppers knows that the peer leaves a hopper where it has no room to hop.
func strandsHoppers(v *variant) bool {
	return v.def.Promotion.ImmobilityIllegal && slices.ContainsFunc(v.pieces[:], func(pc *piece) bool {
		return pc != nil && slices.ContainsFunc(pc.ways, func(w way) bool { return w.Moves && (w.Manner == betza.Hop || w.Manner == betza.Grasshop) })
	})
}
