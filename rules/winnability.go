package rules

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/winnable"
)

// Winnability says whether a side can win by any series of legal moves, with both players helping.
// Move counters and repetition are ignored in asking.
type Winnability string

// The three answers.
const (
	Winnable     Winnability = "winnable"     // a line shows it
	Unwinnable   Winnability = "unwinnable"   // it is proved that no line does
	Undetermined Winnability = "undetermined" // the effort ran out first
)

var winnabilities = [...]Winnability{winnable.Undetermined: Undetermined, winnable.Yes: Winnable, winnable.No: Unwinnable}

// DefaultSearchPositions is the effort of a [Game.Analyze] that is given none.
const DefaultSearchPositions = 100_000

// briefPositions is the effort spent at once on a resignation or timeout. It covers every ending of two pieces on 64 squares.
const briefPositions = 12_000

// Analysis is the answer of [Game.Analyze].
type Analysis struct {
	Winnability Winnability
	Moves       []string // if winnable, a line in UCI that ends in the win; it need not be the shortest
	Positions   int      // how many different positions were searched
}

// ErrInvalidSearch is wrapped by the error for a question that [Game.Analyze] cannot be asked.
var ErrInvalidSearch = errors.New("invalid search")

// Analyze says whether a side can still win from the current position, whatever event or automatic
// draw has ended the game. It searches at most maxPositions, or [DefaultSearchPositions] for 0, and
// stops sooner at about 100 MB. The same question always gets the same answer.
// If the context ends first, the error is the context's.
func (g *Game) Analyze(ctx context.Context, winner Color, maxPositions int) (Analysis, error) {
	side, ok := winner.side()
	switch {
	case !ok:
		return Analysis{}, fmt.Errorf("%w: the side that is to win must be white or black, not %s", ErrInvalidSearch, core.Quote(string(winner)))
	case maxPositions < 0:
		return Analysis{}, fmt.Errorf("%w: %d is no number of positions", ErrInvalidSearch, maxPositions)
	}
	result, err := g.question(side).Search(ctx, cmp.Or(maxPositions, DefaultSearchPositions))
	if err != nil {
		return Analysis{}, err
	}
	analysis := Analysis{Winnability: winnabilities[result.Answer], Positions: result.Positions}
	for _, a := range result.Line {
		g.text = notation.AppendUCI(g.text[:0], a, g.variant.def)
		analysis.Moves = append(analysis.Moves, string(g.text))
	}
	return analysis, nil
}

// CannotWin reports whether a quick proof shows that a side cannot win from the current position. It looks
// at material, and in standard chess and Chess960 at forced lines and locked pawns. False proves nothing.
func (g *Game) CannotWin(color Color) bool {
	side, ok := color.side()
	return ok && g.question(side).Refuted(g.moves)
}

// deadEnding returns the draw of a position that neither side can win. It is looked for only at the end of a history.
func (g *Game) deadEnding() core.Ending {
	switch now := g.now(); {
	case now.dead, !g.variant.def.UnderLaws && now.Dead(true):
		return core.Drawn(core.InsufficientMaterial)
	case g.variant.def.UnderLaws && winnable.Dead(now.Position):
		return core.Drawn(core.DeadPosition)
	}
	return core.Ending{}
}

// reviewForfeit turns a win by resignation or on time into a draw, if the winner could not have won on the board.
// Where an offence could have lost the game, a resignation stands.
func (g *Game) reviewForfeit(ctx context.Context, win core.Ending) (core.Ending, Winnability, error) {
	q, stands := g.question(win.Winner()), win.Termination == core.Resignation && g.referee.history.HasOffences()
	result, err := searchForfeit(ctx, q, q.Refutable() && !stands)
	switch {
	case err != nil:
		return core.Ending{}, "", err
	case result.Answer == winnable.No && stands:
		return win, "", nil
	case result.Answer == winnable.No:
		return core.Drawn(win.Termination), Unwinnable, nil
	}
	return win, winnabilities[result.Answer], nil
}

// searchForfeit answers as [Game.Analyze] does by default, if the result is at stake.
// A brief search nearly always does, and waits for nothing.
func searchForfeit(ctx context.Context, q winnable.Question, atStake bool) (winnable.Result, error) {
	result, err := q.Search(fair.Exempt(ctx), briefPositions)
	if err != nil || result.Answer != winnable.Undetermined || !atStake {
		return result, err
	}
	positions, err := fair.Admit(ctx, DefaultSearchPositions)
	if err != nil || positions <= briefPositions {
		return result, err
	}
	return q.Search(ctx, positions)
}

func (g *Game) question(winner core.Color) winnable.Question {
	return winnable.Question{Variant: g.variant.def, Position: g.now().Position, Winner: winner, Meter: g.meter}
}
