package pgn

import (
	"fmt"
	"slices"
	"testing"
)

type runReader func(s *NoteScanner, moves, comments []string) int

func nextBareMoves(s *NoteScanner, moves, _ []string) int { return s.NextMoves(moves) }

// notedTokens lists the tokens of a text and its notes but the numbers. After each move, it tries for a run of up to so many more.
func notedTokens(text string, run int, next runReader) (tokens []string, inRuns int) {
	var scanner NoteScanner
	scanner.Reset(text)
	add := func(kind any, text string, nag int) {
		tokens = append(tokens, fmt.Sprintf("%T %[1]v %q %d", kind, text, nag))
	}
	moves, comments := make([]string, run), make([]string, run)
	for kind := Move; kind != End; {
		kind = scanner.Next()
		for note := range scanner.Notes {
			if note.Kind != Number {
				add(note.Kind, note.Text, note.NAG)
			}
		}
		if add(kind, scanner.Text(), 0); kind != Move || run == 0 {
			continue
		}
		for i, move := range moves[:next(&scanner, moves, comments)] {
			if inRuns++; comments[i] != "" {
				add(Comment, comments[i], 0)
			}
			add(Move, move, 0)
		}
	}
	return tokens, inRuns
}

func TestARunGoesOnThroughClocks(t *testing.T) {
	const text = "1. e4 { [%clk 0:05:00] } 1... e5 {[%eval 0.2] [%clk 0:05:00]} 2. Nf3 Nc6 {ça} 3. Bb5 { [%clk 0:04:59] } 1-0"
	if _, inRuns := notedTokens(text, 8, (*NoteScanner).NextCommentedMoves); inRuns != 4 {
		t.Errorf("%d moves were read in runs, want all 4 after the first", inRuns)
	}
}

// FuzzCommentedRuns holds a run of moves and comments equal to reading them one at a time.
func FuzzCommentedRuns(f *testing.F) {
	for _, note := range []string{
		"", "{a}", "{ a b }", "{}", "{ }", "{  }", "{  a}", "{a  }", "{a  b}", "{1234567  b}", "{a\tb}", "{a\nb}", "{a} {b}", "{a} $1", "!? {a}", "{a}!",
		"{a &rbrace; b}", "{\uFEFFa}", "{é|~}", "{a {b}", "{a", "{a}}", "{a} (d4)", "{a} (=)", "{a}\n% b\n", "; a\n", `{[Event "a"]}`,
	} {
		f.Add("1. e4 " + note + " 1... e5 { [%clk 0:05:00] } 2. Nf3 " + note + "Nc6 3. Bb5 " + note + " a6 " + note + " 1-0 " + note)
	}
	f.Add("1. f3 e5 {a} 2. g4 Qh4#0 - 1 e4 {b} Ra8#1 - 0")
	f.Fuzz(func(t *testing.T, text string) {
		want, _ := notedTokens(text, 0, nil)
		for _, run := range []int{1, 2, 16} {
			for _, next := range []runReader{(*NoteScanner).NextCommentedMoves, nextBareMoves} {
				if got, _ := notedTokens(text, run, next); !slices.Equal(got, want) {
					t.Fatalf("in runs of %d, got %q, want %q", run, got, want)
				}
			}
		}
	})
}
