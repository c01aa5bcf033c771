//go:build browser

package playground_test

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// onEveryScreen runs a scenario with a mouse on a wide screen, and with a finger on a narrow one.
func onEveryScreen(t *testing.T, fragment string, scenario func(p *page)) {
	for _, s := range []screen{desk, phone} {
		t.Run(s.name, func(t *testing.T) { scenario(openPlayground(t, s, fragment)) })
	}
}

func from(variant, position string) string {
	return url.Values{"variant": {variant}, "position": {position}}.Encode()
}

func TestMateInChess(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.tap("f2")
		p.wantSquares(".target", "f3 f4")
		p.tap("f3 e7 e5")
		p.drag(square("g2"), square("g4"))
		p.drag(square("d8"), square("h4"))

		p.wantStatus("Black wins Checkmate")
		p.wantMoves("f3 e5 g4 Qh4#")
		p.wantSquares(".last", "d8 h4")
		p.wantLabel(square("e1"), "e1, white king, in check")
	})
}

func TestJointMoveInMedievalChess(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.pressText("#variants a", "Medieval")
		p.await(`document.title.startsWith("Medieval")`)
		p.wantLabel(square("c1"), "c1, white alphyn")

		p.tap("e1 g3")
		p.wantText("#picker-title", "Lead the queen?")
		p.wantSquares(".target", "b3 f3 g3")
		p.screenshot("lead-the-queen")
		p.tap("d1 b3")
		p.wantLabel(square("g3"), "g3, white king")
		p.wantLabel(square("b3"), "b3, white queen")

		p.tap("e8 c6")
		p.pick("No, king alone")
		p.wantMoves("Kg3/Qb3 Kc6")
	})
}

func TestDropAndPromotionInDragonfly(t *testing.T) {
	onEveryScreen(t, from("dragonfly", "6k/P6/7/7/7/7/K6[Nrbb] w - - 0 1"), func(p *page) {
		p.press(inHand("N"))
		p.tap("d4")
		p.drag(inHand("b"), square("e5"))
		p.wantLabel(inHand("b"), "black bishop, 1 in hand")

		p.tap("a6 a7")
		p.wantText("#picker-choices button", "Rook Bishop")
		p.screenshot("promotion")
		p.pick("Rook")
		p.wantMoves("N@d4 B@e5 a7=R+")
		p.wantLabel(square("a7"), "a7, white rook")
		p.wantLabel(inHand("r"), "black rook, 0 in hand")
	})
}

func TestFootballFromLineUpToFullTime(t *testing.T) {
	onEveryScreen(t, "variant=football", func(p *page) {
		p.wantStatus("White to place a piece Setup")
		p.press("#line-up")
		p.wantStatus("White to move Center")
		p.wantText("#clock, #clock-toggle", "10:00 Start")

		p.tap("d5 d6")
		p.wantStatus("White to kick Kickoff")
		p.wantText("#clock-toggle", "Pause")
		p.tap("b4")
		p.wantLabel(square("b4"), "b4, white knight, ball")
		p.tap("d6 d4")
		p.wantStatus("Black to move, tackle or pass Defend")

		p.tap("e7 b4")
		p.wantText("#picker-choices button", "a3 a4 a5 b3 b5 c3 c4 c5")
		p.screenshot("tackle")
		p.tap("a3")
		p.wantLabel(square("a3"), "a3, black queen, ball")
		p.screenshot("kick")
		p.tap("c1")
		p.wantText("#score", "0 – 1")
		p.wantStatus("Goal! White to place a piece Setup")

		evaluate[bool](p, `((now) => { Date.now = () => now() + 10 * 60 * 1000; return true })(Date.now)`)
		p.await(`document.querySelector("#full-time").disabled`)
		p.wantStatus("Black wins Full time")
		p.wantText("#clock", "0:00")
	})
}

func TestPieceFromTheWrongHandIsNotDropped(t *testing.T) {
	p := openPlayground(t, desk, from("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1"))
	p.drag(inHand("n"), square("d4"))
	p.wantMoves("")
	p.wantPart("#play .reply", "REJECTION_REASON_WRONG_TURN")
}

func TestTapRightAfterAQuickDragCounts(t *testing.T) {
	p := openPlayground(t, phone, from("standard", "r3k3/8/8/8/8/8/8/4K2R w - - 0 1"))
	for range 4 {
		p.drag(square("h1"), square("h7"))
		p.tap("a8 a2")
		p.drag(square("h7"), square("h1"))
		p.tap("a2 a8")
	}
	p.wantStatus("Draw Fivefold repetition")
}

