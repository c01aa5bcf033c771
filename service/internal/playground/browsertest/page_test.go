package browsertest

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/arbiter/arbiter/service/internal/testserver"
	"github.com/arbiter/arbiter/service/server"
)

var otherServer = flag.String("server", "", "the JSON address of a running server, such as a release, to test in place of this tree's")

// A screen is what a page is shown on.
type screen struct {
	name          string
	width, height int
	touch         bool
}

var (
	desk  = screen{name: "wide", width: 1440, height: 900}
	phone = screen{name: "narrow", width: 390, height: 720, touch: true}
)

// A page is a browser tab on a server of its own. Its methods end the test when they fail.
type page struct {
	t       *testing.T
	tab     string
	origin  string
	screen  screen
	network *network

	lastPress   point
	lastPressed time.Time
}

// newPage opens an empty tab. An exception or a breach of the Content-Security-Policy in it fails the test.
func newPage(t *testing.T, s screen, options ...func(*server.Config)) *page {
	t.Helper()
	p := &page{t: t, screen: s}
	address := *otherServer
	if address == "" {
		address = testserver.Start(t, options...).HTTPAddr()
	}
	p.network, p.origin = newNetwork(t, address)
	var created struct{ Context string }
	p.must(browser.call("browsingContext.create", object{"type": "tab"}, &created))
	p.tab = created.Context

	var logged sync.Map
	browser.loggers.Store(p.tab, func(text string) { logged.Store(text, true) })
	t.Cleanup(func() {
		p.do("browsingContext.close", object{})
		for text := range logged.Range {
			t.Errorf("console: %s", text)
		}
	})
	p.do("browsingContext.setViewport", object{"viewport": object{"width": s.width, "height": s.height}})
	return p
}

// openPlayground opens the playground in a new tab, at the fragment of a link.
func openPlayground(t *testing.T, s screen, fragment string, options ...func(*server.Config)) *page {
	t.Helper()
	p := newPage(t, s, options...)
	p.visit("/#" + fragment)
	p.settle()
	return p
}

// onEveryScreen runs a scenario with a mouse on a wide screen, and with a finger on a narrow one.
func onEveryScreen(t *testing.T, fragment string, scenario func(p *page), options ...func(*server.Config)) {
	for _, s := range []screen{desk, phone} {
		t.Run(s.name, func(t *testing.T) { scenario(openPlayground(t, s, fragment, options...)) })
	}
}

// run makes a subtest in the same tab, which is far quicker than opening another.
func (p *page) run(name string, scenario func(p *page)) {
	p.t.Run(name, func(t *testing.T) {
		sub := *p
		sub.t = t
		scenario(&sub)
		p.lastPress, p.lastPressed = sub.lastPress, sub.lastPressed
	})
}

// from is the fragment of a link to a position.
func from(variant, position string) string {
	return url.Values{"variant": {variant}, "position": {position}}.Encode()
}

func (p *page) visit(address string) {
	p.t.Helper()
	p.do("browsingContext.navigate", object{"url": p.origin + address, "wait": "complete"})
}

func (p *page) reload() {
	p.t.Helper()
	p.do("browsingContext.reload", object{"wait": "complete"})
	p.settle()
}

// follow opens a link in the page that is loaded, as pasting it in the address bar does.
func (p *page) follow(fragment string) {
	p.t.Helper()
	p.exec(`new Promise((done) => {
		history.replaceState(null, "", "#elsewhere");
		addEventListener("hashchange", () => done(), {once: true});
		location.hash = %s;
	})`, fragment)
	p.settle()
}

// do sends a command about this tab.
func (p *page) do(method string, params object) {
	p.t.Helper()
	params["context"] = p.tab
	p.must(browser.call(method, params, nil))
}

// devtools does what BiDi has no command for. It skips the test in any browser but Chromium.
func (p *page) devtools(method string, params object) {
	p.t.Helper()
	if *browserName != "chromium" {
		p.t.Skipf("only Chromium has %s", method)
	}
	var found struct{ Session string }
	p.must(browser.call("goog:cdp.getSession", object{"context": p.tab}, &found))
	p.must(browser.call("goog:cdp.sendCommand", object{"session": found.Session, "method": method, "params": params}, nil))
}

func (p *page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// A remoteValue is a string, or a reference to an element.
type remoteValue struct {
	Value    json.RawMessage
	SharedID string
}

// script runs a JavaScript expression, in which each %s is one of texts.
func (p *page) script(expression string, texts ...string) remoteValue {
	p.t.Helper()
	parts := strings.SplitN(expression, "%s", len(texts)+1)
	for i, text := range texts {
		parts[i] += strconv.Quote(text)
	}
	var reply struct {
		Result           remoteValue
		ExceptionDetails *struct{ Text string }
	}
	command := object{"expression": strings.Join(parts, ""), "target": object{"context": p.tab}, "awaitPromise": true}
	p.must(browser.call("script.evaluate", command, &reply))
	if reply.ExceptionDetails != nil {
		p.t.Fatal(reply.ExceptionDetails.Text)
	}
	return reply.Result
}

func (p *page) exec(expression string, texts ...string) {
	p.t.Helper()
	p.script("(async () => { await ("+expression+") })()", texts...)
}

func evaluate[T any](p *page, expression string, texts ...string) (value T) {
	p.t.Helper()
	var text string
	p.must(json.Unmarshal(p.script("(async () => JSON.stringify(await ("+expression+")))()", texts...).Value, &text))
	p.must(json.Unmarshal([]byte(text), &value))
	return value
}

// await waits until a JavaScript expression is true.
func (p *page) await(expression string, texts ...string) {
	p.t.Helper()
	p.exec(fmt.Sprintf(`(async (holds) => {
		for (const end = performance.now() + %d; !holds(); await new Promise((go) => setTimeout(go, 5))) {
			if (performance.now() > end) throw new Error("waited in vain for " + holds);
		}
	})(() => (%s))`, patience.Milliseconds(), expression), texts...)
}

// settled holds once the page has dealt with everything that was done to it, or wants something of the user.
const settled = `(!document.querySelector('[aria-busy="true"]') ||
	document.querySelector("#key-dialog[open], #waiting.failed, #broken:not([hidden])"))`

// settle waits until the page has settled, unless the test is holding its calls up.
func (p *page) settle() {
	p.t.Helper()
	if !p.network.isHolding() {
		p.await(settled)
	}
}

// finish waits until the page has no call left to make.
func (p *page) finish() {
	p.t.Helper()
	p.await(`!document.querySelector('[aria-busy="true"]')`)
}
