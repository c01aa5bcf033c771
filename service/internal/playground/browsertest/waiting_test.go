package browsertest

import (
	"io"
	"net/http"
	"testing"
)

// answerWith is a fault that answers every call alike.
func answerWith(status int, contentType, body string) fault {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// mend lets calls succeed again, as when the browser is back online.
func (p *page) mend() {
	p.t.Helper()
	p.network.spoil(nil)
	p.await(`dispatchEvent(new Event("online")) && !document.querySelector('[aria-busy="true"]')`)
}

func TestWhatWaitsForTheServerOutlastsAnotherPress(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.run("a move", func(p *page) {
		p.network.spoil(dropConnection)
		p.tap("e2 e4")
		p.press("#flip")
		p.tap("e7 e5")
		p.mend()
		p.wantMoves("e4 e5")
	})
	p.run("a Save", func(p *page) {
		p.exec(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download }`)
		p.network.spoil(dropConnection)
		p.press("#download")
		p.press("#new-game")
		p.mend()
		p.wantIn(evaluate[string](p, `window.saved ?? ""`), "standard.pgn")
	})
	p.run("but a look at a position does not", func(p *page) {
		p.follow("moves=e4+e5")
		p.network.spoil(dropConnection)
		p.press("#previous")
		p.press("#resign")
		p.finish()
		p.wantText("#picker-title, #notice", "Who resigns?")
	})
}

func TestWhatIsNotDoneIsSaid(t *testing.T) {
	tests := []struct {
		name, fragment string
		during         func(p *page)
		want           string
	}{
		{"a refusal with a press behind it", "", func(p *page) { p.tap("e2 e5 d2") }, "pawn"},
		{"a press that another overtook", midMatch, func(p *page) { p.press("#skip"); p.press("#skip") }, "was not done"},
		{"a Save behind a cancelled move", "", func(p *page) {
			p.tap("e2 e4")
			p.press("#download")
			p.awaitSign("Waiting for the server")
			p.press("#waiting-cancel")
		}, "cancelled too"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(test.fragment)
			p.network.holdDuring(func() { test.during(p) })
			p.finish()
			p.wantPart("#notice", test.want)
		})
	}
}

func TestALoginPageIsWaitedOut(t *testing.T) {
	const login = "<!doctype html>\n<title>Log in</title>\n"
	faults := map[string]fault{
		"a page":            answerWith(http.StatusOK, "text/html; charset=utf-8", login),
		"a mislabelled one": answerWith(http.StatusOK, "text/plain", login),
		"one that forbids":  answerWith(http.StatusForbidden, "text/html", login),
		"one that says so":  answerWith(http.StatusNetworkAuthenticationRequired, "text/html", login),
	}
	p := openPlayground(t, desk, "")
	for name, fault := range faults {
		p.run(name, func(p *page) {
			p.follow("")
			p.network.spoil(fault)
			p.tap("e2 e4")
			p.wantPart("#waiting-text, #notice", "Wi-Fi login")
			p.mend()
			p.wantMoves("e4")

			p.network.spoil(fault)
			p.check(goodGame)
			p.wantPart("#waiting-text, #check-notice", "Wi-Fi login")
			p.mend()
			p.wantText("#summary", "1 game: nothing wrong")
		})
	}
}

// wantAskedOnLeaving checks whether the page would have the browser ask before a reload.
func (p *page) wantAskedOnLeaving(want bool) {
	p.t.Helper()
	if got := evaluate[bool](p, `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`); got != want {
		p.t.Errorf("leaving asks first: %v, want %v", got, want)
	}
}

func TestLeavingAsksWhileAMoveWaits(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5")
	p.network.holdDuring(func() {
		p.press("#previous")
		p.wantAskedOnLeaving(false)
	})
	p.finish()
	p.network.holdDuring(func() {
		p.tap("c7 c5")
		p.wantAskedOnLeaving(true)
	})
	p.finish()
	p.wantAskedOnLeaving(false)
}
