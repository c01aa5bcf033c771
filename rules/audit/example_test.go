package audit_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/arbiter/arbiter/rules/audit"
)

func ExampleCheckPGN() {
	file := strings.NewReader("1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e5 2. Ke3 *\n")
	summary, err := audit.CheckPGN(context.Background(), file, audit.Options{ProblemsOnly: true},
		func(progress audit.Progress) error {
			for _, report := range progress.Reports {
				if problem := report.Problem; problem != nil {
					fmt.Printf("game %d, line %d: %s %s\n", report.Number, problem.Line, problem.MoveLabel, problem.Move)
				}
			}
			return nil
		})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d of %d valid\n", summary.Valid, summary.Games)
	// Output:
	// game 2, line 3: 2. Ke3
	// 1 of 2 valid
}

func ExampleCheckGames() {
	games := []audit.Game{{ID: "fool", Moves: []string{"f3", "e5", "g4", "Qh4"}, Result: "1-0"}}
	_, err := audit.CheckGames(context.Background(), games, audit.Options{}, func(progress audit.Progress) error {
		for _, report := range progress.Reports {
			fmt.Println(report.ID, report.Termination, report.Warnings[0].Message)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: fool checkmate The record gives 1-0, but on the board the game ended 0-1 (checkmate).
}

func ExampleImport() {
	tree, _, err := audit.Import(context.Background(), "1. e4! {[%clk 1:30:57]} e5 (1... c5) *", audit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, node := range tree.Nodes {
		fmt.Printf("%s %s follows node %d\n", node.Label, node.Move.SAN, node.Parent)
	}
	fmt.Println(tree.Nodes[0].NAGs, tree.Nodes[0].Clock)
	// Output:
	// 1. e4 follows node 0
	// 1... e5 follows node 1
	// 1... c5 follows node 1
	// [1] 1:30:57
}

func ExampleFormatter() {
	file := strings.NewReader(`[White "Ada"] e2e4 f5?! {risky} Qh5 1:0`)
	formatter := audit.Formatter{Output: os.Stdout}
	_, err := formatter.Format(context.Background(), "club.pgn", file, audit.Options{}, func(audit.Progress) error { return nil })
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Ada"]
	// [Black "?"]
	// [Result "1-0"]
	//
	// 1. e4 f5 $6 {risky} 2. Qh5+ 1-0
}
