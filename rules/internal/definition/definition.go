// Package definition reads games in the variants.ini format into plain values. It knows what the keys say, and plays nothing.
package definition

import (
	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Definition is a game with all that it inherits. Arrays of two are by color, or by wing in Castling.
// Copying one is enough to change it, for what it shares is never written to.
type Definition struct {
	ID, Title, Summary string
	Parent             string
	Text               string // the section, tidied
	Template           core.Template

	core.Size
	Start string

	Pieces               [AnyKind]Piece
	SoldierPromotionRank int // from 0, and from the soldier's own side

	DoubleStep       bool
	DoubleStepRegion [2]grid.Set
	EnPassantRegion  [2]grid.Set // by the side that captures
	EnPassantKinds   [2]Kinds

	Promotion Promotion
	Castling  Castling

	Checkmate, Stalemate Result
	Draws                Draws

	Rules []Rule // those of its format, in their order, each with this game's settings
}

// Piece is what a definition says of one kind.
type Piece struct {
	Role         core.Role // its letter, or NoRole if the game lacks it
	Name         string
	PromotedName string // what it is called once it is written with a plus, if it has a name for that
	Moves        []betza.Term
	Region       [2]grid.Set // where it may stand; empty for anywhere
	PromotesTo   Kind
	Limit        int // a side that has so many may promote to no more; 0 for no limit
}

// Promotion is the keys of promotion, but for those that Piece holds.
type Promotion struct {
	Region                        [2]grid.Set
	Pawns                         [2]Kinds // the pieces that choose what to become
	MainPawn                      [2]Kind  // what such a piece goes to the hand as
	Choices                       [2]Kinds
	Declined                      [2]bool // the definition says that there are no choices
	MandatoryPawn, MandatoryPiece bool
	ImmobilityIllegal             bool
}

// Castling is the keys of castling. Files and the rank count from 0.
type Castling struct {
	Allowed        bool
	Rank, KingFile int
	KingTo         [2]int // kingside, then queenside
	RookFile       [2]int // from which the rook is looked for, inward
	King           [2]Kind
	Rooks          [2]Kinds
}

// Draws is the keys that judge a game's history.
type Draws struct {
	MoveRule              int
	MoveRuleKinds         [2]Kinds
	Folds                 int
	FoldResult            Result
	FoldAbsolute          bool
	PerpetualCheckIllegal bool
	Chasing               bool
}

// Result is what an ending means for the side that it befalls.
type Result uint8

// The results.
const (
	NoResult Result = iota
	Win
	Loss
	Draw
)

// For returns the ending in which a side has the result.
func (r Result) For(c core.Color, termination string) core.Ending {
	switch r {
	case Win:
		return core.Win(c, termination)
	case Loss:
		return core.Win(c.Other(), termination)
	}
	return core.Drawn(termination)
}

// Kinds returns the kinds that the game has.
func (d *Definition) Kinds() Kinds {
	var set Kinds
	for kind := range AnyKind {
		if d.Pieces[kind].Role != core.NoRole {
			set = set.With(kind)
		}
	}
	return set
}

// KindOf returns the kind that has a letter, or NoKind.
func (d *Definition) KindOf(role core.Role) Kind {
	for kind := Pawn; kind < AnyKind && role != core.NoRole; kind++ {
		if d.Pieces[kind].Role == role {
			return kind
		}
	}
	return NoKind
}

// blank returns what a section with no parent sets out from: chess without its pieces.
func blank(rules []Rule) Definition {
	return Definition{
		Rules:            rules,
		Size:             core.Size{Files: 8, Ranks: 8},
		Start:            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		DoubleStep:       true,
		DoubleStepRegion: [2]grid.Set{grid.Rank(1), grid.Rank(6)},
		EnPassantRegion:  Both(grid.Everywhere()),
		EnPassantKinds:   Both(Pawn.Set()),
		Promotion:        Promotion{Region: [2]grid.Set{grid.Rank(7), grid.Rank(0)}, Pawns: Both(Pawn.Set()), MainPawn: Both(Pawn), MandatoryPawn: true},
		Castling:         Castling{Allowed: true, KingFile: 4, KingTo: [2]int{6, 2}, RookFile: [2]int{grid.Files - 1, 0}, King: Both(King), Rooks: Both(Rook.Set())},
		Checkmate:        Loss,
		Stalemate:        Draw,
		Draws:            Draws{MoveRule: 50, MoveRuleKinds: Both(Pawn.Set()), Folds: 3, FoldResult: Draw},
	}
}

// Both returns a setting that is the same for both sides.
func Both[T any](value T) [2]T { return [2]T{value, value} }
