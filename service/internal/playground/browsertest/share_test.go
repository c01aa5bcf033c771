package browsertest

import (
	"strings"
	"testing"
)

const markup = `<img src=x onerror=alert(1)>`

func TestLinkRestoresTheGame(t *testing.T) {
	tests := []struct{ name, fragment, move, want string }{
		{"drops", from("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1"), "Q@e5", "Q@e5+"},
		{"joint moves", "variant=medieval", "Kg3/Qb3", "Kg3/Qb3"},
		{"a plus sign in the position", from("threecheck", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1"), "Ra8", "Ra8+"},
		{"a numbered start position", from("chess960", "0"), "Nc3", "Nc3"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.paste("#move-text", test.move)
			p.keys(enter)
			p.press("#agree")
			position := p.text("#position")

			_, link, _ := strings.Cut(p.copied("#copy-link"), "#")
			p.follow("")
			p.follow(link)
			p.wantMoves(test.want)
			p.wantText("#position", position)
			p.wantStatus("Draw Agreement")
		})
	}
}

func TestBackReturnsToTheGameBefore(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.tap("e2 e4")
	p.press("#new-game")
	p.wantMoves("")
	p.back()
	p.wantMoves("e4")
}

func TestBadLinkSaysWhyAndStaysText(t *testing.T) {
	tests := []struct{ name, fragment, want string }{
		{"unknown variant", "variant=" + markup, "<img src=x"},
		{"invalid position", "position=8/8", "rank"},
		{"illegal move", "moves=e4+e5+Ke3", "Ke3"},
		{"a game that is cut short", `game={"nodes":[{"par`, "cut short"},
		{"unknown ending", "event=EVENT_RAIN", "EVENT_RAIN"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.reload()
			p.wantPart("#notice", "This link cannot be opened.")
			p.wantPart("#notice", test.want)
			p.tap("d2 d4")
			p.wantMoves("d4")
		})
	}
}

func TestInvalidPositionKeepsTheGameAndTheText(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4")
	p.paste("#position", "8/8/8/8/8/8/8/8 w - - 0 1")
	p.keys(enter)
	p.wantPart("#notice", "king")
	p.wantMoves("e4")
	p.wantText("#position", "8/8/8/8/8/8/8/8 w - - 0 1")
}

func TestGameDownloadsAsPGN(t *testing.T) {
	p := openPlayground(t, desk, "variant=dragonfly&moves=Ne3&event=EVENT_RESIGNATION&color=COLOR_BLACK")
	pgn := p.savedPGN("dragonfly.pgn")
	for _, want := range []string{`[Variant "Dragonfly"]`, `[Result "1-0"]`, "1. Ne3 1-0"} {
		p.wantIn(pgn, want)
	}
}

// These links are as the first release wrote them.
func TestReleasedLinksOpen(t *testing.T) {
	const shuffle = "g1f3+g8f6+f3g1+f6g8+"
	tests := []struct{ name, fragment, lastMove, want string }{
		{"a joint move", "variant=medieval&moves=e4+e5+Kg3/Qb3", "Kg3/Qb3", "Black to move"},
		{"an alias", "variant=3check&moves=e2e4", "e4", "Black to move"},
		{"a drop", "variant=crazyhouse&position=4k3/8/8/8/8/8/8/4K3%5BQ%5D+w+-+-+0+1&moves=Q@e5", "Q@e5+", "Black to move Check"},
		{"an ending", "variant=standard&moves=e2e4&event=EVENT_TIMEOUT&color=COLOR_BLACK", "e4", "White wins Black's flag fell"},
		{"play after a draw", "variant=standard&moves=" + strings.Repeat(shuffle, 4) + "e2e4&playOn=true", "e4", "Black to move"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.wantText(`#moves [aria-current="true"]`, test.lastMove)
			p.wantStatus(test.want)
		})
	}
}

func TestALinkOpensInFrontOfTheCheck(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.press("#check-tab")
	p.follow("moves=e4")
	p.wantMoves("e4")
}

func (p *page) back() {
	p.t.Helper()
	p.exec(`new Promise((done) => { addEventListener("hashchange", () => done(), {once: true}); history.back() })`)
	p.settle()
}
