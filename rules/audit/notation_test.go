package audit

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

const (
	chineseChess = `[Game "Chinese Chess"] `
	xiangqi      = `[Variant "xiangqi"] `
)

func TestHowARecordIsWritten(t *testing.T) {
	for _, row := range []struct{ name, notation, text, want, last string }{
		{"Chinese Chess counts from 0", "", chineseChess + "H2-E2 *", "1 *", "h3e3"},
		{"even where it could count from 1", "", chineseChess + "b2b3 *", "1 *", "b3b4"},
		{"unless only that is legal", "", chineseChess + "h1g3 *", "1 * notation_assumed@1:24", "h1g3"},
		{"Xiangqi is the same game", "", `[Game " XiangQi"] b2b3 *`, "1 *", "b3b4"},
		{"another Game tag names none", "", `[Game "Xiangqi fans, 3"] b2b3 *`, "1 *", "b2b3"},
		{"a Variant tag counts from 1", "", chineseChess + xiangqi + "b3b4 *", "1 *", "b3b4"},
		{"and wins", "", chineseChess + `[Variant "Standard"] h2h4 *`, "1 *", "h2h4"},
		{"over either name", "", `[Game "Xiangqi"] [Variant "Standard"] h2h4 *`, "1 *", "h2h4"},
		{"a Format tag holds for coordinates", "", xiangqi + `[Format "ICCS"] A3-A4 *`, "1 *", "a4a5"},
		{"and not for SAN", "", xiangqi + `[Format "ICCS"] Che3 *`, "1 *", "h3e3"},
		{"ranks from 0 are assumed", "", xiangqi + "Che2 Hg7 *", "2 * notation_assumed@1:21", "h10g8"},
		{"only if all is legal so", "", xiangqi + "h2e2 h9h8 *", "0 * illegal_move@1:21 1. h2e2", ""},
		{"they may be told", " UCCI", xiangqi + "h2e2 *", "1 *", "h3e3"},
		{"and then nothing is assumed", "ucci", xiangqi + "h1g3 *", "0 * illegal_move@1:21 1. h1g3", ""},
		{"the option is for the games that have it", "ucci", "e2e4 *", "1 *", "e2e4"},
		{"Red's turn may be r", "", chineseChess + `[FEN "4k4/9/9/9/9/9/9/9/9/3K3R1 r - - 0 1"] h0h9 *`, "1 *", "h1h10"},
		{"WXF's + is no check", "", xiangqi + "C2=5 H8+7 *", "2 *", "h10g8"},
		{"every + may promote", "", `[Variant "shogi"] [FEN "4k4/9/9/9/9/9/9/9/R3K4[] w 0 1"] Ra9+ Ke8 +Rb8 *`, "3 * notation_assumed@1:67", "a9b8"},
	} {
		t.Run(row.name, func(t *testing.T) {
			options := Options{Notation: row.notation, IncludeMoves: true, CheckMarks: true}
			tree, report := mustImport(t, "{above}\n"+row.text, options)
			if got := strings.ReplaceAll(verdict(report), "@2:", "@1:"); got != row.want || !strings.HasSuffix(strings.Join(report.Moves, " "), row.last) {
				t.Fatalf("got %q and %q", got, report.Moves)
			}
			if len(tree.Nodes) != report.Plies || tree.Comment != "above" {
				t.Errorf("the tree is %+v", tree)
			}
			if row.notation == "" {
				checkRoundTrip(t, tree, Options{})
			}
			if report.Problem == nil {
				again, _ := checkStream(t, strings.NewReader(format(t, &Formatter{}, row.text, options)), Options{IncludeMoves: true})
				if !slices.Equal(again[0].Moves, report.Moves) || !again[0].clean() {
					t.Errorf("formatted, it gives %+v", again[0])
				}
			}
		})
	}
}

func TestATreeHasTextOnlyInTheNotationThatIsAskedFor(t *testing.T) {
	for notation, want := range map[string]string{"": "", "usi": "7g7f", "ucci": ""} {
		if tree, _ := mustImport(t, kifGame, Options{Notation: notation}); tree.Nodes[0].Move.Text != want {
			t.Errorf("in %q the move is %+v", notation, tree.Nodes[0].Move)
		}
	}
}

func TestRedIsTheFirstPlayer(t *testing.T) {
	reports, _ := checkStream(t, strings.NewReader(chineseChess+`[Red "甲"] * [Red "乙"] *`), Options{})
	if reports[0].Tags["White"] != "甲" || reports[1].Tags["White"] != "" {
		t.Errorf("got %v and %v", reports[0].Tags, reports[1].Tags)
	}
}

func TestAFixIsWrittenAsTheRecordIs(t *testing.T) {
	for slip, want := range map[string]string{
		chineseChess + "h0g3 a6a5 g2e1 *": "h0g2", chineseChess + "马二进四 a6a5 g2e1 *": "马二进三", "▲７五歩 △３四歩 ▲２二角成": "▲７六歩",
	} {
		reports, _ := checkStream(t, strings.NewReader(slip), Options{SuggestFixes: true})
		if fixes := reports[0].Fixes; len(fixes) == 0 || fixes[0].SAN != want {
			t.Errorf("for %s the fixes are %+v", slip, fixes)
		}
	}
}

func TestANotationThatIsLackingIsRefused(t *testing.T) {
	_, err := Export(t.Context(), pgn.Tree{}, Options{Notation: "japanese"})
	for _, err := range []error{err, Options{Notation: "morse"}.Validate(), Options{Notation: "usi", Variant: rules.Variants()[0]}.Validate()} {
		if !errors.Is(err, rules.ErrUnknownNotation) {
			t.Errorf("got %v", err)
		}
	}
}

