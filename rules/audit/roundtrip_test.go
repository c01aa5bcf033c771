package audit

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

var awkwardWords = []string{
	"}", "{", ";", "%", "(", ")", "1-0", "*", "e4", "$1", `[Event "x"]`, `[Site "`, "[", "]", `"`, `\`, "[%eval 1]", "[%clk]",
	"&rbrace;", "&amp;lbrack;", "&", "½", "é\u00a0é", "<br>", ",", "\x1a", "\x00", strings.Repeat("long", 25),
}

func awkwardComment(random *rand.Rand) string {
	var text strings.Builder
	for i := range random.IntN(2) * random.IntN(30) {
		if i > 0 {
			text.WriteString([]string{"", " ", " ", " ", "\n\n"}[random.IntN(5)])
		}
		text.WriteString(awkwardWords[random.IntN(len(awkwardWords))])
	}
	return text.String()
}

// randomTree lists its nodes as an import does.
func randomTree(random *rand.Rand, game *rules.Game) pgn.Tree {
	tree := pgn.Tree{Variant: game.Variant().ID(), Position: game.Position(), Result: pgn.Draw, Comment: awkwardComment(random)}
	var addLine func(game *rules.Game, parent, depth int)
	addLine = func(game *rules.Game, parent, depth int) {
		var variations []func()
		for ply := range 1 + random.IntN(40>>(2*depth)) {
			moves := game.LegalUCI()
			if len(moves) == 0 {
				break
			}
			// A variation of a variation's first move would be listed as its sibling.
			for (ply > 0 || depth == 0) && depth < 2 && random.IntN(6) == 0 {
				fork, before := parent, game.Clone()
				variations = append(variations, func() { addLine(before, fork, depth+1) })
			}
			node := pgn.Node{Parent: parent, Label: game.MoveLabel(), Comment: awkwardComment(random)}
			node.Move, _ = game.Play(moves[random.IntN(len(moves))])
			node.Position, node.Clock = game.Position(), []string{"", "1:30:57"}[random.IntN(2)]
			for random.IntN(4) == 0 {
				node.NAGs = append(node.NAGs, random.IntN(pgn.MaxNAG+1))
			}
			if ply == 0 && depth > 0 {
				node.CommentBefore = awkwardComment(random)
			}
			tree.Nodes = append(tree.Nodes, node)
			parent = len(tree.Nodes)
		}
		for _, add := range variations {
			add()
		}
	}
	addLine(game, 0, 0)
	return tree
}

func TestRandomTreesSurviveExportAndImport(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, variant := range rules.Variants() {
		for range 2 {
			game, _ := variant.NewGame("")
			want := randomTree(random, game)
			text, err := Export(t.Context(), want, Options{})
			if err != nil {
				t.Fatalf("%s: %v", variant.ID(), err)
			}
			got, report := mustImport(t, text, Options{CheckMarks: true})
			if want.Tags = got.Tags; !reflect.DeepEqual(got, want) || report.Problem != nil {
				t.Fatalf("through\n%s\ngot  %+v\nwant %+v\n%s", text, got, want, verdict(report))
			}
			if strings.Contains(verdict(report), string(WrongMark)) {
				t.Errorf("%s: %+v", variant.ID(), report.Warnings)
			}
			if formatted := format(t, &Formatter{}, text, Options{}); formatted != text {
				t.Fatalf("the export\n%s\nis formatted as\n%s", text, formatted)
			}
		}
	}
}
