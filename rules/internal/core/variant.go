package core

import "fmt"

// Variant describes a game, and makes its positions.
type Variant struct {
	ID      string
	Name    string
	Aliases []string
	Summary string
	Rules   []string

	Size
	Start   string
	Pieces  [King + 1]PieceInfo // by role; a role that the game lacks has no name
	Regions []Region

	HasHands        bool
	HasBall         bool
	HasPasses       bool // passing is a move of the game, not a null move
	CastlesOntoRook bool // UCI writes castling as king takes own rook

	// NewPositions returns blank positions that share one allocation.
	NewPositions func(count int) []Position
}

// PieceInfo describes a piece. Moves is also the sentence that refuses any other move.
type PieceInfo struct{ Name, Moves string }

// Region is a part of the board that has a meaning, and is worth drawing.
type Region struct {
	Name    string
	Squares []Square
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

// RoleName returns what this game calls a role.
func (v *Variant) RoleName(role Role) string {
	if name := v.Pieces[role].Name; name != "" {
		return name
	}
	return [...]string{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"}[role]
}

// Describe names the piece on a square, as in "bishop on b4".
func (v *Variant) Describe(p Position, square Square) string {
	return v.RoleName(p.PieceAt(square).Role()) + " on " + square.String()
}

// Sources returns the squares of the acting side's pieces that a leg could mean.
func (v *Variant) Sources(p Position, leg Leg) []Square {
	var sources []Square
	for square := range v.Squares {
		if piece := p.PieceAt(square); piece != NoPiece && piece.Color() == p.Turn() && leg.Names(piece.Role(), square) {
			sources = append(sources, square)
		}
	}
	return sources
}

// RefuseMissing refuses a leg that has no sources.
func (v *Variant) RefuseMissing(p Position, leg Leg) Refusal {
	where := "the board"
	switch from, named := leg.From(); {
	case named:
		where = from.String()
	case leg.File != Any:
		where = fmt.Sprintf("the %c-file", 'a'+leg.File)
	case leg.Rank != Any:
		where = fmt.Sprintf("rank %d", leg.Rank+1)
	}
	return Refuse(NoSuchPiece, "%s has no %s on %s.", p.Turn(), v.RoleName(leg.Mover()), where)
}

// RefuseBlocked refuses a move for the piece that stands in its way.
func (v *Variant) RefuseBlocked(p Position, blocker Square) Refusal {
	return Refuse(PathBlocked, "The %s is in the way.", v.Describe(p, blocker)).At(blocker)
}

// RefuseOccupied refuses a move for the piece on its destination, and gives the rule that bars it.
func (v *Variant) RefuseOccupied(p Position, square Square, rule string) Refusal {
	piece := p.PieceAt(square)
	return Refuse(Occupied, "%s's %s stands on %s, and %s.", piece.Color(), v.RoleName(piece.Role()), square, rule).At(square)
}

// RefuseNotInHand refuses to drop a piece that the acting side does not hold.
func (v *Variant) RefuseNotInHand(p Position, role Role) Refusal {
	return Refuse(NotInHand, "%s has no %s in hand.", p.Turn(), v.RoleName(role))
}
