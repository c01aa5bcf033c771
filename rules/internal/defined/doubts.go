package defined

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// commonDoubts is the review of what every game has.
var commonDoubts = []func(r *review){
	(*review).doubtPieces, (*review).doubtRoyals, (*review).doubtPromotion, (*review).doubtDoubleStep, (*review).doubtCastling, (*review).doubtDraws,
}

func (r *review) doubtPieces() {
	r.needs("a soldier", r.kinds.Has(definition.Soldier), "soldierPromotionRank")
	for kind := definition.Pawn; kind < definition.AnyKind; kind++ {
		for _, c := range colors {
			if region := r.def.Pieces[kind].Region[c]; region.Any() && r.kinds.Has(kind) {
				r.misplaced(c, "region for the "+r.def.Pieces[kind].Name, region, []string{kind.RegionKey(c)})
			} else if region.Any() {
				r.idle(kind.RegionKey(c), "that piece")
			}
		}
	}
}

// startsWith returns those of some kinds that a side has at the start, on the board or in hand.
func (r *review) startsWith(c core.Color, kinds definition.Kinds) definition.Kinds {
	for kind := range kinds.All {
		if !r.kinds.Has(kind) || r.start.owned(c, kind) == 0 {
			kinds = kinds.Without(kind)
		}
	}
	return kinds
}

func (r *review) doubtRoyals() {
	if r.winsWithoutMate || r.def.Stalemate != definition.Draw || r.History.Tiebreak != nil || r.royals.Has(definition.AnyKind) {
		return
	}
	var safe []string
	for _, c := range colors {
		if !r.startsWith(c, r.royals).Any() {
			safe = append(safe, c.String())
		}
	}
	if safe != nil {
		r.warn(fmt.Sprintf("no royal piece of %s can be mated, and there is no other way to win; a king with other moves is written as in king = k:N", say.List(safe, "or")),
			r.def.KindOf(core.RoleOf('k')).Key(), "king", "startFen")
	}
}

func (r *review) doubtPromotion() {
	rule := &r.def.Promotion
	r.needs("promotedPieceType", r.HasPromotedPieces(), "mandatoryPiecePromotion")
	r.needs("a pawn, or promotionPawnTypes", rule.Pawns[core.White].Or(rule.Pawns[core.Black]).With(definition.Pawn).And(r.kinds).Any(), "promotionPieceTypes")
	r.needs("a pawn, or promotedPieceType", promoters(r.def).Any(), "promotionRegion", "promotionRank", "promotionLimit")
	for _, c := range colors {
		zone, keys := rule.Region[c], sided(c, "promotionRegion", "promotionRank")
		var hopeful definition.Kinds
		for kind := range r.startsWith(c, promoters(r.def)).All {
			switch chooses := r.choosesPromotion(kind, c); {
			case turnsInto(r.def, kind) != definition.NoKind, chooses && rule.Choices[c].Any():
				hopeful = hopeful.With(kind)
			case chooses && zone.Any() && !rule.Declined[c]:
				r.warn(fmt.Sprintf("%s's %s can never promote, for it has nothing to become; set promotionPieceTypes, to - if that is meant", c, r.def.Pieces[kind].Name), sided(c, "promotionPieceTypes")...)
			}
		}
		if !hopeful.Any() || !zone.Any() || r.misplaced(c, "promotion zone", zone, keys) || r.terms.pawnsApart {
			continue
		}
		for kind := range hopeful.All {
			if r.choosesPromotion(kind, c) && !zone.Meets(r.ahead(kind, c)) {
				r.warn(fmt.Sprintf("%s's %s can never promote, for it cannot reach the zone; set %s", c, r.def.Pieces[kind].Name, keys[0]), keys...)
			}
		}
	}
}

// ahead returns no less than the squares to which a side's pieces of a kind could ever move.
func (r *review) ahead(kind definition.Kind, c core.Color) grid.Set {
	pc, homes := r.piece(kind, c), r.start.find(c, kind.Set())
	if slices.ContainsFunc(pc.ways, func(w way) bool {
		return slices.ContainsFunc(w.Steps, func(step core.Direction) bool { return step.Ranks < 0 })
	}) {
		return pc.region
	}
	squares := pc.region
	for n := 0; n < r.Ranks; n++ {
		rank := grid.Rank(r.rankOf(c, n))
		// A piece that is dropped may start on any rank, but goes forward from there.
		last := r.HasHands || homes.Meets(rank)
		if !last || pc.forwardOnly {
			squares = squares.Minus(rank)
		}
		if last {
			break
		}
	}
	return squares
}

func (r *review) doubtDoubleStep() {
	older := []string{"doubleStepRank", "doubleStepRankMin"}
	if strings.EqualFold(r.section.Value("doubleStep"), "false") {
		r.needs("doubleStep", false, append(older, "doubleStepRegion")...)
		return
	}
	r.needs("doubleStepRegion", r.def.DoubleStep, "doubleStep")
	for _, c := range colors {
		var steppers grid.Set
		for kind := range r.kinds.All {
			if slices.ContainsFunc(r.piece(kind, c).ways, func(w way) bool { return w.Initial }) {
				steppers = steppers.Or(r.start.find(c, kind.Set()))
			}
		}
		region, keys := r.def.DoubleStepRegion[c], sided(c, "doubleStepRegion", older...)
		if !steppers.Any() || !region.Any() || r.misplaced(c, "double step", region, keys) {
			continue
		}
		if moved := r.Ranks != r.before.Ranks && !r.sets(keys...); moved && !region.Meets(steppers) {
			r.warn(fmt.Sprintf("%s's double step is still from %s, where none of its pawns starts; set %s", c, r.squareWords(region.And(r.board)), keys[0]), boardKeys...)
		}
	}
}

func (r *review) doubtCastling() {
	allowed := r.def.Castling.Allowed
	r.needs("castling", allowed, "castlingRank", "castlingKingFile", "castlingKingsideFile", "castlingQueensideFile",
		"castlingRookKingsideFile", "castlingRookQueensideFile", "castlingKingPiece", "castlingRookPieces")
	// To turn castling off and keep the parent's start is the usual way.
	if !allowed && !r.sets("startFen") {
		return
	}
	start := Position{variant: r.variant}
	remarks, _ := start.readFields(core.Fields(r.def.Start, nil)) // it has been read once
	for _, remark := range remarks {
		if remark.Code == core.RightsDropped {
			r.warn("startFen: t"+strings.TrimSuffix(remark.Message[1:], "."), "startFen")
		}
	}
}

func (r *review) doubtDraws() {
	draws := &r.def.Draws
	r.needs("nMoveRule", draws.MoveRule > 0, "nMoveRuleTypes")
	r.needs("nFoldRule", draws.Folds > 0, "nFoldValue", "nFoldValueAbsolute", "perpetualCheckIllegal", "chasingRule")
	r.needs("an nFoldValue of win or loss", draws.Folds == 0 || draws.FoldResult != definition.Draw, "nFoldValueAbsolute")
	r.needs("a king", r.royals.And(r.kinds.With(definition.AnyKind)).Any(), "checkmateValue")
}
