package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/findings"
	"github.com/arbiter/arbiter/rules"
)

func newWinnableCommand() *cobra.Command {
	var (
		from         gameFlags
		color        string
		maxPositions int
	)
	cmd := &cobra.Command{
		Use:   "winnable [MOVE]...",
		Short: "Say who can still win, and how",
		Long: "Winnable says whether a side can win by any series of legal moves, with both players helping.\n" +
			"The answer is winnable, with a line that shows it; unwinnable, which is proved; or\n" +
			"undetermined, if the search ran out of positions first. Each of them exits 0.",
		Example: "  arbiter winnable --color black e4 e5\n" +
			"  arbiter winnable --position '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 40'",
		RunE: func(cmd *cobra.Command, args []string) error {
			if maxPositions < 0 {
				return errors.New("--max-positions must not be negative")
			}
			game, err := from.load(cmd, args)
			if err != nil {
				return err
			}
			sides, err := sidesNamed(game.Variant(), color)
			if err != nil {
				return err
			}
			for _, side := range sides {
				analysis, err := game.Analyze(cmd.Context(), side, maxPositions)
				if err != nil {
					return err
				}
				if err := printAnalysis(cmd.OutOrStdout(), game, side, analysis); err != nil {
					return err
				}
			}
			return nil
		},
	}
	from.add(cmd.Flags())
	cmd.Flags().StringVar(&color, "color", "", "the `side` that is to win: white, black, or the game's own name such as sente (default each in turn)")
	cmd.Flags().IntVar(&maxPositions, "max-positions", rules.DefaultSearchPositions, "the most `positions` to search for a side")
	return cmd
}

func sidesNamed(variant *rules.Variant, name string) ([]rules.Color, error) {
	both := []rules.Color{rules.White, rules.Black}
	if name == "" {
		return both, nil
	}
	for _, side := range both {
		if strings.EqualFold(name, string(side)) || strings.EqualFold(name, variant.SideName(side)) {
			return []rules.Color{side}, nil
		}
	}
	choice := strings.ToLower(variant.SideName(rules.White) + " or " + variant.SideName(rules.Black))
	return nil, fmt.Errorf("--color must be %s, not %q", choice, name)
}

// printAnalysis prints the answer, and under it any line, as a score sheet has it and in UCI.
func printAnalysis(w io.Writer, game *rules.Game, side rules.Color, analysis rules.Analysis) error {
	text := fmt.Sprintf("%s: %s (%s searched)\n", nameSide(game, side), analysis.Winnability, findings.Counted(analysis.Positions, "position", "positions"))
	if len(analysis.Moves) > 0 {
		score, err := scoreOf(game.Clone(), analysis.Moves)
		if err != nil {
			return err
		}
		text += fmt.Sprintf("  %s\n  %s\n", score, strings.Join(analysis.Moves, " "))
	}
	_, err := io.WriteString(w, text)
	return err
}

// scoreOf plays a line, and returns it numbered, in SAN or the chosen notation.
func scoreOf(game *rules.Game, line []string) (string, error) {
	game.SetPlayOn(true) // The search knows no counters.
	var words []string
	notation := game.Notation()
	for i, uci := range line {
		if i == 0 || game.Turn() == rules.White {
			words = append(words, game.MoveLabel())
		}
		// The line is in UCI, whatever the notation.
		if err := errors.Join(game.SetNotation(""), game.Push(uci), game.SetNotation(notation)); err != nil {
			return "", err
		}
		move, _ := game.LastMove()
		words = append(words, cmp.Or(move.Text, move.SAN))
	}
	return strings.Join(words, " "), nil
}
