package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

func ExampleReader() {
	reader := pgn.NewReader(strings.NewReader("1. e4 e5 1-0\n\n[Event \"Blitz\"] 1. d4 *\n"))
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		fmt.Println(record.Line, record.Text)
	}
	// Output:
	// 1 1. e4 e5 1-0
	// 3 [Event "Blitz"] 1. d4 *
}

func ExampleScanner() {
	var scanner pgn.Scanner
	scanner.Reset(`[White "Ada"] 1.e4 {best by test} e5 ½–½`)
	for kind := scanner.Next(); kind != pgn.End; kind = scanner.Next() {
		if kind == pgn.TagPair {
			fmt.Println(scanner.Tag())
		} else {
			fmt.Println(scanner.Text())
		}
	}
	// Output:
	// {White Ada}
	// e4
	// e5
	// 1/2-1/2
}

func ExampleWrite() {
	err := pgn.Write(os.Stdout, pgn.Game{
		Tags:   []pgn.Tag{{Name: "White", Value: "Ada"}},
		Plies:  []pgn.Ply{{Label: "1.", SAN: "e4"}, {Label: "1...", SAN: "e5"}},
		Result: pgn.WhiteWins,
	})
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
	// 1. e4 e5 1-0
}

func ExampleEncode() {
	atomic, _ := rules.Lookup("atomic")
	game, _ := atomic.NewGame("")
	for _, move := range []string{"g1f3", "a7a6", "f3e5", "a6a5", "e5f7"} {
		if err := game.Push(move); err != nil {
			log.Fatal(err)
		}
	}
	text, err := pgn.Encode(game, pgn.Tag{Name: "White", Value: "Ada"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Ada"]
	// [Black "?"]
	// [Result "1-0"]
	// [Variant "Atomic"]
	//
	// 1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0
}
