package football

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// validate refuses a position that contradicts its phase.
func (p *Position) validate() error {
	return cmp.Or(p.validateSquares(), p.validateHands(), p.validateBall())
}

func (p *Position) validateSquares() error {
	for square := range pitch.Squares {
		piece := p.board[square]
		var fault string
		switch {
		case piece == core.NoPiece:
			continue
		case !mayStand(piece, square):
			fault = "is in a box, where only that side's king may stand"
		case p.phase > center || mayStart(piece, square):
			continue
		case !inHalf(piece.Color(), square):
			fault = "is outside its half before the kick-off"
		default:
			fault = "is outside his box before the kick-off"
		}
		return fmt.Errorf("%s's %s %s", piece.Color(), variant.Describe(p, square), fault)
	}
	return nil
}

func (p *Position) validateHands() error {
	acting, waiting := &p.teams[p.turn], &p.teams[p.turn.Other()]
	switch {
	case p.phase != setup && (!acting.placed() || !waiting.placed()):
		return fmt.Errorf("a piece is still in hand in the phase %s", p.phase)
	case p.phase == setup && acting.placed():
		return fmt.Errorf("%s is to place a piece, but has none in hand", p.turn)
	case !waiting.placed() && *waiting != benched:
		return fmt.Errorf("%s is to place a piece, but %s's team is only partly placed", p.turn, p.turn.Other())
	}
	return nil
}

func (p *Position) validateBall() error {
	var fault string
	switch inPlay := p.ball != core.NoSquare; {
	case p.phase <= center && inPlay:
		fault = "there is no ball yet"
	case p.phase <= center:
		return nil
	case !inPlay:
		fault = "the ball is on a square"
	case p.holder() == core.NoPiece && inBox(p.ball):
		return fmt.Errorf("the ball lies loose in a box, on %s", p.ball)
	case p.phase == attack && p.holds(p.turn.Other()), p.phase == defend && p.holds(p.turn):
		fault = "the defender does not hold the ball"
	case p.phase.kicks() && !p.holds(p.turn):
		fault = "the side that acts holds the ball"
	case p.phase == kickoff && !slices.Contains(centerSquares, p.ball):
		fault = "the ball is in the center"
	default:
		return nil
	}
	return fmt.Errorf("the ball is %s with %s to act, but in the phase %s %s", cmp.Or(p.ball.String(), "-"), p.turn, p.phase, fault)
}
