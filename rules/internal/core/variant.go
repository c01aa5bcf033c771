package core

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/say"
)

// Variant describes a game, and makes its positions.
type Variant struct {
	ID         string
	Name       string
	Aliases    []string
	Group      string
	Summary    string
	Rules      []string
	Definition string // in variants.ini, for a game that is given by one

	NativeNames []string // in the languages of its players

	Size
	Start     string
	Regions   []Region
	Diagonals []Square // those that its own board joins by diagonal lines
	HasRiver  bool

	Pieces     [RoleLimit]PieceInfo // by role; a role that the game lacks has no name
	Order      []Role               // in which pieces are listed and a hand is written, if it is not chess's
	Receivable []Role               // those that may arrive from the other board of two
	Synonyms   map[byte]Role        // further capital letters that are read for a role
	Unlettered Role                 // the pawn, which SAN writes without a letter, or NoRole if every piece has one
	Wall       PieceInfo            // what a * on the board is, if there may be one; it has Moves only if the game brings it
	Dialect    Dialect
	Template   Template

	History         HistoryRules
	Claims          Claims
	UnderLaws       bool // the FIDE Laws apply whole, so a dead position is a draw
	CountsChecks    bool
	CountsToDraw    bool // the en passant field may hold the limit of a count
	HasHands        bool
	HasBall         bool
	HasPasses       bool // passing is a move of the game, not a null move
	HasGates        bool // a move may bring a piece from hand to the square that it leaves
	HasDuck         bool // every move ends by placing the duck
	TurnsOver       bool // a piece may lose its plus, or be dropped with one
	PromotesInPlace bool // a pawn is promoted where it stands, or by the move of what it becomes
	TwoBoards       bool // pieces leave for another board and arrive from it, and a side with no move may wait. Its positions are Partnered
	CastlesOntoRook bool // UCI writes every castling as king takes own rook

	// NewPositions returns blank positions that share one allocation.
	NewPositions func(count int) []Position
}

// The headings under which games are listed.
const (
	GroupChess       = "Chess"
	GroupOld         = "Old games"
	GroupPieces      = "Other pieces"
	GroupPawns       = "Other pawns"
	GroupAims        = "Other aims"
	GroupDrops       = "Drops"
	GroupSmallBoards = "Small boards"
	GroupLargeBoards = "Large boards"
	GroupShogi       = "Shogi"
	GroupXiangqi     = "Xiangqi"
	GroupCustom      = "Custom"
)

// PieceInfo describes a piece.
type PieceInfo struct {
	Name    string
	Moves   string  // in a sentence, if Pattern does not say it
	Pattern say.Key // the sentence that tells how it moves, and so refuses any other move
	Kind    string  // the predefined piece of variants.ini that it is, in snake case, or ""
	MovesAs Role    // for a promoted role, the one whose moves and SAN letter it has
}

// Region is a part of the board that has a meaning, and is worth drawing.
type Region struct {
	Name    string
	Squares []Square
	IsGoal  bool // a traditional board frames it, for a race ends there
}

// Slab builds a Variant's NewPositions from a blank position.
func Slab[T any, P interface {
	*T
	Position
}](blank T) func(count int) []Position {
	return func(count int) []Position {
		slab, positions := make([]T, count), make([]Position, count)
		for i := range slab {
			slab[i] = blank
			positions[i] = P(&slab[i])
		}
		return positions
	}
}

// Has reports whether the game has a role.
func (v *Variant) Has(role Role) bool { return v.Pieces[role%RoleLimit].Name != "" }

// HasPromotedPieces reports whether any of the game's pieces is written with a plus.
func (v *Variant) HasPromotedPieces() bool {
	return slices.ContainsFunc(v.Pieces[Promoted:], func(piece PieceInfo) bool { return piece.Name != "" })
}

// PieceOf returns the piece of this game that a letter names, or NoPiece.
func (v *Variant) PieceOf(letter byte) Piece {
	piece := PieceOf(letter)
	if v.Has(piece.Role()) {
		return piece
	}
	return v.Synonyms[piece.Role().Letter()].Of(piece.Color())
}

var chessOrder = []Role{King, Queen, Rook, Bishop, Knight, Pawn}

// OrderedRoles returns roles in the order in which they are listed. The game may lack some of them.
func (v *Variant) OrderedRoles() []Role {
	if v.Order == nil {
		return chessOrder
	}
	return v.Order
}

// RoleName returns what this game calls a role, or what chess does if the game lacks it.
func (v *Variant) RoleName(role Role) string {
	switch {
	case v.Has(role):
		return v.Pieces[role].Name
	case role > King:
		return "piece"
	}
	return [...]string{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"}[role]
}

// MovesAs returns the role whose moves and SAN letter a role has, which is itself unless it is promoted.
func (v *Variant) MovesAs(role Role) Role {
	if role.IsPromoted() {
		return v.Pieces[role%RoleLimit].MovesAs
	}
	return role
}

// Describe names the piece on a square, as in "bishop on b4".
func (v *Variant) Describe(p Position, square Square) string {
	return v.NameAt(p, square) + " on " + square.String()
}
