//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
)

// gatherGames writes the file that the suites read.
func (b *bench) gatherGames(files []string) (err error) {
	source := fmt.Sprintf("%d files joined", len(files))
	if len(files) == 0 {
		const count = 5000
		files, source = []string{filepath.Join(b.scratch, "random.pgn")}, fmt.Sprintf("%d random ones, since no file was named", count)
		if err := writeRandomGames(files[0], count); err != nil {
			return err
		}
	}
	b.games = filepath.Join(b.scratch, "games.pgn")
	b.gamesBytes, err = join(b.games, files)
	b.report.note("Games", fmt.Sprintf("%s: %.1f MB", source, float64(b.gamesBytes)/1e6))
	return err
}

// join writes the files into one, with a blank line after each, and returns its size.
func join(path string, files []string) (size int64, err error) {
	out, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	for _, file := range files {
		in, err := os.Open(file)
		if err != nil {
			return 0, err
		}
		copied, err := io.Copy(out, io.MultiReader(in, strings.NewReader("\n\n")))
		if err := errors.Join(err, in.Close()); err != nil {
			return 0, err
		}
		size += copied
	}
	return size, nil
}

func writeRandomGames(path string, count int) error {
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for number := range count {
		moves, err := randomGame("standard", 80, random)
		if err != nil {
			return err
		}
		fmt.Fprintf(&text, "[Event \"Random game %d\"]\n[Result \"*\"]\n\n", number+1)
		for ply, move := range moves {
			if ply%2 == 0 {
				fmt.Fprintf(&text, "%d. ", ply/2+1)
			}
			text.WriteString(move + " ")
		}
		text.WriteString("*\n\n")
	}
	return os.WriteFile(path, []byte(text.String()), 0o600)
}

// randomGame returns a game of exactly so many plies in SAN. It backs out of any ending that comes sooner.
func randomGame(variant string, plies int, random *rand.Rand) ([]string, error) {
	game, err := newGame(variant, "")
	if err != nil {
		return nil, err
	}
	var played []string
	for len(played) < plies {
		legal := game.LegalMoves()
		if len(legal) == 0 {
			for range 4 {
				game.Undo()
			}
			played = played[:game.Plies()]
			continue
		}
		move := legal[random.IntN(len(legal))].SAN
		if err := game.Push(move); err != nil {
			return nil, err
		}
		played = append(played, move)
	}
	return played, nil
}

func newGame(name, position string) (*rules.Game, error) {
	variant, err := rules.Lookup(name)
	if err != nil {
		return nil, err
	}
	return variant.NewGame(position)
}

// turn is a position, and the move that was played in it.
type turn struct{ position, move string }

// middlegames returns one turn from each of the first games that are long enough, between moves 10 and 30.
func (b *bench) middlegames(ctx context.Context) ([]turn, error) {
	const wanted, firstPly, lastPly = 2000, 20, 60
	file, err := os.Open(b.games)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	var turns []turn
	enough := errors.New("enough")
	_, err = audit.CheckPGN(ctx, file, audit.Options{IncludeMoves: true}, func(progress audit.Progress) error {
		for _, report := range progress.Reports {
			ply := firstPly + report.Number%(lastPly-firstPly)
			if report.Variant != "standard" || len(report.Moves) <= ply {
				continue
			}
			position, err := positionAfter(report.StartPosition, report.Moves[:ply])
			if err != nil {
				return err
			}
			if turns = append(turns, turn{position, report.Moves[ply]}); len(turns) == wanted {
				return enough
			}
		}
		return nil
	})
	if err != nil && !errors.Is(err, enough) {
		return nil, err
	}
	if len(turns) == 0 {
		return nil, errors.New("no game of standard chess reaches the middlegame")
	}
	return turns, nil
}

func positionAfter(start string, moves []string) (string, error) {
	game, err := newGame("standard", start)
	if err != nil {
		return "", err
	}
	game.SetPlayOn(true)
	for _, move := range moves {
		if err := game.Push(move); err != nil {
			return "", err
		}
	}
	return game.Position(), nil
}
