package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/arbiter/arbiter/rules"
)

// maxPerftDepth is far past what can finish, and keeps a slip of the finger from filling the stack.
const maxPerftDepth = 64

func newPerftCommand() *cobra.Command {
	var (
		from   gameFlags
		depth  int
		divide bool
	)
	cmd := &cobra.Command{
		Use:     "perft --depth N [MOVE]...",
		Short:   "Count the legal sequences of N moves",
		Long:    "Perft counts the legal sequences of N moves with the service's own move generator, on one\nthread and with no cache. The count stands alone on the last line.",
		Example: "  arbiter perft --variant dragonfly --depth 5 --divide",
		RunE: func(cmd *cobra.Command, args []string) error {
			if depth < 0 || depth > maxPerftDepth {
				return fmt.Errorf("--depth must be from 0 to %d", maxPerftDepth)
			}
			game, err := from.load(cmd, args)
			if err != nil {
				return err
			}
			// Counting cannot be interrupted, so a signal leaves it behind.
			done := make(chan error, 1)
			go func() { done <- printPerft(cmd.OutOrStdout(), game, depth, divide) }()
			select {
			case err := <-done:
				return err
			case <-cmd.Context().Done():
				return context.Cause(cmd.Context())
			}
		},
	}
	from.add(cmd.Flags())
	cmd.Flags().IntVar(&depth, "depth", 0, "how many `plies` to count (required)")
	cmd.Flags().BoolVar(&divide, "divide", false, "first print the count under each move")
	cobra.CheckErr(cmd.MarkFlagRequired("depth"))
	return cmd
}

func printPerft(w io.Writer, game *rules.Game, depth int, divide bool) error {
	var total uint64
	if !divide || depth == 0 {
		total = game.Perft(depth)
	} else {
		game.SetPlayOn(true) // Perft knows no draws.
		for _, move := range game.LegalMoves() {
			if err := game.Push(playable(move)); err != nil {
				return err
			}
			count := game.Perft(depth - 1)
			game.Undo()
			total += count
			fmt.Fprintf(w, "%s: %d\n", playable(move), count)
		}
	}
	_, err := fmt.Fprintln(w, total)
	return err
}
