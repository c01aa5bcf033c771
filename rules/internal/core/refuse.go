package core

import "github.com/arbiter/arbiter/rules/internal/say"

// RefuseMissing refuses a leg that has no sources.
func (v *Variant) RefuseMissing(p Position, leg Leg) Refusal {
	piece := v.RoleName(leg.Mover())
	switch from, named := leg.From(); {
	case named && leg.Mover() == NoRole:
		return Refuse(NoSuchPiece, say.EmptySquare, p.Turn(), from)
	case named:
		return Refuse(NoSuchPiece, say.MissingOnSquare, p.Turn(), piece, from)
	case leg.File != Any:
		return Refuse(NoSuchPiece, say.MissingOnFile, p.Turn(), piece, string('a'+rune(leg.File)))
	case leg.Rank != Any:
		return Refuse(NoSuchPiece, say.MissingOnRank, p.Turn(), piece, int(leg.Rank)+1)
	}
	return Refuse(NoSuchPiece, say.MissingOnBoard, p.Turn(), piece)
}

// RefusePattern refuses a move that a role does not make, by telling how it moves.
func (v *Variant) RefusePattern(role Role) Refusal {
	return Refuse(IllegalPattern, v.Pieces[role].Pattern)
}

// RefuseBlocked refuses a move for the piece that stands in its way.
func (v *Variant) RefuseBlocked(p Position, blocker Square) Refusal {
	return Refuse(PathBlocked, say.Blocked, v.NameAt(p, blocker), blocker).At(blocker)
}

// RefuseOccupied refuses a move for the piece on its destination. The sentence takes its color, name and square.
func (v *Variant) RefuseOccupied(p Position, square Square, key say.Key) Refusal {
	if p.PieceAt(square) == NoPiece {
		return Refuse(Occupied, say.Blocked, v.Wall.Name, square).At(square)
	}
	return Refuse(Occupied, key, p.PieceAt(square).Color(), v.NameAt(p, square), square).At(square)
}

// RefuseNotInHand refuses to drop a piece that the acting side does not hold.
func (v *Variant) RefuseNotInHand(p Position, role Role) Refusal {
	return Refuse(NotInHand, say.MissingInHand, p.Turn(), v.RoleName(role))
}

// NameAt returns the name of what stands on a square. What is no piece is a wall.
func (v *Variant) NameAt(p Position, square Square) string {
	if p.PieceAt(square) == NoPiece && v.Wall.Name != "" {
		return v.Wall.Name
	}
	return v.RoleName(p.PieceAt(square).Role())
}

// Attackers returns the value of an argument that lists the pieces on some squares.
func (v *Variant) Attackers(p Position, squares []Square) string {
	items := make([]string, len(squares))
	for i, square := range squares {
		items[i] = v.NameAt(p, square) + "@" + square.String()
	}
	return join(items)
}
