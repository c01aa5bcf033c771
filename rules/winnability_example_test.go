package rules_test

import (
	"context"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/rules"
)

// White's only legal move is mate, so Black cannot win even on time.
func ExampleGame_Analyze() {
	standard, _ := rules.Lookup("standard")
	game, err := standard.NewGame("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 40")
	if err != nil {
		log.Fatal(err)
	}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		analysis, err := game.Analyze(context.Background(), side, 0)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(side, analysis.Winnability, analysis.Moves)
	}
	if err := game.End(rules.EventTimeout, rules.White); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Status().Outcome)
	// Output:
	// white winnable [f4g5]
	// black unwinnable []
	// draw
}
