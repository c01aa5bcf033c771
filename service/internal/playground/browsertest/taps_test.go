package browsertest

import (
	"strings"
	"testing"
)

const bareRooks = "r3k2r/8/8/8/8/8/8/R3K2R"

func TestKingAndThenRookCastles(t *testing.T) {
	tests := []struct{ name, fragment, taps, want string }{
		{"on both wings", from("standard", bareRooks+" w KQkq - 0 1"), "e1 h1 e8 a8", "O-O O-O-O"},
		{"on a wide board", from("capablanca", "r4k3r/10/10/10/10/10/10/R4K3R w KQkq - 0 1"), "f1 a1", "O-O-O"},
		{"with the rook beside the king", from("chess960", "4k3/8/8/8/8/8/8/5KR1 w G - 0 1"), "f1 g1", "O-O"},
		{"without the right the rook is picked", from("standard", bareRooks+" w Qkq - 0 1"), "e1 h1 h2", "Rh2"},
		{"another piece is picked", from("standard", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1"), "e1 h2 h3", "h3"},
	}
	p := openPlayground(t, phone, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.tap(test.taps)
			p.wantMoves(test.want)
		})
	}
}

func TestTheDuckIsTappedOnAPhone(t *testing.T) {
	p := openPlayground(t, phone, "variant=duck")
	p.tap("e2 e4")
	p.wantText("#prompt, #status, #picker-title", "Put the duck on a lit square")
	p.wantSquares(`[aria-selected="true"][data-piece="P"]`, "e4")
	p.wantOnScreen("#table, #prompt")
	p.screenshot("duck")
	p.press("#prompt-cancel")
	p.wantText("#prompt, #status", "White to move")

	// The square that was left is free, and the duck may be tapped or dragged first.
	p.tap("e2 e4 e2 d7 d5 e2 a3 e4 d5")
	p.drag(square("a3"), square("h6"))
	p.reload()
	p.wantMoves("e4,e2 d5,a3 exd5,h6")
	p.press("#undo")
	p.wantIn(p.savedPGN("duck.pgn"), "1. e4,e2 d5,a3 *")

	p.follow(from("duck", "4k3/8/8/8/8/8/1p6/4K2R w K - 0 1"))
	p.tap("e1 h1 e1 b2 b1 d4")
	p.pick("Knight")
	p.wantMoves("O-O,e1 b1=N,d4")

	// In any other game a comma parts the moves of a link.
	p.follow("moves=e4,e5,+Nf3")
	p.wantMoves("e4 e5 Nf3")
}

func TestAGateIsTappedOnAPhone(t *testing.T) {
	p := openPlayground(t, phone, from("seirawan", bareRooks+"[EHeh] w KQEkqe - 0 1"))
	p.tap("e1 h1")
	p.wantOnScreen("#picker")
	p.screenshot("gate")
	p.pick("Hawk on h1")
	p.tap("a8 b8")
	p.pick("Elephant")
	p.reload()
	p.wantMoves("O-O/Hh1 Rb8/E")
	p.press("#undo")
	p.tap("a8 b8")
	p.pick("No piece")
	p.wantIn(p.savedPGN("seirawan.pgn"), "1. O-O/Hh1 Rb8 *")
}

func TestAPassIsTappedOnAPhone(t *testing.T) {
	p := openPlayground(t, phone, "variant=janggi")
	p.wantText("#skip", "Pass")
	p.wantOnScreen("#table, #skip")
	p.press("#skip")
	p.press("#skip")
	p.reload()
	p.wantMoves("pass pass")
	p.wantText("#status-detail", "Double pass")
	p.press("#undo")
	p.wantIn(p.savedPGN("janggi.pgn"), "1. Ke2 *")
}

func TestAPieceIsReceivedOnAPhone(t *testing.T) {
	const played = "e4 + black knight N@f6 + white pawn"
	p := openPlayground(t, phone, "variant=bughouse")
	p.tap("e2 e4")
	p.press("#receive")
	p.wantOnScreen("#picker")
	p.screenshot("receive")
	p.pick("Black knight")
	p.press(inHand("n"))
	p.tap("f6")
	p.press("#receive")
	p.pick("White pawn")
	p.reload()
	p.wantMoves(played)
	p.screenshot("received")

	p.view("+ black knight")
	p.tap("d7 d5")
	p.press("#resign")
	p.pick("Black")
	p.reload()
	p.wantMoves(played)
	p.wantText("#moves .variation button", "d5")

	pgn := p.savedPGN("bughouse.pgn")
	p.wantPart("#notice", "PGN cannot say when a piece arrived")
	for _, want := range []string{"1. e4 *", "RNBQKBNR[n] b", "1... N@f6 (1... d5) *", "RNBQKBNR[P] w"} {
		p.wantIn(pgn, want)
	}
	if got := strings.Count(pgn, `[Result "1-0"]`); got != 1 {
		t.Errorf("%d parts have the result, want the last alone:\n%s", got, pgn)
	}

	p.reload()
	p.press("#undo")
	p.press("#undo")
	p.wantMoves("e4 + black knight N@f6")
	p.wantText("#table [data-hand]", "")

	p.follow("variant=crazyhouse")
	p.wantText("#receive, #claim-win, #notation", "")
}

func TestTheCountInMakrukOnAPhone(t *testing.T) {
	p := openPlayground(t, phone, from("makruk", "7k/8/8/8/8/8/1m6/RR2K3 w - - 0 1"))
	p.wantText("#status-detail", "")
	p.tap("b1 b2")
	p.wantText("#status-detail", "Count 4 of 8")
	p.wantOnScreen("#table, #status-detail")
	p.screenshot("count")
	p.press("#claim")
	p.wantPart("#play .reply", "REJECTION_REASON_NO_CLAIM")

	p.reload()
	p.tap("h8 g8 e1 e2 g8 f8 e2 e3 f8 g8 e3 e4 g8 h8 e4 d4 h8 g8")
	p.wantText("#status-detail", "Count 9 of 8")
	p.press("#claim")
	p.reload()
	p.wantStatus("Draw Counting")
	p.wantIn(p.savedPGN("makruk.pgn"), `[Result "1/2-1/2"]`)
	p.press("#undo")
	p.wantText("#status-detail", "Count 9 of 8")
}

func TestImpasseIsClaimedOnAPhone(t *testing.T) {
	p := openPlayground(t, phone, from("shogi", "RRBBGGGG1/9/SS7/8K/9/9/9/9/4k4[PP] w - - 0 1"))
	p.wantText("#claim-win", "Claim a win by impasse")
	p.press("#claim-win")
	p.wantPart("#play .reply", "REJECTION_REASON_NO_CLAIM")

	p.reload()
	p.tap("i6 i7 e1 e2")
	p.wantStatus("Sente to move Impasse")
	p.press("#claim-win.primary")
	p.screenshot("impasse")
	p.reload()
	p.wantStatus("Sente wins Impasse")
	p.wantIn(p.savedPGN("shogi.pgn"), `[Result "1-0"]`)
	p.press("#undo")
	p.wantStatus("Sente to move Impasse")
}
