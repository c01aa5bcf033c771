//go:build peers

package defined

import (
	"reflect"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// misjudged are the games that meet a fault of the peer of which no position tells, and so are not compared at all.
var misjudged = []func(v *variant) bool{
	// It leaves a hopper where it has no room to hop.
	func(v *variant) bool {
		return v.def.Promotion.ImmobilityIllegal && slices.ContainsFunc(v.pieces[:], func(pc *piece) bool {
			return pc != nil && slices.ContainsFunc(pc.ways, func(w way) bool { return w.Moves && (w.Manner == betza.Hop || w.Manner == betza.Grasshop) })
		})
	},
	// It overflows its stack when it asks whether a side that must drop has a move after the flag is reached.
	func(v *variant) bool { return settingsOf[*mustDrop](v).on && settingsOf[*flagRace](v).reply },
	// It ends a game at once if a vital kind was taken out of it.
	func(v *variant) bool {
		r := settingsOf[*extinction](v)
		return r.result != definition.NoResult && r.vital(v) != r.kinds
	},
	// It never castles with a pseudo-royal rook.
	func(v *variant) bool {
		rooks := v.def.Castling.Rooks[core.White].With(definition.AnyKind)
		return v.warden != nil && settingsOf[*extinction](v).kinds.And(rooks).Any() && v.start.rights != [2]rights{noRights, noRights}
	},
	// It misses a check by a king that is not attacked in return.
	func(v *variant) bool { return !v.kingsAttackEachOther() && kingIsNoLeaper(v) },
	// It is wrong about some checks, in a game that counts or forbids them.
	func(v *variant) bool {
		pawns, dropping := v.def.Promotion.Pawns, settingsOf[*drops](v)
		forbids := isOn(v, "checking") || dropping.on && !dropping.checks ||
			isOn(v, "sittuyinPromotion") && pawns[core.White].Or(pawns[core.Black]).Without(definition.Pawn).Any()
		return peerMissesChecks(v) && (v.CountsChecks || forbids)
	},
	// It garbles the rights of a shuffled game in which a dropped piece that is no king may castle.
	func(v *variant) bool {
		return v.CastlesOntoRook && v.regainsRights && v.def.Castling.King != definition.Both(definition.King)
	},
	// It turns a piece over without moving the duck.
	func(v *variant) bool { return v.HasDuck && v.HasPromotedPieces() },
	// It takes a wall for the edge of the board, where a piece must be able to move again.
	func(v *variant) bool { return (v.HasDuck || v.start.walls.Any()) && v.def.Promotion.ImmobilityIllegal },
	// It lets a piece enter as the screen of a check.
	func(v *variant) bool { return v.HasGates && v.hasHoppers() },
	// It reads a rook's file as a gate alone.
	func(v *variant) bool {
		return settingsOf[*gating](v).on && !v.CastlesOntoRook && strings.Trim(string(v.start.AppendRights(nil)), "KQkq") != ""
	},
	// It loses track of janggi's cannons when one is promoted to, or guards a pseudo-royal piece.
	func(v *variant) bool {
		return v.kinds.Has(definition.JanggiCannon) && (v.warden != nil || promotionTargets(v.def).Has(definition.JanggiCannon))
	},
	// It checks along diagonal lines with no regard to regions and ranks.
	func(v *variant) bool {
		movers := definition.Rook.Set().With(definition.JanggiCannon).With(definition.Soldier)
		return v.Diagonals != nil && (confinesAny(v, movers) || hasYoungSoldiers(v))
	},
	// It gives those lines only to its own games' generals.
	func(v *variant) bool {
		wazir, _ := betza.Parse("W")
		return v.Diagonals != nil && strings.Contains(v.def.Text, "\nking = ") && reflect.DeepEqual(v.def.Pieces[definition.King].Moves, wazir)
	},
}

func peerMisjudges(game *Game) bool {
	v := mustPrepare(game.def)
	return slices.ContainsFunc(misjudged, func(meets func(*variant) bool) bool { return meets(v) })
}

// peerMissesChecks knows that the peer sees a check from a piece that may not go to the king's square, or from
// beside it by a soldier that may not yet go sideways, and none from a king.
func peerMissesChecks(v *variant) bool {
	return v.kinds.Has(definition.King) && (confinesAny(v, v.kinds) || hasYoungSoldiers(v) || kingIsNoLeaper(v))
}

func confinesAny(v *variant, kinds definition.Kinds) bool {
	return slices.ContainsFunc(slices.Collect(kinds.And(v.kinds).All), func(kind definition.Kind) bool {
		return v.confinement(kind) != definition.Both(v.board)
	})
}

func hasYoungSoldiers(v *variant) bool {
	return v.kinds.Has(definition.Soldier) && v.def.SoldierPromotionRank > 0
}

func kingIsNoLeaper(v *variant) bool {
	return slices.ContainsFunc(v.def.Pieces[definition.King].Moves, func(t betza.Term) bool { return t.Manner != betza.Leap })
}

// isOn reports whether the rule of a key that whenSet declares is installed.
func isOn(v *variant, key string) bool {
	return slices.ContainsFunc(v.def.Rules, func(r definition.Rule) bool {
		t, is := r.(*toggle)
		return is && t.key == key && t.value == t.active
	})
}
