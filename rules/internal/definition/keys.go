package definition

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// commonKeys returns the keys of every game, in the order in which they take effect: pieces before
// the keys that use their letters, and a general key before a particular one.
func commonKeys() []group {
	var groups []group
	for kind := Pawn; kind < AnyKind; kind++ {
		groups = append(groups, kind.keys)
	}
	return append(groups, boardKeys, olderKeys, pawnKeys, promotionKeys, castlingKeys, endingKeys, descriptionKeys)
}

// Key returns the key that declares a piece of the kind.
func (k Kind) Key() string { return kinds[k].key }

// RegionKey returns the key of where a side's pieces of the kind may stand.
func (k Kind) RegionKey(c core.Color) string {
	return "mobilityRegion" + c.String() + strings.ToUpper(k.Key()[:1]) + k.Key()[1:]
}

func (k Kind) keys(d *Definition) []Key {
	region := &d.Pieces[k].Region
	return []Key{
		custom(k.Key(), func(d *Definition, value string) error { return d.declare(k, value) }),
		One(k.RegionKey(core.White), ReadRegion, &region[core.White]),
		One(k.RegionKey(core.Black), ReadRegion, &region[core.Black]),
	}
}

func boardKeys(d *Definition) []Key {
	return []Key{
		One("soldierPromotionRank", readRank, &d.SoldierPromotionRank),
		One("maxFile", counted(readFile), &d.Files),
		One("maxRank", counted(readRank), &d.Ranks),
		One("startFen", readStart, &d.Start),
	}
}

func pawnKeys(d *Definition) []Key {
	return []Key{
		custom("pawnTypes", func(d *Definition, value string) error {
			err := d.setPromotionPawns(value, colors)
			d.EnPassantKinds, d.Draws.MoveRuleKinds = d.Promotion.Pawns, d.Promotion.Pawns
			return err
		}),
		One("doubleStep", ReadBool, &d.DoubleStep),
		Sided("doubleStepRegion", ReadRegion, &d.DoubleStepRegion),
		Sided("enPassantRegion", ReadRegion, &d.EnPassantRegion),
		Sided("enPassantTypes", readKinds, &d.EnPassantKinds),
	}
}

func promotionKeys(d *Definition) []Key {
	return []Key{
		Sided("promotionRegion", ReadRegion, &d.Promotion.Region),
		{"promotionPawnTypes", true, false, (*Definition).setPromotionPawns},
		{"promotionPieceTypes", true, false, (*Definition).setChoices},
		byPiece("promotionLimit", ReadCount, func(p *Piece) *int { return &p.Limit }),
		byPiece("promotedPieceType", ReadKind, func(p *Piece) *Kind { return &p.PromotesTo }),
		One("mandatoryPawnPromotion", ReadBool, &d.Promotion.MandatoryPawn),
		One("mandatoryPiecePromotion", ReadBool, &d.Promotion.MandatoryPiece),
		One("immobilityIllegal", ReadBool, &d.Promotion.ImmobilityIllegal),
	}
}

func castlingKeys(d *Definition) []Key {
	return []Key{
		One("castling", ReadBool, &d.Castling.Allowed),
		One("castlingRank", readRank, &d.Castling.Rank),
		One("castlingKingFile", readFile, &d.Castling.KingFile),
		One("castlingKingsideFile", readFile, &d.Castling.KingTo[0]),
		One("castlingRookKingsideFile", readFile, &d.Castling.RookFile[0]),
		One("castlingQueensideFile", readFile, &d.Castling.KingTo[1]),
		One("castlingRookQueensideFile", readFile, &d.Castling.RookFile[1]),
		Sided("castlingKingPiece", ReadKind, &d.Castling.King),
		Sided("castlingRookPieces", readKinds, &d.Castling.Rooks),
	}
}

func endingKeys(d *Definition) []Key {
	return []Key{
		One("checkmateValue", readResult, &d.Checkmate),
		One("stalemateValue", readResult, &d.Stalemate),
		One("nMoveRule", ReadCount, &d.Draws.MoveRule),
		Sided("nMoveRuleTypes", readKinds, &d.Draws.MoveRuleKinds),
		One("nFoldRule", ReadCount, &d.Draws.Folds),
		One("nFoldValue", readResult, &d.Draws.FoldResult),
		One("nFoldValueAbsolute", ReadBool, &d.Draws.FoldAbsolute),
		{"chasingRule", false, true, func(d *Definition, value string, _ []core.Color) (err error) {
			d.Draws.Chasing, err = ReadSwitch("axf")(d, value)
			d.Draws.PerpetualCheckIllegal = d.Draws.PerpetualCheckIllegal || d.Draws.Chasing
			return err
		}},
		One("perpetualCheckIllegal", ReadBool, &d.Draws.PerpetualCheckIllegal),
	}
}

func descriptionKeys(d *Definition) []Key {
	keys := []Key{
		One("title", readProse(maxTitle), &d.Title),
		One("summary", readProse(maxSummary), &d.Summary),
		custom("pieceNames", (*Definition).namePieces),
		custom("variantTemplate", func(d *Definition, value string) error {
			d.Template = core.Template(strings.ToLower(value))
			return nil
		}),
	}
	// These tell other programs how to draw a game or weigh its pieces.
	for _, name := range []string{"pieceToCharTable", "pocketSize", "pieceValueMg", "pieceValueEg"} {
		keys = append(keys, custom(name, func(*Definition, string) error { return nil }))
	}
	return keys
}