// checkExportKeeps holds that a tree which an import gave comes back from its export in a notation, and returns it.
func checkExportKeeps(t *testing.T, tree pgn.Tree, notation string) pgn.Tree {
	t.Helper()
	text, err := Export(t.Context(), tree, Options{Notation: notation})
	if err != nil {
		t.Fatalf("exporting %+v: %v", tree, err)
	}
	got, report := mustImport(t, text, Options{})
	outline := func(tree pgn.Tree) (lines []string) {
		words := func(text string) string { return strings.Join(strings.FieldsFunc(text, isSpaceOrControl), " ") }
		board, _, _ := strings.Cut(tree.Position, " -")
		lines = append(lines, tree.Variant, board, tree.Result, words(tree.Comment))
		for i, node := range tree.Nodes {
			if notation == "csa" && node.Parent != i {
				break
			}
			lines = append(lines, fmt.Sprint(node.Parent, node.Move.UCI, words(node.CommentBefore), "|", words(node.Comment), node.Clock))
		}
		return lines
	}
	if report.Problem != nil || slices.ContainsFunc(report.Warnings, func(w Warning) bool { return w.Code != ResultMismatch }) || !slices.Equal(outline(got), outline(tree)) {
		t.Fatalf("%s gives %s %+v\n%q\nwant\n%q\nfrom\n%s", notation, verdict(report), report.Problem, outline(got), outline(tree), text)
	}
	return got
}

func isSpaceOrControl(char rune) bool {
	return char <= ' ' || char >= 0x7F && char <= 0xA0 || char >= 0x1680 && strings.TrimSpace(string(char)) == "" || char == 0x200B
}

var awkwardTexts = []string{
	"", "", "", "好手", "two\n\nparagraphs", "x\n3 投了", "x\r%TORYO\n/\nV2.2", "変化：1手", "* #, +7776FU", "} {", "[%emt 0:01:05] slow", "[%emt 0:00:00]", "[%emt 0:00:06.12]", "a\u2028b",
}

func awkwardTree(t *testing.T, random *rand.Rand, id, position string) pgn.Tree {
	t.Helper()
	variant, _ := rules.Lookup(id)
	start, err := variant.NewGame(position)
	if err != nil {
		t.Fatal(err)
	}
	text := func() string { return awkwardTexts[random.IntN(len(awkwardTexts))] }
	tree := pgn.Tree{Variant: id, Position: position, Comment: text(), Result: []string{"1-0", "0-1", "1/2-1/2", "*"}[random.IntN(4)]}
	for games := []*rules.Game{start}; len(games) < 120; {
		parent := len(games) - 1
		if len(games) > 60 && random.IntN(4) == 0 || len(games[parent].LegalMoves()) == 0 {
			parent = random.IntN(len(games))
		}
		game := games[parent].Clone()
		if legal := game.LegalMoves(); len(legal) > 0 {
			move, _ := game.Play(legal[random.IntN(len(legal))].UCI)
			node := pgn.Node{Parent: parent, Move: move, Comment: text(), CommentBefore: text(), Clock: []string{"", "0:10:00"}[random.IntN(2)]}
			games, tree.Nodes = append(games, game), append(tree.Nodes, node)
		}
	}
	return tree
}

func TestAnExportInAnyNotationIsImportedAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 1))
	for _, start := range [][2]string{
		{"shogi", ""}, {"shogi", "2sgkgs2/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"}, {"shogi", "4k4/9/1+r5+P1/9/9/9/9/9/4K4 w 2G12Pb3s 1"},
		{"minishogi", ""}, {"xiangqi", ""}, {"xiangqi", "3k5/9/2P1P4/2P1P4/2P6/2p1p4/2p1p4/4p4/9/5K3 w - - 0 1"},
	} {
		text, err := Export(t.Context(), awkwardTree(t, random, start[0], start[1]), Options{})
		if err != nil {
			t.Fatal(err)
		}
		tree, _ := mustImport(t, text, Options{})
		variant, _ := rules.Lookup(start[0])
		for _, notation := range variant.Info().Notations {
			checkExportKeeps(t, tree, notation)
		}
	}
}

func TestCSAHoldsAFractionOfASecond(t *testing.T) {
	const move = "+7776FU\nT66.123\n"
	tree, _ := mustImport(t, "PI\n+\n"+move, Options{})
	if text, err := Export(t.Context(), tree, Options{Notation: "csa"}); !strings.Contains(text, move) {
		t.Errorf("got %q and %v", text, err)
	}
}

func TestTagsStayTagsInKIFAndCSA(t *testing.T) {
	tree, _ := mustImport(t, `[Variant "shogi"] [White "Smith, J"] [Date "2026.03.01"] [Round "3"] [Termination "time forfeit"] Pc4 1-0`, Options{})
	for _, notation := range []string{"japanese", "csa"} {
		if got := checkExportKeeps(t, tree, notation); !reflect.DeepEqual(got.Tags, tree.Tags) {
			t.Errorf("in %s the tags are %v, want %v", notation, got.Tags, tree.Tags)
		}
		for _, name := range []string{"White", "手合割", "変化", "先手の持駒", "まで1手で後手の勝ち", "▲７六歩", "手数＝9", "Variant:x", "FEN：x", "V2", "N-x", "P1"} {
			for _, value := range append([]string{"香落ち", "1手"}, awkwardTexts...) {
				hostile := tree
				hostile.Tags = []pgn.Tag{{Name: name, Value: value}}
				checkExportKeeps(t, hostile, notation)
			}
		}
	}
}
