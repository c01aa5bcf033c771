package rules_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

func Example() {
	variant, err := rules.Lookup("standard")
	if err != nil {
		log.Fatal(err)
	}
	game, err := variant.NewGame("") // "" is the start position
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"f3", "e7e5", "g2-g4", "♛h4"} {
		move, err := game.Play(text)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(move.UCI, move.SAN)
	}
	fmt.Println(game.Status().Outcome, game.Status().Termination)
	// Output:
	// f2f3 f3
	// e7e5 e5
	// g2g4 g4
	// d8h4 Qh4#
	// black_wins checkmate
}

func ExampleRejection() {
	variant, _ := rules.Lookup("standard")
	game, _ := variant.NewGame("rnbqk1nr/ppp2ppp/4p3/3p4/1b1PP3/2N5/PPP2PPP/R1BQKBNR w KQkq - 2 4")

	var rejection *rules.Rejection
	if errors.As(game.Push("Nxd5"), &rejection) {
		fmt.Println(rejection.Reason, rejection.Squares)
		fmt.Println(rejection.Message)
	}
	// Output:
	// king_in_check [b4]
	// The knight on c3 is pinned to the king by the bishop on b4.
}

func ExampleGame_LegalMovesFrom() {
	variant, _ := rules.Lookup("medieval")
	game, _ := variant.NewGame("")

	moves, _ := game.LegalMovesFrom("d1")
	for _, move := range moves {
		fmt.Println(move.SAN, move.Kind)
	}
	// Output:
	// Qb3 leap
	// Qf3 leap
}

func ExampleGame_Resume() {
	variant, _ := rules.Lookup("standard")
	game, _ := variant.NewGame("")
	for _, text := range []string{"e4", "e5", "Nf3", "Nc6"} {
		if err := game.Push(text); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Resume())
	// Output: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 [g1f3 b8c6]
}

func ExampleGame_End() {
	variant, _ := rules.Lookup("standard")
	game, _ := variant.NewGame("4k3/8/8/8/8/8/8/Q3K3 w - - 0 60")

	// White's flag falls, but a bare king cannot win.
	if err := game.End(rules.EventTimeout, rules.White); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Status().Outcome, game.Status().Termination)
	// Output: draw timeout
}

func ExampleCatalog_Load() {
	const definition = `
[archbishops:chess]
bishop = -
archbishop = a
startFen = rnaqkanr/pppppppp/8/8/8/8/PPPPPPPP/RNAQKANR w KQkq - 0 1
`
	var builtIn *rules.Catalog
	catalog, _ := builtIn.Load("mine.ini", strings.NewReader(definition))
	variant, _ := catalog.Lookup("archbishops")
	game, _ := variant.NewGame("")

	fmt.Println(game.LegalUCIFrom("c1"))
	// Output: [c1b3 c1d3] <nil>
}
