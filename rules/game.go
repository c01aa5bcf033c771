package rules

import (
	"errors"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Game is a start position and the moves played from it. Make one with [Variant.NewGame].
//
// It is not safe for concurrent use, even by methods that only read.
type Game struct {
	variant *compiled
	referee referee
	readers notation.Readers
	chosen  *notation.Choice // nil if no notation is
	playSAN core.SANPlayer   // nil if the engine has no such short cut

	line     []moment // line[n] stands after n moves. Those past the current one are spare, and there is always one.
	plies    int
	repeats  repetitions
	tallies  []tally // by moment, as far as they have been asked for
	warnings []core.Warning
	playOn   bool
	event    core.Ending // an ending off the board
	// secondBegan is set if the start was an SFEN in which the second player has the odd plies.
	secondBegan bool
	meter       *core.Meter // nil unless it is paced

	// Scratch space, which keeps the lean path from allocating.
	intent  core.Intent
	moves   []core.Action
	text    []byte
	squares []core.Square
}

// ErrInvalidPosition is wrapped by the error for a position that cannot be read or played.
var ErrInvalidPosition = errors.New("invalid position")

// Warning tells of something in a start position that was mended.
type Warning struct {
	Code    WarningCode
	Message string
	HoldsIn string // for rights that were dropped, the id of a built-in variant in which they hold
}

// WarningCode names a kind of [Warning].
type WarningCode string

// The kinds of warning.
const (
	WarningFieldsAssumed    WarningCode = core.FieldsAssumed    // the FEN stopped short
	WarningRightsDropped    WarningCode = core.RightsDropped    // a right's pieces are not at home
	WarningEnPassantDropped WarningCode = core.EnPassantDropped // no pawn can have just passed that square
)

// NewGame starts a game from a position: FEN, the variant's extension of it, or in shogi SFEN.
// The empty position is the variant's start.
func (v *Variant) NewGame(position string) (*Game, error) {
	g := v.play().blankGame(1)
	if err := g.Reset(position); err != nil {
		return nil, err
	}
	return g, nil
}

// Reset starts the game again from a position, reusing its memory and keeping
// its settings. On an error the game stays as it was.
func (g *Game) Reset(position string) error {
	warnings, err := g.readers.ReadPosition(position, g.line[g.plies+1].Position)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidPosition, err)
	}
	g.secondBegan = g.variant.def.Template == core.ShogiTemplate && notation.SecondPlayerBegan(position, g.chosen != nil)
	g.restart()
	g.warnings = warnings
	return nil
}

// restart makes the spare position after the current one the start.
func (g *Game) restart() {
	start, spare := &g.line[0], &g.line[g.plies+1]
	start.Position, spare.Position = spare.Position, start.Position
	start.digest, start.mayBeDrawn = 0, true
	start.judgeMaterial()
	g.plies, g.repeats, g.tallies, g.event = 0, repetitions{}, g.tallies[:0], core.Ending{}
	if g.meter != nil {
		g.attachMeter()
	}
}

// SetPlayOn says whether moves are still listed and accepted after an automatic draw or a
// win by repetition, as analysis boards and old games need. While that ending holds it is still the outcome.
func (g *Game) SetPlayOn(on bool) { g.playOn = on }

// Variant returns the rules by which the game is played.
func (g *Game) Variant() *Variant { return g.variant.Variant }

// Plies returns how many moves have been played from the start position. Each side's turn, and each action in football, is one.
func (g *Game) Plies() int { return g.plies }

// Turn returns the side that acts next.
func (g *Game) Turn() Color { return colors[g.now().Turn()] }

// Position returns the current position, in canonical form.
func (g *Game) Position() string { return g.positionAfter(g.plies) }

// StartPosition returns the position from which the game began, in canonical form.
func (g *Game) StartPosition() string { return g.positionAfter(0) }

// History returns the moves played from the start position, in UCI.
func (g *Game) History() []string { return g.movesAfter(0) }

// Warnings returns what was mended in the start position.
func (g *Game) Warnings() []Warning {
	var warnings []Warning
	for _, w := range g.warnings {
		warnings = append(warnings, Warning{WarningCode(w.Code), w.Message, w.HoldsIn})
	}
	return warnings
}

// MoveLabel returns what a score sheet writes before the next move: "31." for
// White and "31..." for Black. In football each action has its own number.
func (g *Game) MoveLabel() string { return string(g.AppendMoveLabel(make([]byte, 0, 16))) }

// Undo takes back the last move, and any ending made by [Game.End] since. It reports whether there was a move.
func (g *Game) Undo() bool {
	if g.plies == 0 {
		return false
	}
	g.repeats.forget(g.line[:g.plies+1])
	g.tallies = g.tallies[:min(len(g.tallies), g.plies)]
	g.plies, g.event = g.plies-1, core.Ending{}
	return true
}

func (g *Game) positionAfter(plies int) string {
	g.text = g.line[plies].AppendText(g.text[:0])
	return string(g.text)
}

func (g *Game) movesAfter(plies int) []string {
	if plies == g.plies {
		return nil
	}
	g.text = g.text[:0]
	for _, m := range g.line[plies+1 : g.plies+1] {
		g.text = append(notation.AppendUCI(g.text, m.Previous, g.variant.def), ' ')
	}
	return strings.Fields(string(g.text))
}
