//go:build browser

package playground_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/arbiter/arbiter/service/internal/testserver"
)

const markup = `<img src=x onerror=alert(1)>`

func TestLinkRestoresTheGame(t *testing.T) {
	tests := []struct{ name, fragment, move, want string }{
		{"drops", from("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1"), "Q@e5", "Q@e5+"},
		{"joint moves", "variant=medieval", "Kg3/Qb3", "Kg3/Qb3"},
		{"a plus sign in the position", from("threecheck", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1"), "Ra8", "Ra8+"},
		{"a numbered start position", from("chess960", "0"), "Nc3", "Nc3"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := openPlayground(t, desk, test.fragment)
			p.paste("#move-text", test.move)
			p.keys(kb.Enter)
			p.press("#agree")
			position := p.text("#position")

			evaluate[bool](p, `navigator.clipboard.writeText = async (text) => { window.copied = text }, true`)
			p.press("#copy-link")
			p.load(strings.TrimPrefix(evaluate[string](p, `window.copied`), p.origin))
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
	evaluate[bool](p, `history.back(), true`)
	p.await(`document.querySelector("#moves button")`)
	p.wantMoves("e4")
}

func TestBadLinkSaysWhyAndStaysText(t *testing.T) {
	tests := []struct{ name, fragment, want string }{
		{"unknown variant", "variant=" + markup, "<img src=x"},
		{"invalid position", "position=8/8", "rank"},
		{"illegal move", "moves=e4+e5+Ke3", "Ke3"},
		{"unknown ending", "event=EVENT_RAIN", "EVENT_RAIN"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := openPlayground(t, desk, test.fragment)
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
	p.keys(kb.Enter)
	p.wantPart("#notice", "king")
	p.wantMoves("e4")
	p.wantText("#position", "8/8/8/8/8/8/8/8 w - - 0 1")
}

func TestGameDownloadsAsPGN(t *testing.T) {
	p := openPlayground(t, desk, "variant=dragonfly&moves=Ne3&event=EVENT_RESIGNATION&color=COLOR_BLACK")
	folder := t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	p.must(err)
	p.press("#download")

	var pgn []byte
	p.until("the file is saved", func() bool {
		pgn, _ = os.ReadFile(filepath.Join(folder, "dragonfly.pgn"))
		return len(pgn) > 0
	})
	for _, want := range []string{`[Variant "Dragonfly"]`, `[Result "1-0"]`, "1. Ne3 1-0"} {
		if !strings.Contains(string(pgn), want) {
			t.Errorf("no %s in\n%s", want, pgn)
		}
	}
}

func TestCurlLineRepeatsTheCall(t *testing.T) {
	const key = "playground-test-key"
	p := newPage(t, desk, testserver.WithKey(t, key))
	p.load("/")
	p.enterKey(key)
	p.paste("#move-text", "it's $HOME")
	p.keys(kb.Enter)

	line := p.text("#play .request")
	if strings.Contains(line, key) {
		t.Errorf("the key is shown in %s", line)
	}
	curl := exec.CommandContext(t.Context(), "sh", "-c", line)
	curl.Env = []string{"PATH=" + os.Getenv("PATH"), "API_KEY=" + key}
	reply, err := curl.Output()
	p.must(err)
	if !evaluate[bool](p, `JSON.stringify(JSON.parse(%s)) === JSON.stringify(JSON.parse(document.querySelector("#play .reply").textContent))`, string(reply)) {
		t.Errorf("%s gives %s, and the panel shows %s", line, reply, p.text("#play .reply"))
	}
}

func TestKeyIsAskedForUntilItIsRight(t *testing.T) {
	const key = "playground-test-key"
	p := newPage(t, phone, testserver.WithKey(t, key))
	p.load("/#moves=e4")
	p.enterKey("mistyped")
	p.await(`document.querySelector("dialog[open] #key-notice:not(:empty)")`)
	p.screenshot("key")
	p.enterKey(" " + key + " ")
	p.wantMoves("e4")

	p.load("/#moves=d4")
	p.wantMoves("d4")
}

func TestCancelledKeyLeavesAWayBack(t *testing.T) {
	p := newPage(t, desk, testserver.WithKey(t, "playground-test-key"))
	p.load("/")
	p.press("#key-cancel")
	p.await(`document.querySelector("#retry").checkVisibility()`)
	p.wantPart("#offline-reason", "key")
}

func (p *page) enterKey(key string) {
	p.t.Helper()
	p.paste("#key", key)
	p.keys(kb.Enter)
}