func TestPassIsAButton(t *testing.T) {
	p := openPlayground(t, desk, from("football", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w attack e6 1-0"))
	p.press("#pass")
	p.press("#pass")
	p.wantStatus("White to kick or pass Kick")
	p.press("#full-time")
	p.wantStatus("White wins Full time")
}

func TestRefusalShowsItsSentenceAndSquares(t *testing.T) {
	onEveryScreen(t, "moves=e4+e6+d4+d5+Nc3+Bb4", func(p *page) {
		p.tap("c3 d5")
		p.wantPart("#notice", "pinned")
		p.wantSquares(".refused", "b4")
		p.wantPart("#play .reply", "REJECTION_REASON_KING_IN_CHECK")
		p.screenshot("refusal")

		p.tap("e4 e5")
		p.wantText("#notice", "")
		p.wantSquares(".refused", "")
	})
}

func TestBoardFollowsMovesThatChangeSeveralSquares(t *testing.T) {
	tests := []struct{ name, fragment, taps, occupied string }{
		{"castling", from("standard", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"), "e1 g1", "e8 f1 g1"},
		{"castling onto the rook", from("chess960", "4k3/8/8/8/8/8/8/5KR1 w K - 0 1"), "f1 g1", "e8 f1 g1"},
		{"en passant", from("standard", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"), "e5 d6", "d6 e1 e8"},
		{"an explosion", from("atomic", "4k3/p7/2n5/3r4/8/8/8/3RK3 w - - 0 1"), "d1 d5", "a7 e1 e8"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := openPlayground(t, desk, test.fragment)
			p.tap(test.taps)
			p.wantSquares("[data-piece]", test.occupied)
			p.wantText("#notice", "")
		})
	}
}

func TestKeyboardAlonePlays(t *testing.T) {
	p := openPlayground(t, desk, from("standard", "7k/1P6/8/8/8/8/8/K7 w - - 0 1"))
	for tabs := 0; !evaluate[bool](p, `document.activeElement.matches(".square")`); tabs++ {
		if tabs > 30 {
			t.Fatal("Tab does not reach the board")
		}
		p.keys(kb.Tab)
	}
	p.keys(kb.Enter)
	p.wantSquares(".target", "a2 b1 b2")
	p.keys(kb.Escape)
	p.wantSquares(".target", "")

	p.keys(kb.PageUp, kb.ArrowRight, kb.ArrowDown, " ", kb.ArrowUp, kb.Enter)
	p.wantText(":focus", "Queen")
	p.keys(kb.Tab, kb.Enter)
	p.wantSquares(":focus", "b8")

	p.keys(kb.Tab, kb.Tab, "Kg7", kb.Enter)
	p.wantMoves("b8=R+ Kg7")
}

func TestFlippedBoardHasBlackAtTheBottom(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.press("#flip")
	p.wantSquares(`[role="row"]:first-child > :first-child`, "h1")
	p.wantText("#table .player", "White Black")
	p.tap("e2 e4")
	p.wantMoves("e4")
}

func TestUndoAndTheMoveList(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5+Nf3+Nc6")
	p.press("#undo")
	p.wantMoves("e4 e5 Nf3")
	p.pressText("#moves button", "Nc6")
	p.wantLabel(square("c6"), "c6, black knight")

	p.pressText("#moves button", "e4")
	p.tap("c7 c5")
	p.wantText("#moves button", "e4 c5")
}

func TestEndingsOffTheBoard(t *testing.T) {
	const shuffle = "moves=Nf3+Nf6+Ng1+Ng8+Nf3+Nf6+Ng1+Ng8"
	tests := []struct{ name, fragment, button, side, want string }{
		{"either side may resign", "", "#resign", "Black", "White wins Resignation"},
		{"a flag fall loses", "", "#flag", "White", "Black wins Timeout"},
		{"a flag fall against a bare king draws", from("", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), "#flag", "White", "Draw Timeout"},
		{"agreement draws", "", "#agree", "", "Draw Agreement"},
		{"a claim that holds draws", shuffle, "#claim", "", "Draw Threefold repetition"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := openPlayground(t, desk, test.fragment)
			p.press(test.button)
			if test.side != "" {
				p.pick(test.side)
			}
			p.wantStatus(test.want)

			p.tap("e1 e3")
			p.wantPart("#notice", "The game is over")
			p.press("#undo")
			p.wantText("#status", "White to move")
		})
	}
}

func TestClaimThatDoesNotHoldIsRefused(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.press("#claim")
	p.wantStatus("White to move")
	p.wantPart("#notice", "claim")
}
