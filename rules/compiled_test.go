package rules

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// largeDefinition has 12x10 squares, and 25 kinds of piece that move in many ways.
func largeDefinition(id, moves string) string {
	text := "[" + id + "]\nmaxFile = l\nmaxRank = 10\nking = k\ncastling = false\n" +
		"startFen = abcdefkghijl/mnopqrstuvwx/yz10/12/12/12/12/YZ10/MNOPQRSTUVWX/ABCDEFKGHIJL w - - 0 1\n"
	for i, letter := range "abcdefghijlmnopqrstuvwxyz" {
		text += fmt.Sprintf("customPiece%d = %c:%s\n", i+1, letter, moves)
	}
	return text
}

func defineOne(t *testing.T, text string) *Variant {
	t.Helper()
	d := (*Catalog)(nil).Define(text)
	if len(d.Problems) > 0 {
		t.Fatal(d.Problems)
	}
	return d.Variants[0]
}

func playALittle(t *testing.T, v *Variant) *Game {
	t.Helper()
	g, err := v.NewGame("")
	if err != nil {
		t.Fatal(err)
	}
	for moves := g.LegalUCI(); len(moves) > 0 && g.Plies() < 6; moves = g.LegalUCI() {
		g.PushAll(moves[len(moves)/2:][:1])
	}
	return g
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestCompilingTakesNoMoreThanItsEstimate(t *testing.T) {
	for _, text := range []string{"[small:shogi]", largeDefinition("riders", "mRmBmNNmCCmZZmDDmAAmpRmgB"), largeDefinition("lame", "mnNmnZmnDmnA")} {
		v := defineOne(t, text)
		before, estimate := liveBytes(), v.CompileBytes()
		playALittle(t, v)
		if taken := liveBytes() - before; taken > estimate || v.CompileBytes() != 0 {
			t.Errorf("%s took %d bytes for an estimate of %d, and would take %d again", v.ID(), taken, estimate, v.CompileBytes())
		}
	}
}

func TestTheEstimateCoversWhatTheRuleOfMaterialRemembers(t *testing.T) {
	v := defineOne(t, "[remembering:chess]\ncastling = false\nshogiPawn = s\nlance = l\nfers = f\npromotedPieceType = s:f l:f")
	before, estimate := liveBytes(), v.CompileBytes()
	g := playALittle(t, v)
	// Each placing of the two is an army of its own, as neither can go back.
	for i := range 2000 {
		ranks := []byte("k7/11111111/11111111/11111111/11111111/11111111/11111111/7K w")
		ranks[3+i%48/8*9+i%8], ranks[3+i/48/8*9+i/48%8] = 'S', 's'
		if g.Reset(string(ranks)) == nil {
			g.CannotWin(White)
		}
	}
	if taken := liveBytes() - before; taken > estimate || taken < estimate/4 {
		t.Errorf("%s took %d bytes for an estimate of %d", v.ID(), taken, estimate)
	}
}

func TestTheCacheKeepsGamesInUseAndLetsTheRestGo(t *testing.T) {
	defer func(most int) { tables.most = most }(tables.most)
	tables.most = 4 << 20
	inUse, first := defineOne(t, "[daily:chess]"), defineOne(t, "[first:chess]")
	begun := playALittle(t, first)
	for i := range 40 {
		playALittle(t, defineOne(t, fmt.Sprintf("[once%d:chess]", i)))
		if playALittle(t, inUse); tables.bytes > tables.most {
			t.Fatalf("the cache holds %d bytes", tables.bytes)
		}
	}
	if inUse.CompileBytes() > 0 || first.CompileBytes() == 0 {
		t.Errorf("the game in use would compile %d bytes, and the first %d", inUse.CompileBytes(), first.CompileBytes())
	}
	again := playALittle(t, first)
	if got, want := strings.Join(begun.Clone().LegalUCI(), " "), strings.Join(again.LegalUCI(), " "); got != want || begun.Variant() != first {
		t.Errorf("a game begun before its rules were let go has %s, and a new one %s", got, want)
	}
}
