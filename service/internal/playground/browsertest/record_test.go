package browsertest

import (
	"strings"
	"testing"
)

const annotatedGame = `[Event "Club night"]
[White "First"]
[Black "Second"]
[Result "0-1"]

{Opening words} 1. e4! {[%clk 1:30:57] best by test} e5 {[%clk 1:29:00]} ({Or} 1... c5 $14 2. Nf3 (2. c3 {` + markup + `})) 2. Nf3 0-1`

func TestAGameKeepsItsNotesFromOpeningToSaving(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.check(goodGame + annotatedGame)
		p.pressText("#problems button", "Game 2")
		p.press("#scene-open")
		p.finish()
		p.wantMoves("e4! e5 Nf3")
		p.wantStatus("Black wins 0-1, as recorded")
		p.wantText("#moves .comment", "Opening words best by test Or "+markup)
		p.wantText("#table .name, #table .time", "Second 1:29:00 First 1:30:57")

		p.press("#to-start")
		p.press("#next")
		p.wantText("#table .time", "1:30:57")
		p.view("c3")
		p.wantLabel(square("c5"), "c5, black pawn")
		p.tap("d7 d5")
		p.screenshot("record")

		p.reload()
		saved := strings.Join(strings.Fields(p.savedPGN("standard.pgn")), " ")
		for _, want := range []string{`[White "First"]`, `[Result "0-1"]`, "Opening words", "[%clk 1:30:57]", "best by test", "c5 $14", markup, "d5"} {
			p.wantIn(saved, want)
		}
	})
}

func TestAVariationMayHoldANullMove(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.check("1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 (3... -- 4. Qxf7#) *")
	p.press("#scene-open")
	p.finish()
	p.reload()
	p.view("Qxf7#")
	p.wantStatus("White wins Checkmate")
	p.press("#previous")
	p.wantText("#viewing", "Variation 3… --")
	p.tap("h5 e5")
	p.wantIn(strings.Join(strings.Fields(p.savedPGN("standard.pgn")), " "), "4. Qxe5+")
}

func TestARecordedResultIsKept(t *testing.T) {
	tests := []struct{ name, pgn, status, tag string }{
		{"a win off the board", "1. e4 1-0", "White wins 1-0, as recorded", "1-0"},
		{"a mate", "1. f3 e5 2. g4 Qh4# 0-1", "Black wins Checkmate", "0-1"},
		{"a penalty score", "1. e4 1/2-0", "Game over 1/2-0, as recorded", "1/2-0"},
		{"none", "1. e4 *", "Black to move", "*"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.check(test.pgn)
			p.press("#scene-open")
			p.finish()
			p.follow(evaluate[string](p, `location.hash`))
			p.wantStatus(test.status)
			p.wantIn(p.savedPGN("standard.pgn"), `[Result "`+test.tag+`"]`)
		})
	}
}

func TestAFaultyGameOpensAsFarAsItIsLegal(t *testing.T) {
	p := openPlayground(t, desk, "moves=d4")
	p.check(pinnedGame)
	p.press("#scene-open")
	p.finish()
	p.wantPart("#notice", "as far as it is legal. 4. Nxd5")
	p.tap("e4 e5")
	p.wantMoves("e4 e6 d4 d5 Nc3 Bb4 e5")

	p.back()
	p.wantMoves("d4")
}

func TestFixesAreShownAndApplied(t *testing.T) {
	// The slip is 3. Nfd2. The game starts in mid-line, after a character that JavaScript counts as two.
	const slipped = "1. d4 d5 2. Nf3 {😀} Nf6 3. Nfd2 e6 4. e3 c5 5. c3 Nc6 6. Bd3 Bd6 7. O-O O-O\n" +
		"8. Re1 Qc7 9. h3 e5 10. dxe5 Nxe5 11. Nxe5 Bxe5 12. Nf3 Bd6 *"
	const text = goodGame + "1. d4 d5 2. Nf3 Nf6 3. Nfd2 1-0 " + slipped
	onEveryScreen(t, "", func(p *page) {
		p.check(text)
		p.pressText("#fixes button", "3. Nbd2 in place of Nfd2")
		p.wantSquares("#scene .last", "b1 d2")
		p.wantLabel(`#scene [data-square="f3"]`, "f3, white knight")
		p.screenshot("fix")

		p.paste("#pgn", "\n"+text)
		p.press("#fixes .apply")
		p.wantPart("#scene-error", "has changed")

		p.check(text)
		p.wantText("#scene-error", "")
		p.press("#fixes .apply")
		p.wantText("#summary", "3 games: nothing wrong")
		p.wantText("#pgn", strings.Replace(text, "Nfd2 e6", "Nbd2 e6", 1))
	})
}

func TestCanThisSideStillWin(t *testing.T) {
	position := "7k/8/6K1/8/8/8/8/R7 b - - 0 1"
	onEveryScreen(t, from("standard", position), func(p *page) {
		p.press("#can-win")
		p.pick("Black")
		p.wantPart("#win-answer", "No series of legal moves lets Black win")

		p.press("#can-win")
		p.pick("White")
		p.wantPart("#win-answer", "White can still win")
		p.await(`document.querySelector("#status").textContent === "White wins"`)
		p.wantOnScreen("#board")
		p.screenshot("winnable")

		p.press("#win-close")
		p.wantText("#position", position)
		p.wantStatus("Black to move")
		p.wantMoves("")
	})
}

func TestRefusalsAreInTheBrowsersLanguage(t *testing.T) {
	p := newPage(t, desk)
	p.speak("de-CH")
	p.visit("/#moves=e4+e6+d4+d5+Nc3+Bb4")
	p.settle()
	p.tap("c3 d5")
	p.wantPart("#notice", "Springer")
	for _, pgn := range []string{pinnedGame, pinnedInAVariation} {
		p.check(pgn)
		p.wantPart("#problems", "Springer")
		p.wantPart("#scene-message", "Springer")
	}
}

// speak sets the browser's language for the next page that is loaded.
func (p *page) speak(locale string) {
	p.t.Helper()
	p.must(browser.call("emulation.setLocaleOverride", object{"locale": locale, "contexts": []string{p.tab}}, nil))
}
