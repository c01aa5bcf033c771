package core

import "slices"

// A Castler is a position that knows the ways of asking to castle in it.
type Castler interface {
	Position
	// MeansCastle reports whether an intent asks for a legal castling.
	MeansCastle(in *Intent, castle Action) bool
}

// KeepFitting returns those of some legal moves that an intent means, in their place. It means castling only if it fits nothing else.
func (v *Variant) KeepFitting(p Castler, in *Intent, moves []Action) []Action {
	leg := v.FirstLeg(in)
	found, castles := moves[:0], make([]Action, 0, 2)
	for _, a := range moves {
		switch {
		case a.Kind() == Castle || a.Kind() == CastleOntoRook:
			castles = append(castles, a)
		case a.To() == leg.To && v.fits(in, leg, a), a.Kind() == Pass && in.Form == FormPass:
			found = append(found, a)
		}
	}
	if len(found) > 1 {
		found = Prefer(found, func(a Action) bool { return a.Promotion() == in.Promotion && !a.Demotes() })
		// In a drop, and in shogi, a letter means its own piece before one that was promoted to move as it does.
		found = Prefer(found, func(a Action) bool {
			return (a.Kind() == Drop || v.Template == ShogiTemplate) && a.Role() == in.Mover()
		})
		return Prefer(found, func(a Action) bool { return (p.Captured(a) != NoPiece) == in.Captures })
	}
	if len(found) == 0 && in.Promotion == NoRole {
		for _, a := range castles {
			if p.MeansCastle(in, a) {
				found = append(found, a)
			}
		}
	}
	return found
}

func (v *Variant) fits(in *Intent, leg Leg, a Action) bool {
	// A piece that passes may be written as moving to its own square.
	return (in.Form == FormOf(a) || in.Form == FormMove && a.Kind() == Pass) && v.Names(leg, a.Role(), a.From()) && v.FitsPromotion(in.Promotion, a) &&
		(in.Form != FormCompound || in.Second.Fits(a.Second()))
}

// Prefer keeps only the moves that are better, if there are any.
func Prefer(moves []Action, better func(Action) bool) []Action {
	if !slices.ContainsFunc(moves, better) {
		return moves
	}
	return slices.DeleteFunc(moves, func(a Action) bool { return !better(a) })
}

// FirstLeg returns an intent's leg with the file that a pawn's move implies: with none written, and no capture sign, it is a push.
func (v *Variant) FirstLeg(in *Intent) Leg {
	leg := in.Leg
	if in.Form == FormMove && leg.File == Any && !in.Captures && leg.Mover() == v.Unlettered {
		leg.Role, leg.File = v.Unlettered, int8(leg.To.File())
	}
	return leg
}

// Names reports whether a leg could mean a piece of this role on this square. A promoted piece also answers to the letter of what it moves as.
func (v *Variant) Names(leg Leg, role Role, from Square) bool {
	return leg.Names(role, from) || role.IsPromoted() && leg.Names(v.MovesAs(role), from)
}

// FitsPromotion reports whether the promotion that a text asks for is the one that a move makes.
func (v *Variant) FitsPromotion(written Role, a Action) bool {
	played := a.Promotion()
	return written == played || written == Demoted && a.Demotes() || written == NoRole && played == v.Dialect.ImpliedPromotion ||
		played.IsPromoted() && (written == Promoted || written == v.MovesAs(played))
}

// Sources returns the squares of the acting side's pieces that a leg could mean.
func (v *Variant) Sources(p Position, leg Leg) []Square {
	var sources []Square
	for square := range v.Squares {
		if piece := p.PieceAt(square); piece != NoPiece && piece.Color() == p.Turn() && v.Names(leg, piece.Role(), square) {
			sources = append(sources, square)
		}
	}
	return sources
}
