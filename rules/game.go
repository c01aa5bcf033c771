package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Game is a start position and the moves played from it. Make one with [Variant.NewGame].
//
// It is not safe for concurrent use, even by methods that only read.
type Game struct {
	variant *Variant

	// positions[n] stands after n moves. Those beyond the current one are spare, and there is always one.
	positions []core.Position
	current   core.Position
	played    []ply
	repeats   repetitions
	warnings  []core.Warning
	playOn    bool
	event     core.Ending // an ending off the board

	// Scratch space, which keeps the lean path from allocating.
	intent core.Intent
	moves  []core.Action
	text   []byte
}

// Room for the moves and the text of most positions.
const usualMoves, usualText = 128, 128

// ply is a move that has been played.
type ply struct {
	action core.Action
	// anchor is the number of moves after which the last irreversible one, perhaps this, had been played.
	anchor int
}

// ErrInvalidPosition is wrapped by the error for a position that cannot be read or played.
var ErrInvalidPosition = errors.New("invalid position")

// Warning tells of something in a start position that was mended.
type Warning struct {
	Code    WarningCode
	Message string
}

// WarningCode names a kind of [Warning].
type WarningCode string

// The kinds of warning.
const (
	WarningFieldsAssumed    WarningCode = core.FieldsAssumed    // the FEN stopped short
	WarningRightsDropped    WarningCode = core.RightsDropped    // a right's pieces are not at home
	WarningEnPassantDropped WarningCode = core.EnPassantDropped // no pawn can have just passed that square
)

// NewGame starts a game from a position: FEN, or the variant's extension of it.
// The empty position is the variant's start.
func (v *Variant) NewGame(position string) (*Game, error) {
	g := &Game{
		variant:   v,
		positions: v.def.NewPositions(4),
		moves:     make([]core.Action, 0, usualMoves),
		text:      make([]byte, 0, usualText),
	}
	if err := g.Reset(position); err != nil {
		return nil, err
	}
	return g, nil
}

// Reset starts the game again from a position, reusing its memory and keeping
// the setting of [Game.SetPlayOn]. On an error the game stays as it was.
func (g *Game) Reset(position string) error {
	spare := g.Plies() + 1
	warnings, err := g.positions[spare].Parse(position)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidPosition, err)
	}
	g.positions[0], g.positions[spare] = g.positions[spare], g.positions[0]
	g.current, g.played, g.warnings = g.positions[0], g.played[:0], warnings
	g.repeats, g.event = repetitions{}, core.Ending{}
	return nil
}

// SetPlayOn says whether moves are still listed and accepted after an automatic
// draw, as analysis boards and old games need. While the draw holds it is still the outcome.
func (g *Game) SetPlayOn(on bool) { g.playOn = on }

// Variant returns the rules by which the game is played.
func (g *Game) Variant() *Variant { return g.variant }

// Plies returns how many moves have been played from the start position. Each side's turn, and each action in football, is one.
func (g *Game) Plies() int { return len(g.played) }

// Turn returns the side that acts next.
func (g *Game) Turn() Color { return colors[g.current.Turn()] }

// Position returns the current position, in canonical form.
func (g *Game) Position() string { return g.positionAfter(g.Plies()) }

// StartPosition returns the position from which the game began, in canonical form.
func (g *Game) StartPosition() string { return g.positionAfter(0) }

// History returns the moves played from the start position, in UCI.
func (g *Game) History() []string { return g.movesAfter(0) }

// Resume returns the shortest game that is judged like this one from here on: the
// position after the last move that can never be undone, and the moves since, in UCI.
// It does not carry an ending made by [Game.End].
func (g *Game) Resume() (position string, moves []string) {
	return g.positionAfter(g.anchor()), g.movesAfter(g.anchor())
}

// Warnings returns what was mended in the start position.
func (g *Game) Warnings() []Warning {
	var warnings []Warning
	for _, w := range g.warnings {
		warnings = append(warnings, Warning{WarningCode(w.Code), w.Message})
	}
	return warnings
}

// MoveLabel returns what a score sheet writes before the next move: "31." for
// White and "31..." for Black. In football each action has its own number.
func (g *Game) MoveLabel() string {
	switch number := g.current.Details().MoveNumber; {
	case number == 0:
		return strconv.Itoa(g.Plies()+1) + "."
	case g.current.Turn() == core.White:
		return strconv.Itoa(number) + "."
	default:
		return strconv.Itoa(number) + "..."
	}
}

// Undo takes back the last move, and any ending made by [Game.End] since. It reports whether there was a move.
func (g *Game) Undo() bool {
	last := g.Plies()
	if last == 0 {
		return false
	}
	g.repeats.forget(g.positions[:last+1])
	g.current, g.played, g.event = g.positions[last-1], g.played[:last-1], core.Ending{}
	return true
}

// advance plays a legal move.
func (g *Game) advance(a core.Action) {
	count := g.Plies() + 1
	g.reserve(count + 1)
	next, anchor := g.positions[count], g.anchor()
	g.current.Play(a, next)
	if a == core.PassAction || !g.current.Reversible(next) {
		anchor = count
	}
	g.current, g.played = next, append(g.played, ply{a, anchor})
}

// reserve makes room for the position after a number of moves.
func (g *Game) reserve(plies int) {
	for len(g.positions) <= plies {
		g.positions = append(g.positions, g.variant.def.NewPositions(len(g.positions))...)
	}
}

// anchor returns the number of moves before the first position that could still be repeated.
func (g *Game) anchor() int {
	if len(g.played) == 0 {
		return 0
	}
	return g.played[len(g.played)-1].anchor
}

func (g *Game) positionAfter(plies int) string {
	g.text = g.positions[plies].AppendText(g.text[:0])
	return string(g.text)
}

func (g *Game) movesAfter(plies int) []string {
	if plies == g.Plies() {
		return nil
	}
	g.text = g.text[:0]
	for _, p := range g.played[plies:] {
		g.text = append(notation.AppendUCI(g.text, p.action, g.variant.def), ' ')
	}
	return strings.Fields(string(g.text))
}
