package rules

import (
	"errors"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// ErrInvalidReceipt is wrapped by the error for pieces that [Game.Receive] cannot take.
var ErrInvalidReceipt = errors.New("invalid receipt")

// Receive puts pieces from the other board of two into the hands: each a [Move.ToPartner], whose case says whose it is.
//
// No list of moves can tell of that, so the game starts afresh from the new position, with no history.
// A game that an event or its history has ended stays as it is, and so does any after an error.
func (g *Game) Receive(pieces ...string) error {
	def := g.variant.def
	if len(pieces) == 0 {
		return nil
	}
	if !def.TwoBoards {
		return fmt.Errorf("%w: %s is not played on two boards, so no piece arrives", ErrInvalidReceipt, def.ID)
	}
	spare := g.line[g.plies+1].Position
	g.now().CopyTo(spare)
	for _, text := range pieces {
		piece, err := def.ParsePiece(strings.TrimSpace(text))
		if err == nil {
			err = spare.(core.Partnered).Receive(piece)
		}
		if err != nil {
			return fmt.Errorf("%w: %s: %w", ErrInvalidReceipt, core.Quote(text), err)
		}
	}
	if !g.closed() {
		g.restart()
	}
	return nil
}
