package audit

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

func mustImport(t *testing.T, text string, options Options) (pgn.Tree, Report) {
	t.Helper()
	tree, report, err := Import(t.Context(), text, options)
	if err != nil {
		t.Fatalf("importing %q: %v", text, err)
	}
	return tree, report
}

// checkRoundTrip holds that a tree which an import gave comes back from its export.
func checkRoundTrip(t *testing.T, tree pgn.Tree, options Options) {
	t.Helper()
	text, err := Export(t.Context(), tree, options)
	if err != nil {
		t.Fatalf("exporting %+v: %v", tree, err)
	}
	if again, _ := mustImport(t, text, options); !reflect.DeepEqual(again, tree) {
		t.Fatalf("through\n%s\ngot  %+v\nwant %+v", text, again, tree)
	}
}

// sketch is a tree in a few words: each node as parent>SAN, with its notes.
func sketch(tree pgn.Tree) string {
	var words []string
	note := func(format, text string) {
		if text != "" {
			words = append(words, fmt.Sprintf(format, text))
		}
	}
	note("{%s}", tree.Comment)
	for _, node := range tree.Nodes {
		note("<%s>", node.CommentBefore)
		note("%s", fmt.Sprint(node.Parent, ">", node.Move.SAN))
		note("$%s", strings.Trim(fmt.Sprint(node.NAGs), "[]"))
		note("@%s", node.Clock)
		note("{%s}", node.Comment)
	}
	return strings.Join(append(words, tree.Result), " ")
}

func TestImport(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"the main line comes first", "e4 e5 (c5 Nf3 (c3) d6) (e6) Nf3 (f4) 1-0", "0>e4 1>e5 2>Nf3 1>c5 4>Nf3 5>d6 4>c3 1>e6 2>f4 1-0"},
		{"a variation of a variation's first move is its sibling", "e4 (d4 (c4) d5) *", "0>e4 0>d4 2>d5 0>c4 *"},
		{"a variation may be written before the first move", "1. (d4) e4 *", "0>e4 0>d4 *"},
		{"a variation does not become the main line", "1. (d4) *", "*"},
		{"signs become their numbers", "e4!?↑ e5 +− $200 N Qh5?? = *", "0>e4 $5 36 1>e5 $18 200 146 2>Qh5 $4 10 *"},
		{"a check is no sign", "e4 f5 Qh5++- g6 + *", "0>e4 1>f5 2>Qh5+ $18 3>g6 *"},
		{"a sign may lead into a variation", "e4 (⌓1. d4) *", "0>e4 0>d4 $142 *"},
		{"a sign without a number is a comment", "e4 ⇔ $999 (=) *", "0>e4 {⇔ $999 (=)} *"},
		{"comments are joined", "{a} [White \"\"] {b} e4 {c} ; d }\n({e} d4) {f} * {g}", "{a b} 0>e4 {c d } f g} <e> 0>d4 *"},
		{"a wrapped line is one, and paragraphs stay", "e4 { a\r\n b\n\n\nc } *", "0>e4 {a b\n\nc} *"},
		{"the clock leaves its comment, and other commands stay", "e4 {[%eval 0.2] [%clk\n0:01:02.5] ok} *", "0>e4 @0:01:02.5 {[%eval 0.2] ok} *"},
		{"a variation with no move is a comment", "e4 ({idea}) *", "0>e4 {idea} *"},
		{"a game is read up to its illegal move", "e4 {a} Ke7 {b} (e5) 1-0 {c}", "0>e4 {a} 1-0"},
		{"variations on a null move go on from the move before", "d4 -- {a} (d5 c4) (Nf6 c4) c4 (e4) *", "0>d4 {a} 1>d5 2>c4 1>Nf6 4>c4 *"},
		{"or from the start", "1. Z0 (e4) (d4) *", "0>e4 0>d4 *"},
		{"and bring no null move into the main line", "d4 -- (--) (d5 -- e6) *", "0>d4 1>d5 1>-- *"},
		{"a variation is read up to its illegal move, and later ones are kept", "e4 (d4 Ke7 {b} c4) (c4 --) e5", "0>e4 1>e5 0>d4 0>c4 4>-- *"},
		{"a result that the board contradicts is kept", `[Result "1/2-1/2"] ` + foolsMate + "1-0", "0>f3 1>e5 2>g4 3>Qh4# 1-0"},
		{"odd tags do not stand in the way", `[960Pos "1"] [variant "From Position"] [Site ""] [Result "1/2-0"] ` + random960 + " O-O 1/2-0", "0>O-O *"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			tree, report := mustImport(t, test.text, Options{})
			if got := sketch(tree); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
			if checked, _ := checkStream(t, strings.NewReader(test.text), Options{}); !reflect.DeepEqual(report, checked[0]) {
				t.Errorf("the report is %+v, and a check's %+v", report, checked[0])
			}
			checkRoundTrip(t, tree, Options{})
		})
	}
}

