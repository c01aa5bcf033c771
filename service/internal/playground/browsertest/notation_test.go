package browsertest

import "testing"

func (p *page) chooseNotation(name string) {
	p.t.Helper()
	p.paste("#notation", name)
	p.settle()
}

func (p *page) typeMove(text string) {
	p.t.Helper()
	p.paste("#move-text", text)
	p.keys(enter)
}

func TestANotationRewritesTheWholeList(t *testing.T) {
	const numbered = "#moves .number, #moves button"
	onEveryScreen(t, "variant=shogi&moves=c3c4+g7g6+b2h8%2B", func(p *page) {
		p.tap("g9 h8")
		p.press("#previous")
		p.tap("b8 h8")
		p.chooseNotation("japanese")
		p.wantText(numbered, "1. ▲７六歩 2. △３四歩 3. ▲２二角成 4. △同　銀 4. △同　飛")
		p.screenshot("notation")
		p.chooseNotation("western")
		p.wantText(numbered, "1. P-7f P-3d 2. Bx2b+ Sx2b 2… Rx2b")

		p.chooseNotation("japanese")
		p.reload()
		p.typeMove("５五角")
		p.typeMove("３三銀")
		p.typeMove("同角成")
		p.tap("h9 g7")
		p.wantMoves("▲７六歩 △３四歩 ▲２二角成 △同　銀 ▲５五角 △３三銀 ▲同　角成 △同　桂")

		// After a handicap the second player makes move 1.
		p.follow(from("shogi", "lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1") + "&moves=3c3d+7g7f")
		p.wantText(numbered, "1. △３四歩 2. ▲７六歩")
		p.chooseNotation("")
		p.wantText(numbered, "1… Pg6 2. Pc4")
	})
}

// In UCCI the ranks count from 0, so each of these moves is another in the game's own UCI.
func TestUCCINeverMisreadsTheGame(t *testing.T) {
	p := openPlayground(t, desk, "variant=xiangqi&moves=h3h4")
	p.chooseNotation("ucci")
	p.tap("h8 h7")
	p.typeMove("h3h5")
	p.tap("b10 d9")
	p.wantSquares(".refused", "c10")
	p.wantIn(p.copied("#copy-link"), "moves=h3h4+h8h7+h4h6")
	p.reload()
	p.wantMoves("h2h3 h7h6 h3h5")
	p.wantSquares(`#table [data-piece="C"]`, "b3 h6")
	p.wantIn(p.savedPGN("xiangqi.pgn"), "1. Ch4 Ch7 2. Ch6")

	p.follow(from("xiangqi", "3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 0 1"))
	p.press("#can-win")
	p.pick("Red")
	p.wantPart("#win-line button", "0")
	p.chooseNotation("wxf")
	p.wantPart("#win-line button", "R")

	p.follow("variant=supply&moves=h3h4+[p]+P@a6")
	p.typeMove("C8=5")
	p.wantMoves("C2+1 + black soldier P@a6 C8=5")
	p.chooseNotation("")
}

func TestEnterThatEndsComposingPlaysNothing(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.paste("#move-text", "e4")
	for key, want := range map[string]bool{"isComposing: true": false, "keyCode: 229": false, "keyCode: 13": true} {
		submits := evaluate[bool](p, `document.activeElement.dispatchEvent(
			new KeyboardEvent("keydown", {key: "Enter", bubbles: true, cancelable: true, `+key+`}))`)
		if submits != want {
			t.Errorf("Enter with %s goes on to the form: %v, want %v", key, submits, want)
		}
	}
}

func TestARecordIsListedInTheNotationThatItWasReadIn(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.press("#check-tab")
	p.paste("#pgn-notation", "ucci")
	p.openRecord(`[Variant "Xiangqi"] 1. h2e2 h9g7 *`)
	p.wantMoves("h2e2 h9g7")
}
