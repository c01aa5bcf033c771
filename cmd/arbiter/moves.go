package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"github.com/arbiter/arbiter/cmd/arbiter/internal/terminal"
	"github.com/arbiter/arbiter/rules"
)

const lineWidth = 80

func newMovesCommand() *cobra.Command {
	var (
		from gameFlags
		uci  bool
	)
	cmd := &cobra.Command{
		Use:     "moves [MOVE]...",
		Short:   "Draw the board and list the legal moves",
		Long:    "Moves plays the given moves, then draws the board and lists the legal moves.",
		Example: "  arbiter moves e4 e5 Nf3\n  arbiter moves --variant medieval",
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := from.load(cmd, args)
			if err != nil {
				return err
			}
			_, err = io.WriteString(cmd.OutOrStdout(), drawBoard(game)+"\n"+describeGame(game)+listMoves(game.LegalMoves(), uci))
			return err
		},
	}
	from.add(cmd.Flags())
	cmd.Flags().BoolVar(&uci, "uci", false, "list the moves in UCI instead of SAN")
	return cmd
}

// drawBoard writes White's pieces in upper case, and brackets round the ball's square.
func drawBoard(game *rules.Game) string {
	info, pieces, football := game.Variant().Info(), game.Board().Pieces, game.Status().Football
	var out strings.Builder
	for rank := info.Ranks; rank >= 1; rank-- {
		line := padded(game.NamePlace(strconv.Itoa(rank)), 2) + " "
		for file := range info.Files {
			square, cell := fmt.Sprintf("%c%d", 'a'+file, rank), " %s "
			if football != nil && football.Ball == square {
				cell = "(%s)"
			}
			if strings.HasPrefix(pieces[square], "+") {
				cell = "%s "
			}
			line += fmt.Sprintf(cell, cmp.Or(pieces[square], "."))
		}
		fmt.Fprintln(&out, strings.TrimRight(line, " "))
	}
	out.WriteString("  ")
	for file := range info.Files {
		out.WriteString(padded(game.NamePlace(string(rune('a'+file))), 3))
	}
	return out.String() + "\n"
}

func describeGame(game *rules.Game) string {
	status, hands := game.Status(), game.Board().Hands
	lines := []string{terminal.Printable(game.Variant().Name()) + ": " + game.Position()}
	if sfen := game.SFEN(); sfen != "" && game.Notation() != "" {
		lines = append(lines, "SFEN: "+sfen)
	}
	for i, square := range status.Checkers {
		status.Checkers[i] = game.NamePlace(square)
	}
	var held []string
	for _, piece := range slices.Sorted(maps.Keys(hands)) {
		held = append(held, slices.Repeat([]string{piece}, hands[piece])...)
	}
	if len(held) > 0 {
		lines = append(lines, "In hand: "+strings.Join(held, " "))
	}
	if football := status.Football; football != nil {
		lines = append(lines, fmt.Sprintf("Score: %d-%d. Phase: %s.", football.WhiteGoals, football.BlackGoals, football.Phase))
	}
	switch mover := capitalized(nameSide(game, game.Turn())); {
	case status.Outcome != rules.Ongoing:
		lines = append(lines, fmt.Sprintf("%s: %s.", nameOutcome(game, status.Outcome), status.Termination.Words()))
	case status.Check:
		lines = append(lines, fmt.Sprintf("%s to move, in check from %s.", mover, strings.Join(status.Checkers, " and ")))
	default:
		lines = append(lines, mover+" to move.")
	}
	for _, win := range status.ClaimableWins {
		lines = append(lines, fmt.Sprintf("A win may be claimed: %s.", win.Words()))
	}
	for _, draw := range status.ClaimableDraws {
		lines = append(lines, fmt.Sprintf("A draw may be claimed: %s.", draw.Words()))
	}
	return strings.Join(lines, "\n") + "\n"
}

func nameOutcome(game *rules.Game, outcome rules.Outcome) string {
	if winner, won := map[rules.Outcome]rules.Color{rules.WhiteWins: rules.White, rules.BlackWins: rules.Black}[outcome]; won {
		return capitalized(nameSide(game, winner)) + " wins"
	}
	return capitalized(words(outcome))
}

func listMoves(moves []rules.Move, uci bool) string {
	if len(moves) == 0 {
		return ""
	}
	text, line := fmt.Sprintf("\nLegal moves (%d):\n", len(moves)), " "
	for _, move := range moves {
		name := cmp.Or(move.Text, move.SAN)
		if uci {
			name = move.UCI
		}
		if columns(line)+1+columns(name) > lineWidth {
			text, line = text+line+"\n", " "
		}
		line += " " + name
	}
	return text + line + "\n"
}

// columns returns how wide a text is in a terminal, where Chinese and Japanese take two columns a character.
func columns(text string) int {
	count := 0
	for _, r := range text {
		if count++; width.LookupRune(r).Kind() == width.EastAsianWide || width.LookupRune(r).Kind() == width.EastAsianFullwidth {
			count++
		}
	}
	return count
}

func padded(text string, to int) string { return strings.Repeat(" ", max(to-columns(text), 0)) + text }

// words spells a name such as "white_wins" as text.
func words[Name ~string](name Name) string { return strings.ReplaceAll(string(name), "_", " ") }

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
