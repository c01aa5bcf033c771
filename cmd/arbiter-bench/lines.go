//go:build linux

package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

// mainLines returns the moves, as written and up to any variation, of a seeded sample of the games.
// It leaves out those that are not legal from the start of standard chess.
func (b *bench) mainLines(wanted int) ([][]string, error) {
	file, err := os.Open(b.games)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	var lines [][]string
	var scanner pgn.Scanner
	for reader := pgn.NewReader(file); ; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		var line []string
		scanner.Reset(record.Text)
		for kind := scanner.Next(); kind != pgn.End && kind != pgn.VariationStart; kind = scanner.Next() {
			if kind == pgn.Move {
				line = append(line, scanner.Text())
			}
		}
		if len(line) > 0 {
			lines = append(lines, line)
		}
	}
	rand.New(rand.NewPCG(2, 2)).Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	game, err := newGame("standard", "")
	if err != nil {
		return nil, err
	}
	game.SetPlayOn(true)
	return slices.DeleteFunc(lines[:min(len(lines), wanted)], func(line []string) bool { return !replay(game, line) }), nil
}

// replay starts the game again, and reports whether the whole line is legal.
func replay(game *rules.Game, line []string) bool {
	return game.Reset("") == nil && !slices.ContainsFunc(line, func(move string) bool { return game.Push(move) != nil })
}
