package definition

import (
	"slices"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// setter obeys one key.
type setter func(d *Definition, value string) error

// reader makes sense of a value. It needs the definition for the letters of its pieces.
type reader[T any] func(d *Definition, value string) (T, error)

type key struct {
	order int
	set   setter
}

// table holds the keys in the order in which they take effect: pieces before the
// keys that use their letters, and a general key before a particular one.
type table struct {
	names  []string
	byName map[string]key
}

// Keys returns the name of every key that is read.
func Keys() []string { return slices.Clone(keys().names) }

var keys = sync.OnceValue(func() *table {
	t := &table{byName: make(map[string]key)}
	t.addPieces()
	t.addOlderSpellings()
	t.addBoard()
	t.addPawns()
	t.addPromotion()
	t.addCastling()
	t.addDrops()
	t.addEndings()
	t.addDraws()
	t.addDescription()
	return t
})

func (t *table) add(name string, set setter) {
	t.byName[name] = key{len(t.names), set}
	t.names = append(t.names, name)
}

// one adds a key that fills a field.
func one[T any](t *table, name string, read reader[T], field func(*Definition) *T) {
	t.add(name, func(d *Definition, text string) error {
		value, err := read(d, text)
		*field(d) = value
		return err
	})
}

// sided adds a key that fills a field for both sides, and the two that do so for one.
func sided[T any](t *table, name string, read reader[T], field func(*Definition) *[2]T) {
	one(t, name, func(d *Definition, text string) ([2]T, error) {
		value, err := read(d, text)
		return both(value), err
	}, field)
	for _, c := range colors {
		one(t, name+c.String(), read, func(d *Definition) *T { return &field(d)[c] })
	}
}

var colors = [...]core.Color{core.White, core.Black}

func (t *table) addPieces() {
	for kind := Pawn; kind < AnyKind; kind++ {
		name := kinds[kind].key
		t.add(name, func(d *Definition, value string) error { return d.declare(kind, value) })
		for _, c := range colors {
			one(t, "mobilityRegion"+c.String()+strings.ToUpper(name[:1])+name[1:], readRegion, func(d *Definition) *grid.Set { return &d.Pieces[kind].Region[c] })
		}
	}
	one(t, "soldierPromotionRank", readRank, func(d *Definition) *int { return &d.SoldierPromotionRank })
	one(t, "flyingGeneral", readBool, func(d *Definition) *bool { return &d.FlyingGeneral })
}

func (t *table) addOlderSpellings() {
	for _, c := range colors {
		side := strings.ToLower(c.String())
		one(t, side+"DropRegion", readRegion, func(d *Definition) *grid.Set { return &d.Drops.Region[c] })
		one(t, side+"Flag", readRegion, func(d *Definition) *grid.Set { return &d.Flag.Region[c] })
	}
}

func (t *table) addBoard() {
	one(t, "maxFile", counted(readFile), func(d *Definition) *int { return &d.Files })
	one(t, "maxRank", counted(readRank), func(d *Definition) *int { return &d.Ranks })
	one(t, "startFen", readStart, func(d *Definition) *string { return &d.Start })
}

func (t *table) addPawns() {
	t.add("pawnTypes", func(d *Definition, value string) error {
		err := d.setPromotionPawns(value, colors[:]...)
		d.EnPassantKinds, d.Draws.MoveRuleKinds = d.Promotion.Pawns, d.Promotion.Pawns
		return err
	})
	one(t, "doubleStep", readBool, func(d *Definition) *bool { return &d.DoubleStep })
	sided(t, "doubleStepRegion", readRegion, func(d *Definition) *[2]grid.Set { return &d.DoubleStepRegion })
	sided(t, "enPassantRegion", readRegion, func(d *Definition) *[2]grid.Set { return &d.EnPassantRegion })
	sided(t, "enPassantTypes", readKinds, func(d *Definition) *[2]Kinds { return &d.EnPassantKinds })
}

func (t *table) addPromotion() {
	sided(t, "promotionRegion", readRegion, func(d *Definition) *[2]grid.Set { return &d.Promotion.Region })
	t.add("promotionPawnTypes", func(d *Definition, value string) error { return d.setPromotionPawns(value, colors[:]...) })
	for _, c := range colors {
		t.add("promotionPawnTypes"+c.String(), func(d *Definition, value string) error { return d.setPromotionPawns(value, c) })
	}
	sided(t, "promotionPieceTypes", readKinds, func(d *Definition) *[2]Kinds { return &d.Promotion.Choices })
	t.add("promotionLimit", byPiece(readCount, func(p *Piece) *int { return &p.Limit }))
	t.add("promotedPieceType", byPiece(readKind, func(p *Piece) *Kind { return &p.PromotesTo }))
	one(t, "mandatoryPawnPromotion", readBool, func(d *Definition) *bool { return &d.Promotion.MandatoryPawn })
	one(t, "mandatoryPiecePromotion", readBool, func(d *Definition) *bool { return &d.Promotion.MandatoryPiece })
	one(t, "immobilityIllegal", readBool, func(d *Definition) *bool { return &d.Promotion.ImmobilityIllegal })
}

func (t *table) addCastling() {
	one(t, "castling", readBool, func(d *Definition) *bool { return &d.Castling.Allowed })
	one(t, "castlingRank", readRank, func(d *Definition) *int { return &d.Castling.Rank })
	one(t, "castlingKingFile", readFile, func(d *Definition) *int { return &d.Castling.KingFile })
	for wing, name := range [...]string{"KingsideFile", "QueensideFile"} {
		one(t, "castling"+name, readFile, func(d *Definition) *int { return &d.Castling.KingTo[wing] })
		one(t, "castlingRook"+name, readFile, func(d *Definition) *int { return &d.Castling.RookFile[wing] })
	}
	sided(t, "castlingKingPiece", readKind, func(d *Definition) *[2]Kind { return &d.Castling.King })
	sided(t, "castlingRookPieces", readKinds, func(d *Definition) *[2]Kinds { return &d.Castling.Rooks })
}

func (t *table) addDrops() {
	one(t, "pieceDrops", readBool, func(d *Definition) *bool { return &d.Drops.Allowed })
	one(t, "capturesToHand", readBool, func(d *Definition) *bool { return &d.Drops.CapturesToHand })
	one(t, "dropLoop", readBool, func(d *Definition) *bool { return &d.Drops.Loop })
	one(t, "dropChecks", readBool, func(d *Definition) *bool { return &d.Drops.Checks })
	sided(t, "dropRegion", readRegion, func(d *Definition) *[2]grid.Set { return &d.Drops.Region })
	one(t, "firstRankPawnDrops", readBool, func(d *Definition) *bool { return &d.Drops.FirstRankPawns })
	one(t, "promotionZonePawnDrops", readBool, func(d *Definition) *bool { return &d.Drops.PromotionZonePawns })
	one(t, "dropNoDoubled", readKind, func(d *Definition) *Kind { return &d.Drops.NoDoubled })
	one(t, "dropNoDoubledCount", readCount, func(d *Definition) *int { return &d.Drops.NoDoubledCount })
	one(t, "shogiPawnDropMateIllegal", readBool, func(d *Definition) *bool { return &d.Drops.PawnMateIllegal })
}

func (t *table) addEndings() {
	one(t, "checking", readBool, func(d *Definition) *bool { return &d.Checking })
	one(t, "mustCapture", readBool, func(d *Definition) *bool { return &d.MustCapture })
	one(t, "checkmateValue", readResult, func(d *Definition) *Result { return &d.Checkmate })
	one(t, "stalemateValue", readResult, func(d *Definition) *Result { return &d.Stalemate })
	one(t, "stalematePieceCount", readBool, func(d *Definition) *bool { return &d.StalematePieceCount })
	one(t, "checkCounting", readBool, func(d *Definition) *bool { return &d.CheckCounting })

	one(t, "extinctionValue", readResultOrNone, func(d *Definition) *Result { return &d.Extinction.Result })
	one(t, "extinctionPieceTypes", readKindsOrAny, func(d *Definition) *Kinds { return &d.Extinction.Kinds })
	one(t, "extinctionPieceCount", readCount, func(d *Definition) *int { return &d.Extinction.Count })
	one(t, "extinctionOpponentPieceCount", readCount, func(d *Definition) *int { return &d.Extinction.OpponentCount })
	one(t, "extinctionClaim", readBool, func(d *Definition) *bool { return &d.Extinction.Claim })
	one(t, "extinctionPseudoRoyal", readBool, func(d *Definition) *bool { return &d.Extinction.PseudoRoyal })
	one(t, "dupleCheck", readBool, func(d *Definition) *bool { return &d.Extinction.DupleCheck })

	sided(t, "flagPiece", readKindOrAny, func(d *Definition) *[2]Kind { return &d.Flag.Kind })
	sided(t, "flagRegion", readRegion, func(d *Definition) *[2]grid.Set { return &d.Flag.Region })
	one(t, "flagPieceCount", readCount, func(d *Definition) *int { return &d.Flag.Count })
	one(t, "flagMove", readBool, func(d *Definition) *bool { return &d.Flag.Move })
	one(t, "flagPieceSafe", readBool, func(d *Definition) *bool { return &d.Flag.Safe })
}

func (t *table) addDraws() {
	one(t, "nMoveRule", readCount, func(d *Definition) *int { return &d.Draws.MoveRule })
	sided(t, "nMoveRuleTypes", readKinds, func(d *Definition) *[2]Kinds { return &d.Draws.MoveRuleKinds })
	one(t, "nFoldRule", readCount, func(d *Definition) *int { return &d.Draws.Folds })
	one(t, "nFoldValue", readResult, func(d *Definition) *Result { return &d.Draws.FoldResult })
	one(t, "nFoldValueAbsolute", readBool, func(d *Definition) *bool { return &d.Draws.FoldAbsolute })
	one(t, "perpetualCheckIllegal", readBool, func(d *Definition) *bool { return &d.Draws.PerpetualCheckIllegal })
}

func (t *table) addDescription() {
	one(t, "title", readProse(maxTitle), func(d *Definition) *string { return &d.Title })
	one(t, "summary", readProse(maxSummary), func(d *Definition) *string { return &d.Summary })
	t.add("pieceNames", (*Definition).namePieces)
	// These tell other programs how to draw a game or weigh its pieces.
	for _, name := range []string{"variantTemplate", "pieceToCharTable", "pocketSize", "pieceValueMg", "pieceValueEg"} {
		t.add(name, func(*Definition, string) error { return nil })
	}
}
