package browsertest

import (
	"strings"
	"testing"
)

// Either knight could go to d2, and only after 3. Nbd2 are both 4. Ne5 and 5. Nb3 legal.
const (
	ambiguousGame = "1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 a6 5. Nb3 *"
	mendedGame    = "1. d4 d5 2. Nf3 Nf6 3. Nbd2 e6 4. Ne5 a6 5. Nb3 *"
)

func TestPastedTextOutlastsAReload(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.check(ambiguousGame)
	p.press("#fixes .apply")
	p.reload()
	p.wantText("#pgn, #summary", mendedGame+" 1 game: nothing wrong")
	p.press("#pgn-undo")
	p.wantText("#pgn", ambiguousGame)

	p.run("unchecked, and with its options", func(p *page) {
		p.paste("#pgn-variant", "xiangqi")
		p.paste("#pgn-notation", "ucci")
		p.paste("#pgn", "1. h2e2 h9g7 *")
		p.reload()
		p.wantText("#summary", "1 game: nothing wrong")
		p.wantPart("#check .request", "variant=xiangqi&notation=ucci")
	})
	p.run("or the page says that it will not", func(p *page) {
		p.exec(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
		p.paste("#pgn", goodGame)
		p.wantPart("#pgn-notice", "a reload would erase it")
	})
}

func TestApplyAndTheSampleCanBeUndone(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.check(ambiguousGame)
		p.press("#fixes .apply")
		p.press("#sample")
		p.exec(`document.querySelector("#pgn").focus()`)
		p.undoByKey()
		p.wantText("#pgn", mendedGame)

		// What was typed after a change comes back with Redo.
		p.paste("#pgn", "{Mine} "+mendedGame)
		p.pressText("#pgn-undo", "Undo 3. Nbd2")
		p.wantText("#pgn, #summary, #pgn-undo", ambiguousGame+" 1 game: 1 not valid")
		p.screenshot("undo")
		p.press("#pgn-redo")
		p.wantText("#pgn", "{Mine} "+mendedGame)
	})
}

func (p *page) undoByKey() {
	p.t.Helper()
	const control = "\ue009"
	actions := []object{
		{"type": "keyDown", "value": control}, {"type": "keyDown", "value": "z"},
		{"type": "keyUp", "value": "z"}, {"type": "keyUp", "value": control},
	}
	p.do("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
	p.settle()
}

func TestApplyMendsTheGameThatIsShown(t *testing.T) {
	tests := []struct{ name, before, between string }{
		{"on one line", "", " "},
		{"after a comment that quotes it", "", " {" + ambiguousGame + "} "},
		{"among byte order marks", "\ufeff{😀} ", " \ufeff"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			first := test.before + ambiguousGame + test.between
			p.check(first + ambiguousGame)
			p.pressText("#problems button", "Game 2")
			p.press("#fixes .apply")
			p.wantText("#pgn", strings.ReplaceAll(first, "\ufeff", "")+mendedGame)
		})
	}
}

func TestOpenThisGameOpensWhatTheBoardShows(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.check(ambiguousGame)
	p.pressText("#fixes button", "3. Nbd2")
	p.press("#scene-open")
	p.finish()
	p.wantMoves("d4 d5 Nf3 Nf6 Nbd2 e6 Ne5 a6 Nb3")
	p.wantPart("#viewing", "3. Nbd2")

	// A second press takes the fix off the board.
	p.press("#check-tab")
	p.pressText("#fixes button", "3. Nbd2")
	p.wantSquares("#scene .refused", "b1 f3")
	p.press("#scene-open")
	p.finish()
	p.wantMoves("d4 d5 Nf3 Nf6")
}

func TestAFileThatAReloadForgetsIsNamed(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.check(goodGame)
	p.chooseFile("#pgn-file", p.writeFile("club.pgn", pinnedGame))
	p.await(`document.querySelector("#scene .refused")`)
	p.reload()
	p.wantText("#source", "club.pgn")
	p.wantPart("#check-notice", "Choose it again")

	p.press("#check-pgn")
	p.reload()
	p.wantText("#source, #summary", "The text above 1 game: nothing wrong")
}
