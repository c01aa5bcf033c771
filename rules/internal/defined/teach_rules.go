package defined

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

var verbs = [...]string{definition.Win: "wins", definition.Loss: "loses", definition.Draw: "draws"}

// aimRules tell how the game is won.
func (v *variant) aimRules() []string {
	var l lesson
	king := v.kindWords(definition.King.Set())
	l.sayIf(king != "", "No move may leave your own %s in check.", king)
	if l = append(l, v.told(aboutRoyals)...); l != nil {
		l.say("A side that is checkmated %s.", verbs[v.def.Checkmate])
	} else {
		l.say("There is no check: any piece may be captured.")
	}
	stalemate := v.told(aboutStalemate)
	l.sayIf(stalemate == nil, "A side that has no move and is not in check %s.", verbs[v.def.Stalemate])
	return slices.Concat(l, stalemate, v.told(aboutChecks), v.told(aboutAims))
}

// moveRules tell what a side must, may and may not do, beyond how its pieces move.
func (v *variant) moveRules() []string {
	l, def, starters := v.told(aboutDuties), v.def, definition.Kinds{}
	for kind := range v.kinds.All {
		if v.piece(kind, core.White).starts.Any() || v.piece(kind, core.Black).starts.Any() {
			starters = starters.With(kind)
		}
	}
	l.sayIf(def.Promotion.ImmobilityIllegal, "A piece may not be left on a square from which it could never move.")
	l.sayIf(starters.Any(), "The double-step squares are %s.", v.placeWords(def.DoubleStepRegion))
	l = append(l, v.eachSide(func(c core.Color) string {
		captors, region := v.kindWords(def.EnPassantKinds[c].With(definition.Pawn)), def.EnPassantRegion[c].And(v.board)
		if !starters.Any() || captors == "" || !region.Any() {
			return ""
		}
		return fmt.Sprintf("Right after an enemy's double step, %s may capture it en passant, on %s that it passed over.", one(captors), v.squareWords(region))
	})...)
	return append(l, v.eachSide(v.castlingRule)...)
}

func (v *variant) castlingRule(c core.Color) string {
	rule := &v.def.Castling
	var files []string
	for w, rook := range v.start.rights[c].rooks {
		if rook != grid.NoSquare {
			files = append(files, fmt.Sprintf("the %c-file", 'a'+rule.KingTo[w]))
		}
	}
	if files == nil {
		return ""
	}
	king, rook := v.kindWords(rule.King[c].Set()), v.kindWords(rule.Rooks[c])
	sentence := fmt.Sprintf("The %s may castle with %s if neither has moved and their ways are clear: it goes to %s, and the %s to the square beside it on the other side.",
		king, one(rook), say.List(files, "or"), rook)
	if v.royals.Covers(rule.King[c]) {
		sentence += " It may not castle out of, through or into check."
	}
	return sentence
}

func (v *variant) promotionRules() []string {
	rule := &v.def.Promotion
	must := map[bool]string{true: "must", false: "may"}
	l := lesson(v.eachSide(func(c core.Color) string {
		kinds := rule.Pawns[c].With(definition.Pawn)
		if v.terms.pawnsApart {
			kinds = kinds.Without(definition.Pawn)
		}
		pawns, choices := v.kindWords(kinds), v.kindWords(rule.Choices[c])
		if pawns == "" || choices == "" {
			return ""
		}
		return fmt.Sprintf("On moving to the promotion zone, %s %s become %s.", one(pawns), must[rule.MandatoryPawn], one(choices))
	}))
	var turned, limits []string
	for kind := range v.kinds.All {
		piece := &v.def.Pieces[kind]
		if into := turnsInto(v.def, kind); into != definition.NoKind {
			turned = append(turned, one(piece.Name)+" then moves as "+one(v.def.Pieces[into].Name))
		}
		if piece.Limit > 0 {
			limits = append(limits, fmt.Sprintf("%s %d", piece.Name, piece.Limit))
		}
	}
	l.sayIf(turned != nil, "A move into, within or out of the promotion zone %s promote these pieces: %s.", must[rule.MandatoryPiece], say.List(turned, "and"))
	if l = append(l, v.told(aboutPromotion)...); l != nil {
		l.say("The promotion zone is %s.", v.placeWords(rule.Region))
		l.sayIf(limits != nil, "A side may not promote to a piece of which it already has so many: %s.", say.List(limits, "and"))
	}
	return l
}

func (v *variant) drawRules() []string {
	var l lesson
	rule := &v.def.Draws
	progress := append([]string{"capture"}, v.progress...)
	if promotionTargets(v.def).Any() {
		progress = append(progress, "promotion")
	}
	if movers := v.kindWords(rule.MoveRuleKinds[core.White].Or(rule.MoveRuleKinds[core.Black])); movers != "" {
		progress = append(progress, "advance of "+one(movers))
	}
	claimsMoves, claimsFolds := rule.MoveRule == core.FIDEHistory.MoveLimit, rule.Folds == core.FIDEHistory.Repetitions && rule.FoldResult == definition.Draw
	l.sayIf(claimsMoves, "After 50 moves with no %s a player may claim a draw, and after 75 the game is drawn.", say.List(progress, "or"))
	l.sayIf(!claimsMoves && rule.MoveRule > 0, "After %d moves with no %s the game is drawn.", rule.MoveRule, say.List(progress, "or"))
	result := "the game is drawn"
	if rule.FoldResult != definition.Draw {
		result = map[bool]string{true: v.Template.Side(core.White) + " ", false: "the side to move "}[rule.FoldAbsolute] + verbs[rule.FoldResult]
	}
	l.sayIf(claimsFolds, "When a position occurs three times a player may claim a draw, and at five the game is drawn.")
	l.sayIf(!claimsFolds && rule.Folds > 0, "When a position occurs %d times, %s.", max(rule.Folds, 2), result)
	l.sayIf(rule.PerpetualCheckIllegal && rule.Folds > 0, "But a side that brings that repetition about by giving check with every move loses.")
	return l
}
