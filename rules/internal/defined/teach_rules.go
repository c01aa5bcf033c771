package defined

import (
	"fmt"
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

var verbs = [...]string{definition.Win: "wins", definition.Loss: "loses", definition.Draw: "draws"}

// aimRules tell how the game is won.
func (v *variant) aimRules() []string {
	var l lesson
	def, rule := v.def, &v.def.Extinction
	king, vital := v.kindWords(definition.King.Set()), v.kindWords(v.vitalKinds())
	pseudoRoyal, always := rule.PseudoRoyal && vital != "", rule.Count >= v.board.Count()
	l.sayIf(king != "", "No move may leave your own %s in check.", king)
	l.sayIf(pseudoRoyal && rule.Count == 0, "A side's only %s may not be left in check.", vital)
	l.sayIf(pseudoRoyal && rule.Count > 0 && !always, "No %s may be left in check while its side has at most %d of that kind.", vital, rule.Count+1)
	l.sayIf(pseudoRoyal && always, "No %s may be left in check.", vital)
	l.sayIf(pseudoRoyal && rule.DupleCheck, "With more of them, a side is in check when all are attacked at once.")
	l.sayIf(king != "" || pseudoRoyal, "A side that is checkmated %s.", verbs[def.Checkmate])
	l.sayIf(king == "" && !pseudoRoyal, "There is no check: any piece may be captured.")
	l.sayIf(!def.StalematePieceCount, "A side that has no move and is not in check %s.", verbs[def.Stalemate])
	l.sayIf(def.StalematePieceCount, "When a side has no move and is not in check, the side with fewer pieces %s. Equal numbers draw.", verbs[def.Stalemate])
	l.sayIf(def.CheckCounting, "Giving enough checks wins: %s.", bySide(func(c core.Color) string { return strconv.Itoa(int(v.start.checks[c])) }))
	if v.hasExtinction() {
		if rule.Kinds.Has(definition.AnyKind) {
			l.say("A side %s when the number of its pieces falls to %d.", verbs[rule.Result], rule.Count)
		}
		if kinds := v.kindWords(rule.Kinds.Without(definition.AnyKind)); kinds != "" {
			l.say("A side %s when its number of any one of these falls to %d: %s.", verbs[rule.Result], rule.Count, kinds)
		}
		l.sayIf(rule.OpponentCount > 0, "That holds only while its opponent has at least %d.", rule.OpponentCount)
		l.sayIf(rule.Claim, "If its opponent has just %d, it first gets one move in which to even the count.", rule.OpponentCount)
	}
	return append(l, v.flagRules()...)
}

func (v *variant) flagRules() []string {
	rule := &v.def.Flag
	l := lesson(eachSide(func(c core.Color) string {
		bearer := v.kindWords(rule.Kind[c].Set())
		if bearer == "" || !rule.Region[c].Meets(v.board) {
			return ""
		}
		return fmt.Sprintf("Bring %s to %s to win.", one(bearer), v.squareWords(rule.Region[c].And(v.board)))
	}))
	if l != nil {
		l.sayIf(rule.Count > 1, "That takes %d such pieces there at once.", rule.Count)
		l.sayIf(rule.Safe && !rule.Move, "It wins only once no capture could undo that.")
		l.sayIf(rule.Safe && rule.Move, "If a capture could undo that, the opponent first gets one more move.")
		l.sayIf(!rule.Safe && rule.Move, "The opponent first gets one more move.")
		l.sayIf(rule.Move && rule.Kind[core.White] == definition.King, "If with that move Black arrives too, the game is drawn.")
	}
	return l
}

// moveRules tell what a side must, may and may not do, beyond how its pieces move.
func (v *variant) moveRules() []string {
	var l lesson
	def, starters := v.def, definition.Kinds{}
	for kind := range v.kinds.All {
		if v.piece(kind, core.White).starts.Any() || v.piece(kind, core.Black).starts.Any() {
			starters = starters.With(kind)
		}
	}
	king := v.kindWords(definition.King.Set())
	l.sayIf(def.MustCapture, "A player who can capture must, and may choose among the captures.")
	l.sayIf(!def.Checking && king != "", "No move may give check.")
	l.sayIf(def.FlyingGeneral && king != "", "No %s may face the other along a file or rank with nothing between them.", king)
	l.sayIf(def.Promotion.ImmobilityIllegal, "A piece may not be left on a square from which it could never move.")
	l.sayIf(starters.Any(), "The double-step squares are %s.", v.placeWords(def.DoubleStepRegion))
	l = append(l, eachSide(func(c core.Color) string {
		captors, region := v.kindWords(def.EnPassantKinds[c].With(definition.Pawn)), def.EnPassantRegion[c].And(v.board)
		if !starters.Any() || captors == "" || !region.Any() {
			return ""
		}
		return fmt.Sprintf("Right after an enemy's double step, %s may capture it en passant, on %s that it passed over.", one(captors), v.squareWords(region))
	})...)
	return append(l, eachSide(v.castlingRule)...)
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
		king, one(rook), core.List(files, "or"), rook)
	if rule.King[c] == definition.King || v.def.Extinction.PseudoRoyal && v.def.Extinction.Kinds.Covers(rule.King[c]) {
		sentence += " It may not castle out of, through or into check."
	}
	return sentence
}

