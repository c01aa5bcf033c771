package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Game is a start position and the moves played from it. Make one with [Variant.NewGame].
//
// It is not safe for concurrent use, even by methods that only read.
type Game struct {
	variant *Variant
	referee referee

	line     []moment // line[n] stands after n moves. Those past the current one are spare, and there is always one.
	plies    int
	repeats  repetitions
	warnings []core.Warning
	playOn   bool
	event    core.Ending // an ending off the board

	// Scratch space, which keeps the lean path from allocating.
	intent  core.Intent
	moves   []core.Action
	text    []byte
	squares []core.Square
}

// moment is a position, with how the game came to it.
type moment struct {
	core.Position
	action core.Action // the move that led here
	anchor int         // the first moment that this one could repeat
	digest uint64      // of the position's Key, or 0 until it is needed
	dead   bool        // neither side can win
	// mayBeDrawn is clear when no automatic draw is even near, which spares most moves the look for one.
	mayBeDrawn bool
}

func (m *moment) judgeMaterial() { m.dead = m.CannotWin(core.White) && m.CannotWin(core.Black) }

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
	g := v.blankGame(1)
	if err := g.Reset(position); err != nil {
		return nil, err
	}
	return g, nil
}

// blankGame returns a game with room for the moment after a number of moves, and no position yet.
func (v *Variant) blankGame(plies int) *Game {
	def := v.definition()
	// Writing SAN lists the replies to a check while it holds the list of moves. A list that leaves too little room costs an allocation.
	g := &Game{variant: v, referee: newReferee(def), moves: make([]core.Action, 0, core.MaxMoves+2*usualMoves), text: make([]byte, 0, 128)}
	g.reserve(plies)
	return g
}

// Clone returns a game with the same history, setting and ending, which goes on without this one.
func (g *Game) Clone() *Game {
	clone := g.variant.blankGame(g.plies + 1)
	clone.plies, clone.warnings, clone.playOn, clone.event = g.plies, g.warnings, g.playOn, g.event
	clone.referee = g.referee
	for i, m := range g.line[:g.plies+1] {
		m.CopyTo(clone.line[i].Position)
		m.Position = clone.line[i].Position
		clone.line[i] = m
	}
	return clone
}

// Reset starts the game again from a position, reusing its memory and keeping
// the setting of [Game.SetPlayOn]. On an error the game stays as it was.
func (g *Game) Reset(position string) error {
	start, spare := &g.line[0], &g.line[g.plies+1]
	warnings, err := spare.Parse(position)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidPosition, err)
	}
	start.Position, spare.Position = spare.Position, start.Position
	start.digest, start.mayBeDrawn = 0, true
	start.judgeMaterial()
	g.plies, g.warnings, g.repeats, g.event = 0, warnings, repetitions{}, core.Ending{}
	return nil
}

// SetPlayOn says whether moves are still listed and accepted after an automatic
// draw, as analysis boards and old games need. While the draw holds it is still the outcome.
func (g *Game) SetPlayOn(on bool) { g.playOn = on }

// Variant returns the rules by which the game is played.
func (g *Game) Variant() *Variant { return g.variant }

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

// Resume returns the shortest game that is judged like this one from here on: the
// position after the last move that can never be undone, and the moves since, in UCI.
// It does not carry an ending made by [Game.End].
func (g *Game) Resume() (position string, moves []string) {
	return g.positionAfter(g.now().anchor), g.movesAfter(g.now().anchor)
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
func (g *Game) MoveLabel() string { return string(g.AppendMoveLabel(make([]byte, 0, 16))) }

// Undo takes back the last move, and any ending made by [Game.End] since. It reports whether there was a move.
func (g *Game) Undo() bool {
	if g.plies == 0 {
		return false
	}
	g.repeats.forget(g.line[:g.plies+1])
	g.plies, g.event = g.plies-1, core.Ending{}
	return true
}

func (g *Game) now() *moment { return &g.line[g.plies] }

// advance plays a legal move.
func (g *Game) advance(a core.Action) {
	if len(g.line) <= g.plies+2 {
		g.reserve(g.plies + 2)
	}
	before, after := g.now(), &g.line[g.plies+1]
	effect := before.Play(a, after.Position)
	g.plies++
	after.action, after.anchor, after.dead, after.digest = a, g.plies, before.dead, 0
	if effect.Reversible {
		after.anchor = before.anchor
	}
	if effect.ChangesMaterial {
		after.judgeMaterial()
	}
	after.mayBeDrawn = after.dead || g.referee.near(effect.DrawClock, g.plies-after.anchor)
}

// reserve makes room for the moment after a number of moves.
func (g *Game) reserve(plies int) {
	if len(g.line) <= plies {
		positions := g.variant.def.NewPositions(max(len(g.line), plies+1-len(g.line), 4))
		g.line = slices.Grow(g.line, len(positions))
		for _, p := range positions {
			g.line = append(g.line, moment{Position: p})
		}
	}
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
		g.text = append(notation.AppendUCI(g.text, m.action, g.variant.def), ' ')
	}
	return strings.Fields(string(g.text))
}
