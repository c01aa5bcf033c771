package audit_test

import (
	"context"
	"fmt"
	"log"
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