func (v *variant) promotionRules() []string {
	rule := &v.def.Promotion
	must := map[bool]string{true: "must", false: "may"}
	l := lesson(eachSide(func(c core.Color) string {
		pawns, choices := v.kindWords(rule.Pawns[c].With(definition.Pawn)), v.kindWords(rule.Choices[c])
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
	l.sayIf(turned != nil, "A move into, within or out of the promotion zone %s promote these pieces: %s.", must[rule.MandatoryPiece], core.List(turned, "and"))
	if l != nil {
		l.say("The promotion zone is %s.", v.placeWords(rule.Region))
		l.sayIf(limits != nil, "A side may not promote to a piece of which it already has so many: %s.", core.List(limits, "and"))
	}
	return l
}

func (v *variant) dropRules() []string {
	var l lesson
	rule := &v.def.Drops
	pawn, single := v.kindWords(definition.Pawn.Set()), v.kindWords(rule.NoDoubled.Set())
	l.sayIf(v.demotes(), "A captured piece goes to the captor's hand, and loses any promotion.")
	l.sayIf(rule.CapturesToHand && rule.Loop, "A captured piece goes to the captor's hand as the piece that it has become.")
	if !rule.Allowed {
		return l
	}
	l.say("Instead of moving, a player may drop a piece from hand on %s, if it is empty.", v.placeWords(rule.Region))
	l.sayIf(pawn != "" && !rule.FirstRankPawns, "No %s is dropped on its first rank.", pawn)
	l.sayIf(pawn != "" && !rule.PromotionZonePawns, "No %s is dropped in its promotion zone.", pawn)
	l.sayIf(single != "", "No %s is dropped on a file where its side already has %d.", single, rule.NoDoubledCount)
	l.sayIf(!rule.Checks, "A drop may not give check.")
	l.sayIf(rule.PawnMateIllegal && v.kinds.Has(definition.ShogiPawn), "No %s is dropped to give checkmate.", v.def.Pieces[definition.ShogiPawn].Name)
	return l
}

func (v *variant) drawRules() []string {
	var l lesson
	rule := &v.def.Draws
	progress := []string{"capture"}
	if v.def.Drops.Allowed {
		progress = append(progress, "drop")
	}
	if promotionTargets(v.def).Any() {
		progress = append(progress, "promotion")
	}
	if movers := v.kindWords(rule.MoveRuleKinds[core.White].Or(rule.MoveRuleKinds[core.Black])); movers != "" {
		progress = append(progress, "advance of "+one(movers))
	}
	claimsMoves, claimsFolds := rule.MoveRule == core.FIDEHistory.MoveLimit, rule.Folds == core.FIDEHistory.Repetitions && rule.FoldResult == definition.Draw
	l.sayIf(claimsMoves, "After 50 moves with no %s a player may claim a draw, and after 75 the game is drawn.", core.List(progress, "or"))
	l.sayIf(!claimsMoves && rule.MoveRule > 0, "After %d moves with no %s the game is drawn.", rule.MoveRule, core.List(progress, "or"))
	result := "the game is drawn"
	if rule.FoldResult != definition.Draw {
		result = map[bool]string{true: "White ", false: "the side to move "}[rule.FoldAbsolute] + verbs[rule.FoldResult]
	}
	l.sayIf(claimsFolds, "When a position occurs three times a player may claim a draw, and at five the game is drawn.")
	l.sayIf(!claimsFolds && rule.Folds > 0, "When a position occurs %d times, %s.", max(rule.Folds, 2), result)
	if rule.PerpetualCheckIllegal && rule.Folds > 0 {
		l.say("But a side that brings that repetition about by giving check with every move loses.")
		l.sayIf(v.def.FlyingGeneral, "Perpetual chasing, which xiangqi also forbids, is not judged.")
	}
	return l
}
