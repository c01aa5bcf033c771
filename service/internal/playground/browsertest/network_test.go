package browsertest

import (
	"testing"
	"time"

	"github.com/arbiter/arbiter/service/internal/testserver"
	"github.com/arbiter/arbiter/service/server"
)

const apiKey = "playground-test-key"

func (p *page) awaitSign(text string) {
	p.t.Helper()
	p.await(`document.querySelector("#waiting:not(.unseen)")?.textContent.includes(%s)`, text)
}

func TestASlowCallShowsAndCanBeCancelled(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.network.holdDuring(func() {
			p.tap("e2 e4")
			p.awaitSign("Waiting for the server")
			p.wantOnScreen("#waiting")
			p.tap("e7 e5")
			p.press("#waiting-cancel")
			p.finish()
		})
		p.wantPart("#notice", "Cancelled")
		p.tap("d2 d4")
		p.wantMoves("d4")
		p.wantText("#waiting-text", "")
	})
}

func TestAFailedCallIsMadeAgain(t *testing.T) {
	tests := []struct {
		name  string
		fault fault
		want  string
	}{
		{"a lost connection", dropConnection, "cannot be reached"},
		{"a proxy's error", badGateway, "status 502"},
		{"a call that hangs", neverAnswer, "does not answer"},
		{"a reply that stalls", stallInTheReply, "does not answer"},
	}
	p := openPlayground(t, desk, "")
	// The page bears ten seconds of silence. Its timers are sped up while the network is spoilt.
	p.exec(`((set) => { window.setTimeout = (run, ms) => set(run, window.hurried && ms >= 10000 ? 300 : ms) })(setTimeout)`)
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow("")
			p.exec(`window.hurried = true`)
			p.network.spoil(test.fault)
			p.tap("e2 e4")
			p.awaitSign(test.want)
			p.screenshot("failure")
			p.exec(`window.hurried = false`)
			p.network.spoil(nil)
			p.finish()
			p.wantMoves("e4")
		})
	}
}

func TestAFailedChangeOfGameCanBeTriedAgain(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4")
	p.network.spoil(dropConnection)
	p.chooseGame("atomic")
	p.press("#waiting-cancel")
	p.finish()
	p.wantMoves("e4")
	p.wantIn(evaluate[string](p, `location.hash`), "moves=e4")

	p.network.spoil(nil)
	p.chooseGame("atomic")
	p.wantText("#variant-name", "Atomic")
}

func TestNoFailureCancelsFullTime(t *testing.T) {
	tests := []struct {
		name string
		then func(p *page)
	}{
		{"the call is made again", func(p *page) { p.network.spoil(nil) }},
		{"a move cannot slip in", func(p *page) {
			p.press("#waiting-cancel")
			p.finish()
			p.network.spoil(nil)
			p.press("#line-up")
		}},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.follow(blackLeads + "&minutes=2")
			p.press("#clock-toggle")
			p.network.spoil(dropConnection)
			p.skipTime(2 * time.Minute)
			p.awaitSign("cannot be reached")
			test.then(p)
			p.finish()
			p.wantStatus("Black wins Full time")
			p.wantMoves("Qxb4/a3 Q>c1")
		})
	}
}

func TestALinkOpensUnderARateLimit(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4+e5&event=EVENT_AGREEMENT", func(config *server.Config) { config.RateLimit = 2 })
	p.wantMoves("e4 e5")
	p.wantStatus("Draw Agreement")
}

func TestThePageStartsOnceTheServerAnswers(t *testing.T) {
	p := newPage(t, desk)
	p.network.spoil(badGateway)
	p.visit("/#moves=e4")
	p.awaitSign("status 502")
	p.network.spoil(nil)
	p.finish()
	p.wantMoves("e4")
}

func TestKeyIsAskedForUntilItIsRight(t *testing.T) {
	p := openPlayground(t, phone, "moves=e4", testserver.WithKey(t, apiKey))
	p.enterKey("mistyped")
	p.await(`document.querySelector("dialog[open] #key-notice:not(:empty)")`)
	p.screenshot("key")
	p.enterKey(" " + apiKey + " ")
	p.finish()
	p.wantMoves("e4")

	p.reload()
	p.wantMoves("e4")
}

func TestCancellingTheKeyLeavesBothTabsAlive(t *testing.T) {
	p := openPlayground(t, desk, "moves=e4", testserver.WithKey(t, apiKey))
	p.press("#key-cancel")
	p.awaitSign("needs an API key")
	p.pressText("#waiting-retry", "Enter key")
	p.await(`document.querySelector("#key-dialog").open`)
	p.keys(escape)
	p.awaitSign("needs an API key")

	p.check(goodGame)
	p.enterKey(apiKey)
	p.finish()
	p.wantText("#summary", "1 game: nothing wrong")
	p.press("#play-tab")
	p.wantMoves("e4")
}

func (p *page) enterKey(key string) {
	p.t.Helper()
	p.await(`document.querySelector("#key-dialog").open`)
	p.paste("#key", key)
	p.keys(enter)
}
