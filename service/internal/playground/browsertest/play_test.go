package browsertest

import (
	"testing"
	"time"
)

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
		p.chooseGame("medieval")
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
		p.wantStatus("Black to move, tackle or skip Defend")

		p.tap("e7 b4")
		p.wantText("#picker-choices button", "a3 a4 a5 b3 b5 c3 c4 c5")
		p.screenshot("tackle")
		p.tap("a3")
		p.wantLabel(square("a3"), "a3, black queen, ball")
		p.screenshot("kick")
		p.tap("c1")
		p.wantText("#score", "0 – 1")
		p.wantStatus("Goal for Black! White to place a piece Setup")

		p.skipTime(10 * time.Minute)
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

func TestSkipIsAButton(t *testing.T) {
	p := openPlayground(t, desk, midMatch)
	p.press("#skip")
	p.press("#skip")
	p.wantStatus("White to kick or skip Kick")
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
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.tap(test.taps)
			p.wantSquares("[data-piece]", test.occupied)
			p.wantText("#notice", "")
		})
	}
}

func TestKeyboardAlonePlays(t *testing.T) {
	p := openPlayground(t, desk, from("standard", "7k/1P6/8/8/8/8/8/K7 w - - 0 1"))
	p.tabTo(".square")
	p.keys(enter)
	p.wantSquares(".target", "a2 b1 b2")
	p.keys(escape)
	p.wantSquares(".target", "")

	p.keys(pageUp, right, down, " ", up, enter)
	p.wantText(":focus", "Queen")
	p.keys(tab, enter)
	p.wantSquares(":focus", "b8")

	p.tabTo("#move-text")
	p.keys("Kg7", enter)
	p.wantMoves("b8=R+ Kg7")
}

func (p *page) tabTo(selector string) {
	p.t.Helper()
	for tabs := 0; !evaluate[bool](p, `document.activeElement.matches(%s)`, selector); tabs++ {
		if tabs > 30 {
			p.t.Fatalf("Tab does not reach %s", selector)
		}
		p.keys(tab)
	}
}

func TestFlippedBoardHasBlackAtTheBottom(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.press("#flip")
	p.wantSquares(`[role="row"]:first-child > :first-child`, "h1")
	p.wantText("#table .player", "White Black")
	p.tap("e2 e4")
	p.wantMoves("e4")
}

func TestEndingsOffTheBoard(t *testing.T) {
	const shuffle = "moves=Nf3+Nf6+Ng1+Ng8+Nf3+Nf6+Ng1+Ng8"
	tests := []struct{ name, fragment, button, side, want string }{
		{"either side may resign", "", "#resign", "Black", "White wins Black resigned"},
		{"a flag fall loses", "", "#flag", "White", "Black wins White's flag fell"},
		{"a flag fall against a bare king draws", from("", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), "#flag", "White", "Draw White's flag fell, but Black cannot win by any series of legal moves"},
		{"agreement draws", "", "#agree", "", "Draw Agreement"},
		{"a claim that holds draws", shuffle, "#claim", "", "Draw Threefold repetition"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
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
