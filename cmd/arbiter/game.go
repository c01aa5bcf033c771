package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
	"github.com/arbiter/arbiter/rules"
)

// gameFlags describe the game that a command starts from.
type gameFlags struct {
	variant, position, notation string
	received                    []string
}

func (g *gameFlags) add(f *pflag.FlagSet) {
	f.StringVar(&g.variant, "variant", "standard", "the variant's `id`")
	f.StringVar(&g.position, "position", "", "the position as `FEN`, or the variant's extension of it (default the start position)")
	f.StringSliceVar(&g.received, "received", nil, "on one board of two, the `pieces` that join the hands after the moves, as in N,p")
	f.StringVar(&g.notation, "notation", "", "the `name` of a notation of the variant's own in which to read and write moves, such as usi or ucci")
}

// load sets up the game and plays the moves in args, each of which may hold several.
func (g *gameFlags) load(cmd *cobra.Command, args []string) (*rules.Game, error) {
	catalog, err := loadCatalog(cmd)
	if err != nil {
		return nil, err
	}
	variant, err := catalog.Lookup(g.variant)
	if err != nil {
		return nil, fmt.Errorf("--variant: %w", err)
	}
	game, err := variant.NewGame("")
	if err != nil {
		return nil, err
	}
	if err := game.SetNotation(g.notation); err != nil {
		return nil, fmt.Errorf("--notation: %w", err)
	}
	if err := game.Reset(g.position); err != nil {
		return nil, fmt.Errorf("--position: %w", err)
	}
	for _, warning := range game.Warnings() {
		fmt.Fprintln(cmd.ErrOrStderr(), "arbiter: warning:", terminal.Printable(warning.Message))
	}
	for _, move := range movesIn(strings.Join(args, " ")) {
		if err := game.Push(move); err != nil {
			return nil, fmt.Errorf("%s %s: %w", game.MoveLabel(), move, err)
		}
	}
	if err := game.Receive(g.received...); err != nil {
		return nil, fmt.Errorf("--received: %w", err)
	}
	return game, nil
}

var (
	// retakes closes the one space that stands within a move, as in 同　銀.
	retakes = strings.NewReplacer("同　", "同", "同 ", "同")
	// The dots of a moveNumber may stand apart from it, as in 1. ... e5.
	moveNumber = regexp.MustCompile(`^\d*[.…]+`)
	// A soldier's step in WXF, such as 15.4, is the one move that starts as a number does.
	soldierStep = regexp.MustCompile(`^\d\d\.\pN[+#!?]*$`)
)

// movesIn cuts a line into its moves, which may be numbered as on a score sheet.
func movesIn(line string) (moves []string) {
	for word := range strings.FieldsSeq(retakes.Replace(line)) {
		if !soldierStep.MatchString(word) {
			word = moveNumber.ReplaceAllString(word, "")
		}
		if word != "" {
			moves = append(moves, word)
		}
	}
	return moves
}

// playable returns a move as its game reads it: under ucci, its UCI is another move.
func playable(move rules.Move) string { return cmp.Or(move.Text, move.UCI) }

// nameSide uses the game's own name only under a notation, for scripts read white and black in the output without one.
func nameSide(game *rules.Game, side rules.Color) string {
	if game.Notation() == "" {
		return string(side)
	}
	return strings.ToLower(game.Variant().SideName(side))
}