func TestImportRefuses(t *testing.T) {
	for text, want := range map[string]error{" ": pgn.ErrNotPGN, "<html>": pgn.ErrNotPGN, "e4 * d4 *": ErrSeveralGames} {
		if _, _, err := Import(t.Context(), text, Options{}); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	_, _, err := Import(t.Context(), "e4 (d4) e5 *", Options{Limits: Limits{Nodes: 2}})
	if refusal, ok := errors.AsType[*TreeError](err); !ok || refusal.Problem.Limit != "Nodes" {
		t.Errorf("three moves, of two allowed: got %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Import(ended, "e4 *", Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("after its context ended: got %v", err)
	}
}

func node(parent int, uci string) pgn.Node {
	return pgn.Node{Parent: parent, Move: rules.Move{UCI: uci}}
}

func TestExportRefuses(t *testing.T) {
	e4 := node(0, "e2e4")
	tests := []struct {
		name string
		tree pgn.Tree
		want string
	}{
		{"an illegal move", pgn.Tree{Nodes: []pgn.Node{e4, node(1, "e2e4")}}, "2 illegal_move"},
		{"an illegal variation", pgn.Tree{Nodes: []pgn.Node{e4, node(0, "e2e5"), node(1, "e7e5")}}, "2 illegal_move"},
		{"a null move in the main line", pgn.Tree{Nodes: []pgn.Node{node(0, "0000")}}, "1 illegal_move"},
		{"no move", pgn.Tree{Nodes: []pgn.Node{{}}}, "1 syntax"},
		{"a node that is its own parent", pgn.Tree{Nodes: []pgn.Node{node(1, "e2e4")}}, "1 syntax"},
		{"a negative parent", pgn.Tree{Nodes: []pgn.Node{node(-1, "e2e4")}}, "1 syntax"},
		{"a clock that is no time", pgn.Tree{Nodes: []pgn.Node{{Move: e4.Move, Clock: "1]} d4"}}}, "1 syntax"},
		{"a NAG out of range", pgn.Tree{Nodes: []pgn.Node{{Move: e4.Move, NAGs: []int{256}}}}, "1 syntax"},
		{"an unknown variant", pgn.Tree{Variant: "go"}, "0 unknown_variant"},
		{"an unreadable result", pgn.Tree{Result: "won"}, "0 syntax"},
		{"two results", pgn.Tree{Result: "1-0", Tags: []pgn.Tag{{Name: "Result", Value: "0-1"}}}, "0 syntax"},
		{"a tag name that is no word", pgn.Tree{Tags: []pgn.Tag{{Name: "A\"]\n[FEN"}}}, "0 syntax"},
		{"too many tags", pgn.Tree{Tags: []pgn.Tag{{Name: "A", Value: strings.Repeat("x", 200)}}}, "0 limit_exceeded TagBytes"},
		{"too much text", pgn.Tree{Comment: strings.Repeat("x", 600)}, "0 limit_exceeded GameBytes"},
		{"too deep a variation", deepTree(4), "9 limit_exceeded VariationDepth"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			_, err := Export(t.Context(), test.tree, Options{Limits: smallLimits})
			refusal, ok := errors.AsType[*TreeError](err)
			if !ok || strings.TrimSpace(fmt.Sprint(refusal.Node, " ", refusal.Problem.Code, " ", refusal.Problem.Limit)) != test.want {
				t.Errorf("got %#v, want %s", err, test.want)
			}
		})
	}
}

// deepTree has a variation on the second move of each variation.
func deepTree(depth int) pgn.Tree {
	moves := []string{"g1f3", "g8f6", "f3g1", "f6g8"}
	tree := pgn.Tree{Nodes: []pgn.Node{node(0, moves[0])}}
	for ply := 1; ply <= depth; ply++ {
		next := node(len(tree.Nodes), moves[ply%len(moves)])
		tree.Nodes = append(tree.Nodes, next, next)
	}
	return tree
}

func TestTreeOfAnyDepthNeedsNoStack(t *testing.T) {
	const depth = 10_000
	options := Options{Limits: Limits{VariationDepth: depth}}
	text, err := Export(t.Context(), deepTree(depth), options)
	if err != nil {
		t.Fatal(err)
	}
	if tree, _ := mustImport(t, text, options); len(tree.Nodes) != 2*depth+1 {
		t.Errorf("%d nodes came back", len(tree.Nodes))
	}
}

func TestExportTakesAMissingResultFromTheBoard(t *testing.T) {
	tree, _ := mustImport(t, foolsMate, Options{})
	tree.Result, tree.Tags = "", nil
	if text, err := Export(t.Context(), tree, Options{}); err != nil || !strings.HasSuffix(text, "[Result \"0-1\"]\n\n"+foolsMate+"0-1\n\n") {
		t.Errorf("got %q, %v", text, err)
	}
}
