//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
)

// writeDump writes a dump as Lichess's database has it, with a clock after every move, and returns its size.
// It repeats the real extract, or else one made from the games, until a program's start-up is lost in it.
func (b *bench) writeDump(path string) (size int64, err error) {
	const wantedBytes = 60e6
	extract, err := b.extract()
	if err != nil {
		return 0, err
	}
	dump := slices.Repeat(append(extract, "\n\n"...), wantedBytes/len(extract)+1)
	return int64(len(dump)), os.WriteFile(path, dump, 0o600)
}

func (b *bench) extract() ([]byte, error) {
	if b.lichess == "" {
		b.report.note("Lichess dump", "made from the games, since no extract was named")
		return b.gamesWithClocks()
	}
	text, err := os.ReadFile(b.lichess)
	if err == nil && len(text) == 0 {
		err = fmt.Errorf("%s is empty", b.lichess)
	}
	b.report.note("Lichess dump", fmt.Sprintf("a real extract of %.1f MB, repeated", float64(len(text))/1e6))
	return text, err
}

func (b *bench) gamesWithClocks() ([]byte, error) {
	const games = 30_000
	lines, err := b.mainLines(games)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, errors.New("no game is of standard chess")
	}
	var text bytes.Buffer
	random := rand.New(rand.NewPCG(1, 1))
	for _, line := range lines {
		writeWithClocks(&text, line, random)
	}
	return text.Bytes(), nil
}

const dumpTags = `[Event "Rated Blitz game"]
[Site "https://example.org/%08x"]
[Date "2024.01.01"]
[Round "-"]
[White "player%d"]
[Black "player%d"]
[Result "*"]
[UTCDate "2024.01.01"]
[UTCTime "00:00:00"]
[WhiteElo "%d"]
[BlackElo "%d"]
[WhiteRatingDiff "+5"]
[BlackRatingDiff "-5"]
[ECO "A00"]
[Opening "Unknown opening"]
[TimeControl "600+0"]
[Termination "Normal"]

`

func writeWithClocks(out io.Writer, line []string, random *rand.Rand) {
	fmt.Fprintf(out, dumpTags, random.Uint32(), random.IntN(1e5), random.IntN(1e5), 800+random.IntN(2000), 800+random.IntN(2000))
	seconds, dots := [2]int{600, 600}, [2]string{".", "..."}
	for ply, move := range line {
		left := max(0, seconds[ply%2]-random.IntN(15))
		seconds[ply%2] = left
		fmt.Fprintf(out, "%d%s %s { [%%clk 0:%02d:%02d] } ", ply/2+1, dots[ply%2], move, left/60, left%60)
	}
	fmt.Fprint(out, "*\n\n")
}
