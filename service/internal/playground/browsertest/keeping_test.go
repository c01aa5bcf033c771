package browsertest

import (
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
)

// openRecord takes a game from Check PGN to Play.
func (p *page) openRecord(record string) {
	p.t.Helper()
	p.check(record)
	p.press("#scene-open")
	p.finish()
}

func (p *page) imported(record string) pgn.Tree {
	p.t.Helper()
	tree, _, err := audit.Import(p.t.Context(), record, audit.Options{})
	p.must(err)
	// The API keeps no order of tags.
	slices.SortFunc(tree.Tags, func(a, b pgn.Tag) int { return strings.Compare(a.Name, b.Name) })
	return tree
}

// wantSaved checks that Save PGN gives all that an import keeps of a record.
func (p *page) wantSaved(record string) {
	p.t.Helper()
	want := p.imported(record)
	if saved := p.savedPGN(want.Variant + ".pgn"); !reflect.DeepEqual(p.imported(saved), want) {
		p.t.Errorf("saved\n%s\nof\n%s", saved, record)
	}
}

func TestWhatAnImportKeepsIsSaved(t *testing.T) {
	tests := []struct{ name, record, said string }{
		{"comments outside the game", `{Notes} [Event "E"] 1. e4 e5 1-0 {Lost on time}`, ""},
		{"comments around a game with no tags", "; Notes\n1. e4 * {[%clk 0:01:00] Adjourned}\n\n{for good}", ""},
		{"a mate with no result", "1. f3 e5 2. g4 Qh4# *", ""},
		{"a result against the board", "1. f3 e5 2. g4 Qh4# 1-0", ""},
		{"a forfeit", `[Result "+:-"] 1. e4 +:-`, ""},
		{"a double forfeit with no move", `[Result "-:-"] {Nobody came} -:-`, ""},
		{"odd tags", `[note ""] [tags "a \"b\" \\ c"] [Annotator ""] [White "将棋 & 100% + #1"] 1. e4 *`, ""},
		{"commands and signs", "1. e4 $0 $200 {[%emt 0:00:07] [%clk 1:00:00] a\n\nb [%csl Ga4]} e5 ; a } brace\n *", ""},
		{"twin and nested variations", "1. e4 (1. e4 {twin}) ({Or} 1. d4 d5 (1... -- 2. c4) (1... f5)) e5 *", ""},
		{"play after a draw", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4) + "e4 1-0", ""},
		{"a position of another game", `[Variant "Crazyhouse"] [FEN "4k3/8/8/8/8/8/8/4K3[Qn] b - - 0 30"] 30... N@f3+ 0-1`, ""},
		{"an illegal variation", "1. e4 e5 (1... c5 2. Nf6 {idea} d6) 2. Nf3 1-0", "The rest of it, with its comments, is not in"},
		{"an illegal move", "1. e4 e5 2. Ke3 {slip} Nc6 1-0", "The rest of the record, with its comments, is not in"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.openRecord(test.record)
			p.wantPart("#notice", test.said)
			_, link, _ := strings.Cut(p.copied("#copy-link"), "#")
			p.follow(link)
			p.reload()
			p.wantPart("#notice", test.said)
			p.wantSaved(test.record)
			p.wantPart("#notice", test.said)
		})
	}
}

func TestARecordsResultGoesWhenPlayGoesOn(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.openRecord(`[Result "+:-"] 1. e4 +:-`)
	p.press("#undo")
	p.wantSaved("1. e4 *")

	p.openRecord("1. e4 e5 2. Ke3 1-0")
	p.tap("g1 f3")
	p.wantSaved("1. e4 e5 2. Nf3 *")
}

func TestANullMoveStaysOutOfTheMainLine(t *testing.T) {
	const record = "1. e4 e5 (1... -- 2. d4) *"
	p := openPlayground(t, desk, "")
	p.openRecord(record)
	p.press("#undo")
	p.wantPart("#notice", "may not pass")
	p.view("d4")
	p.press("#make-main")
	p.wantPart("#notice", "may not pass")
	p.reload()
	p.wantMoves("e4 e5")
}

func TestCommandsInCommentsAreNotShown(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.openRecord("{[%evp 0,1]} 1. e4 {[%emt 0:00:07]} e5 {Solid [%eval 0.2] [50%] play [%cal Ge2e4,Rd7d5]} *")
	p.wantText("#moves .comment", "Solid [50%] play")
	p.wantText("#moves .number", "1.")
}

func TestAGameTooLongForALinkSaysSo(t *testing.T) {
	// An address spells each of these in nine characters.
	p := openPlayground(t, desk, "")
	p.openRecord("1. e4 {[%note " + strings.Repeat("棋", 1_000_000/len(url.QueryEscape("棋"))+1) + "]} *")
	p.wantPart("#notice", "too long for a link")
	p.wantMoves("e4")
	p.wantAskedOnLeaving(true)
	p.back()
	p.wantAskedOnLeaving(false)
}

func TestAMoveAfterAnEndingIsRefusedInTheBrowsersLanguage(t *testing.T) {
	p := newPage(t, desk)
	p.speak("de")
	p.visit("/#moves=e4&event=EVENT_RESIGNATION&color=COLOR_BLACK")
	p.settle()
	p.tap("e7 e5")
	p.wantText("#notice", "Die Partie ist beendet: Weiß hat gewonnen (Aufgabe).")

	p.openRecord("1. d4 0-1")
	p.tap("e7 e5")
	p.wantText("#notice", "Die Partie ist beendet: Als Ergebnis ist 0-1 notiert.")
}

func TestAFlippedBoardOutlastsAReload(t *testing.T) {
	const corner = `document.querySelector("#board [data-square]").dataset.square`
	p := openPlayground(t, desk, "moves=e4")
	for _, want := range []string{"h1", "a8"} {
		p.press("#flip")
		p.reload()
		p.wantIn(evaluate[string](p, corner), want)
	}
}

func TestADrawIsClaimedInACutRecord(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.openRecord("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Ke3 1-0")
	p.press("#claim")
	p.reload()
	p.wantStatus("Draw Threefold repetition")
	p.wantIn(p.savedPGN("standard.pgn"), "4. Ng1 Ng8 1/2-1/2")
	p.wantPart("#notice", "The rest of the record")
}
