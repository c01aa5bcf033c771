package browsertest

import "testing"

// pressAt presses a spot, whatever lies there.
func (p *page) pressAt(at point) {
	p.t.Helper()
	p.exec(`window.clicks = 0`)
	p.point(moveTo(at), pointerDown, pointerUp)
	p.await(`window.clicks > 0 && ` + settled)
}

func TestTheDimmedAreaPressesNothingBeneath(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		for _, button := range []string{"#resign", "#flag", "#can-win"} {
			p.follow("moves=e4+e5")
			p.locate("#position", "")
			beneath := p.locate("#new-game", "")
			p.press(button)
			p.pressAt(beneath)
			p.clickAgain(beneath, 2)
			p.wantMoves("e4 e5")
			p.wantText("#picker", "")
		}
	})
}

func TestClosingTheChooserPressesNothingBeneath(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5")
	dimmed := p.locate("#copy-link", "")
	p.press("#choose-variant")
	p.pressAt(dimmed)
	p.exec(`document.querySelector("#copy-link").onclick = () => { window.pressed = true }`)
	p.clickAgain(dimmed, 2)
	p.wantText("#variant-dialog", "")
	if evaluate[bool](p, `"pressed" in window`) {
		t.Error("the button beneath was pressed")
	}
}

func TestAQuestionLeavesWithItsTab(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4")
	p.press("#resign")
	p.keys(escape)
	p.wantText("#picker, :focus", "Resign")

	p.keys(enter)
	p.wantPart("#picker", "Who resigns?")
	p.dropFiles(p.writeFile("club.pgn", goodGame))
	p.await(`!document.querySelector(":modal")`)
	p.press("#play-tab")
	p.wantText("#picker", "")
}

func TestUndoTellsADoubleClickFromARunOfPresses(t *testing.T) {
	onEveryScreen(t, "moves=e4+e5+Nf3+Nc6+Bb5+a6+Ba4+Nf6", func(p *page) {
		p.pressTwice("#undo", "")
		p.wantMoves("e4 e5 Nf3 Nc6 Bb5 a6 Ba4")
		p.clickAgain(p.lastPress, 3)
		p.wantMoves("e4 e5 Nf3 Nc6 Bb5")
		p.clickAgain(p.lastPress, 4)
		p.wantMoves("e4 e5 Nf3 Nc6")

		p.keys(enter, enter)
		p.wantMoves("e4 e5")
	})
}

func TestEveryQuickPressStepsThroughTheMoves(t *testing.T) {
	onEveryScreen(t, "moves=e4+e5+Nf3+Nc6", func(p *page) {
		p.pressTwice("#previous", "")
		p.wantText("#viewing", "Viewing 1… e5")
		p.pressTwice("#next", "")
		p.wantText("#viewing", "")
	})
}

func TestAHeldKeyActsOnce(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5")
	for selector, want := range map[string]bool{"#undo": false, "#new-game": false, "#position": false, "#previous": true} {
		repeats := evaluate[bool](p, `document.querySelector(%s).dispatchEvent(
			new KeyboardEvent("keydown", {key: "Enter", repeat: true, bubbles: true, cancelable: true}))`, selector)
		if repeats != want {
			t.Errorf("a held Enter repeats on %s: %t, want %t", selector, repeats, want)
		}
	}
}

func TestEnterInAnEmptySearchChoosesNothing(t *testing.T) {
	p := openPlayground(t, desk, "variant=atomic&moves=e4")
	p.press("#choose-variant")
	for _, sought := range []string{"", " ", "?"} {
		p.paste("#variant-search", sought)
		p.keys(enter)
		p.wantText("#variant-name", "Atomic")
		p.wantMoves("e4")
	}
}
