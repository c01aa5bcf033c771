package core

import "fmt"

// Partnered is a Position of a game with TwoBoards.
type Partnered interface {
	// ToPartner returns the piece that a legal move sends to the other board, or NoPiece.
	ToPartner(a Action) Piece
	// Receive puts a piece of the game into its side's hand. After an error the position is of no use.
	Receive(piece Piece) error
}

// ParsePiece reads one piece of this game, as a position writes it.
func (v *Variant) ParsePiece(text string) (Piece, error) {
	if text != "" {
		if piece, rest, err := v.cutPiece(text); err == nil && rest == "" {
			return piece, nil
		}
	}
	return NoPiece, fmt.Errorf("it is not the letter of a piece of %s", v.ID)
}
