package formats

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

const (
	kifGame = "先手：甲\n1 ７六歩(77)\n2 ３四歩(33)"
	ki2Game = "先手：甲\n▲７六歩 △３四歩"
	csaGame = "V2.2\nPI\n+\n+7776FU\n-3334FU"
	pgnGame = "[White \"A\"]\n\n1. e4 *"
)

// A transcript is what a scanner has given, in words.
type transcript []string

func (t *transcript) TakeNote(note pgn.Note) {
	switch note.Kind {
	case pgn.Comment:
		*t = append(*t, "{"+note.Text+"}")
	case pgn.Escape:
		*t = append(*t, "%"+note.Text)
	case pgn.Sign:
		*t = append(*t, fmt.Sprint("$", note.NAG))
	}
}

// transcribe spells out the tokens and notes of a text, but for the tag that names shogi.
func transcribe(scanner Scanner, text string) string {
	var words transcript
	scanner.Reset(text)
	for token := scanner.Next(&words); token.Kind != pgn.End; token = scanner.Next(&words) {
		switch token.Kind {
		case pgn.TagPair:
			words = append(words, "["+token.Name+" "+token.Text+"]")
		case pgn.VariationStart:
			words = append(words, "(")
		case pgn.VariationEnd:
			words = append(words, ")")
		case pgn.Damage:
			words = append(words, "damage")
		case Skipped:
			words = append(words, "skipped")
		default:
			words = append(words, token.Text)
		}
	}
	return strings.TrimSpace(strings.Replace(strings.Join(words, " ")+" ", "[Variant Shogi] ", "", 1))
}

func tokensOf(text string) string { return transcribe(Of(text).NewScanner(1<<10, 1000), text) }

func TestAGameIsToldByHowItBegins(t *testing.T) {
	for _, row := range []struct {
		name, text string
		want       *Format
	}{
		{"KIF", kifGame, &kakinoki},
		{"KI2", ki2Game, &kakinoki},
		{"CSA", csaGame, &csa},
		{"a header alone is enough", "手合割：平手", &kakinoki},
		{"the first move wins over the header", "先手：甲\n+7776FU", &csa},
		{"a copy among PGN keeps its format", pgntext.OtherFormat + csaGame, &csa},
		{"PGN under a title is PGN", "棋戦：例会\n1. e4 *", PGN},
		{"a date is no move of PGN", "12.03.2026\n" + kifGame, &kakinoki},
		{"what none claims is PGN", "e4 *", PGN},
	} {
		if got := Of(row.text); got != row.want {
			t.Errorf("%s: its notation is %q, want %q", row.name, got.Notation, row.want.Notation)
		}
	}
}

func TestATreeIsGivenInPGNsOrder(t *testing.T) {
	tree := &Tree{Comment: "start"}
	for i, parent := range []int{0, 1, 1, 3, 3, 1, 2, 0} {
		tree.Nodes = append(tree.Nodes, pgn.Node{Parent: parent})
		tree.Nodes[i].Move.SAN = fmt.Sprint(i + 1)
	}
	noted := &tree.Nodes[2]
	noted.CommentBefore, noted.NAGs, noted.Clock, noted.Comment = "before", []int{5}, "1:00", "after"
	const want = "{start} 1 ( 8 ) 2 ( {before} 3 $5 {[%clk 1:00] after} 4 ( 5 ) ) ( 6 ) 7"
	for range 2 {
		if got := transcribe(tree, ""); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
