package football

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// phase says which kind of action is next.
type phase uint8

const (
	setup phase = iota
	center
	kickoff
	attack
	defend
	kick
)

var phaseNames = [...]string{"setup", "center", "kickoff", "attack", "defend", "kick"}

func (ph phase) String() string { return phaseNames[ph] }

func (ph phase) kicks() bool { return ph == kickoff || ph == kick }

func (ph phase) allowsPass() bool { return ph >= attack }

// Position is a position of Football Chess.
type Position struct {
	board [squares]core.Piece
	teams [2]team
	goals [2]int32
	ball  core.Square
	turn  core.Color
	phase phase
}

// team gives the square of each role, or NoSquare for one in hand.
type team [core.King + 1]core.Square

var benched = team{core.Pawn: core.NoSquare, core.NoSquare, core.NoSquare, core.NoSquare, core.NoSquare, core.NoSquare}

// lineUp returns the empty pitch on which a side begins to place its team.
func lineUp(first core.Color, goals [2]int32) Position {
	return Position{teams: [2]team{benched, benched}, goals: goals, ball: core.NoSquare, turn: first}
}

func (t *team) placed() bool { return !slices.Contains(t[:], core.NoSquare) }

// holder returns the piece that holds the ball, or NoPiece if it is loose or out of play.
func (p *Position) holder() core.Piece {
	if p.ball == core.NoSquare {
		return core.NoPiece
	}
	return p.board[p.ball]
}

func (p *Position) holds(c core.Color) bool {
	return p.holder() != core.NoPiece && p.holder().Color() == c
}

func (p *Position) hands() (hands [2]core.Hand) {
	for _, c := range sides {
		for role := core.Pawn; role <= core.King; role++ {
			if p.teams[c][role] == core.NoSquare {
				hands[c][role] = 1
			}
		}
	}
	return hands
}

// CopyTo implements core.Position.
func (p *Position) CopyTo(dst core.Position) { *dst.(*Position) = *p }

// Turn implements core.Position.
func (p *Position) Turn() core.Color { return p.turn }

// PieceAt implements core.Position.
func (p *Position) PieceAt(s core.Square) core.Piece { return p.board[s] }

// Changed implements core.Position.
func (p *Position) Changed(dst []core.Square, next core.Position) []core.Square {
	for square, piece := range &next.(*Position).board {
		if piece != p.board[square] {
			dst = append(dst, core.Square(square))
		}
	}
	return dst
}

// Details implements core.Position.
func (p *Position) Details() core.Details {
	attacker := p.turn
	if p.phase == defend {
		attacker = p.turn.Other()
	}
	return core.Details{Hands: p.hands(), Match: core.Match{
		Phase:       p.phase.String(),
		Ball:        p.ball,
		Attacker:    attacker,
		HasAttacker: p.phase != setup,
		Goals:       [2]int{int(p.goals[core.White]), int(p.goals[core.Black])},
	}}
}

// MoveNumber implements core.Position: each action has its own number.
func (*Position) MoveNumber() int { return 0 }

// Checkers implements core.Position: there is no check.
func (*Position) Checkers() []core.Square { return nil }

// Captured implements core.Position: nothing is captured.
func (*Position) Captured(core.Action) core.Piece { return core.NoPiece }

// Ending implements core.Position: nothing on the pitch ends a match.
func (*Position) Ending([]core.Action) core.Ending { return core.Ending{} }

// CannotWin implements core.Position: either side can always score.
func (*Position) CannotWin(core.Color) bool { return false }

// Dead implements core.Position.
func (*Position) Dead(bool) bool { return false }

// DrawClock implements core.Position: no count of moves draws a match.
func (*Position) DrawClock() int32 { return 0 }

// Key implements core.Position. With no reversible move, no two keys are ever compared.
func (*Position) Key() core.Key { return core.Key{} }

// Digest implements core.Position.
func (*Position) Digest() uint64 { return 0 }
