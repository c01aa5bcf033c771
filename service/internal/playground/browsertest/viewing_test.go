package browsertest

import (
	"strings"
	"testing"
	"time"
)

// blackLeads is a match in which Black has just scored the only goal.
var blackLeads = from("football", "3k4/5r2/3p4/1b4n1/4q3/8/8/1N1Q2B1/4P3/2R5/4K3[] b defend b4 0-0") + "&moves=e7b4/a3+a3c1"

func TestViewingKeepsTheResult(t *testing.T) {
	tests := []struct{ name, fragment, want string }{
		{"of a resignation", "moves=e4+e5&event=EVENT_RESIGNATION&color=COLOR_WHITE", "Black wins White resigned"},
		{"of a flag fall", "moves=e4+e5&event=EVENT_TIMEOUT&color=COLOR_BLACK", "White wins Black's flag fell"},
		{"of a mate", "moves=f3+e5+g4+Qh4", "Black wins Checkmate"},
		{"of full time", blackLeads + "&event=EVENT_FULL_TIME", "Black wins Full time"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			moves, end := p.text(mainLine), p.text("#position")
			for _, button := range []string{"#moves .move:last-of-type button", "#moves button", "#to-start"} {
				p.press(button)
				p.wantStatus(test.want)
			}
			p.reload()
			p.wantStatus(test.want)
			p.wantMoves(moves)
			p.wantText("#position", end)
		})
	}
}

func TestViewingKeepsTheLaterMoves(t *testing.T) {
	onEveryScreen(t, "moves=f3+e5+g4", func(p *page) {
		p.tap("d8 h4")
		p.view("f3")
		p.wantLabel(square("e7"), "e7, black pawn")
		p.wantText("#viewing", "Viewing 1. f3")
		p.wantIn(p.copied("#copy-link"), "moves=f2f3+e7e5+g2g4+d8h4")
		p.wantIn(p.savedPGN("standard.pgn"), "1. f3 e5 2. g4 Qh4# 0-1")
		p.reload()
		p.wantMoves("f3 e5 g4 Qh4#")
	})
}

func TestAGameEndsWhereItStandsAndNotWhereItIsViewed(t *testing.T) {
	p := openPlayground(t, desk, blackLeads+"&minutes=2")
	p.press("#clock-toggle")
	p.press("#to-start")
	p.wantText("#score", "0 – 1")
	p.skipTime(2 * time.Minute)
	p.await(`document.querySelector("#full-time").disabled`)
	p.wantStatus("Black wins Full time")
	p.wantText("#score, #clock", "0 – 1 0:00")
	p.wantMoves("Qxb4/a3 Q>c1")

	p.follow("moves=e4+e5+Nf3")
	p.view("e4")
	p.press("#agree")
	p.reload()
	p.wantMoves("e4 e5 Nf3")
	p.wantStatus("Draw Agreement")
}

func TestAMoveInAnEarlierPositionIsAVariation(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5+Nf3&event=EVENT_AGREEMENT")
	p.view("e4")
	p.tap("c7 c5 b1 c3")
	p.wantStatus("Black to move")
	p.wantText("#viewing", "Variation 2. Nc3")
	p.reload()
	p.wantMoves("e4 e5 Nf3")
	p.wantText("#moves .variation button", "c5 Nc3")
	p.wantStatus("Draw Agreement")

	p.press("#undo")
	p.view("c5")
	p.press("#make-main")
	p.wantMoves("e4 c5 Nc3")
	p.wantText("#moves .variation button", "e5 Nf3")
}

func TestUndoTakesBackOnlyWhatIsInView(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5+Nf3+Nc6")
	p.press("#undo")
	p.wantMoves("e4 e5 Nf3")
	p.keys(left, left)
	p.wantText("#viewing, #undo:disabled", "Viewing 1. e4 Undo")

	p.tap("e7 e5")
	p.press("#next")
	p.wantText("#moves button", "e4 e5 Nf3")
	p.wantText("#viewing", "")
}

func TestMovesAreNumberedFromThePosition(t *testing.T) {
	tests := []struct{ name, fragment, want string }{
		{"White starts", from("standard", "4k3/8/8/8/8/8/8/R3K3 w - - 0 30") + "&moves=Ra2+Ke7+Ra3", "30. 31."},
		{"Black starts", from("standard", "4k3/8/8/8/8/8/8/R3K3 b - - 0 30") + "&moves=Ke7+Ra3", "30… 31."},
		{"checks are counted too", from("threecheck", "4k3/8/8/8/8/8/8/R3K3 w - - 0 30 +1+0") + "&moves=Ra2", "30."},
		{"a numbered start is no move number", from("chess960", "518") + "&moves=e4", "1."},
		{"with a ball each action counts", blackLeads, "1. 2."},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.wantText("#moves .number", test.want)
		})
	}
}

func TestTheMatchClockOutlastsAReload(t *testing.T) {
	p := openPlayground(t, desk, "variant=football")
	p.paste("#match-length", "2")
	p.reload()
	p.wantText("#clock, #clock-toggle", "2:00 Start")

	p.press("#line-up")
	p.tap("d5 d6")
	p.await(`document.querySelector("#clock").textContent.startsWith("1:")`)
	p.reload()
	p.wantText("#clock-toggle", "Pause")
	if clock := p.text("#clock"); !strings.HasPrefix(clock, "1:") {
		t.Errorf("the clock shows %s", clock)
	}
	p.wantIn(p.copied("#copy-link"), "minutes=2&left=")

	p.press("#clock-toggle")
	paused := p.text("#clock")
	p.reload()
	p.wantText("#clock, #clock-toggle", paused+" Start")

	// This clock ran out while the page was closed.
	p.follow(blackLeads + "&minutes=2&until=1")
	p.await(`document.querySelector("#full-time").disabled`)
	p.wantStatus("Black wins Full time")
}
