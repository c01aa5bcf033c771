//go:build browser

package playground_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/arbiter/arbiter/service/internal/testserver"
	"github.com/arbiter/arbiter/service/server"
)

// chromium is the one browser in which every test opens a tab.
var chromium context.Context

func TestMain(m *testing.M) {
	stop, err := startChromium()
	if err != nil {
		fmt.Fprintln(os.Stderr, "the browser tests need Chromium:", err)
		os.Exit(1)
	}
	defer stop()
	m.Run()
}

func startChromium() (stop func(), err error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("hide-scrollbars", true),
		// Chromium does not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	chromium, _ = chromedp.NewContext(allocator)
	return stop, chromedp.Do(chromium)
}

// A screen is what a page is shown on.
type screen struct {
	name          string
	width, height int64
	touch         bool
}

var (
	desk  = screen{name: "wide", width: 1440, height: 900}
	phone = screen{name: "narrow", width: 375, height: 740, touch: true}
)

// A page is a browser tab on a server of its own. Its methods end the test when they fail.
type page struct {
	t      *testing.T
	ctx    context.Context
	origin string
	screen screen
}

// newPage opens an empty tab. An exception or a breach of the Content-Security-Policy in it fails the test.
func newPage(t *testing.T, s screen, options ...func(*server.Config)) *page {
	t.Helper()
	origin := "http://" + testserver.Start(t, options...).HTTPAddr()
	tab, closeTab := chromedp.NewContext(chromium)
	ctx, cancel := context.WithTimeout(tab, 5*time.Minute)
	p := &page{t: t, ctx: ctx, origin: origin, screen: s}

	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			refusedCall := message.Source == "network" && strings.HasPrefix(message.URL, origin+"/v1/")
			if message.IsException() || message.Type == chromedp.ConsoleError && !refusedCall {
				t.Errorf("console: %s (%s)", message, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		cancel()
		<-watched
	})

	var features []chromedp.EmulateViewportOption
	if s.touch {
		features = append(features, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do(chromedp.EmulateViewport(s.width, s.height, features...))
	return p
}

// openPlayground opens the playground in a new tab, at the fragment of a link.
func openPlayground(t *testing.T, s screen, fragment string) *page {
	t.Helper()
	p := newPage(t, s)
	p.load("/#" + fragment)
	return p
}

// load loads the playground afresh, even where only the fragment differs from the present address.
func (p *page) load(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.origin+address))
	p.settle()
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, actions...))
}

func (p *page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) setColorScheme(scheme string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	p.must(err)
}

// evaluate returns the value of a JavaScript expression, in which each %s is one of texts.
func evaluate[T any](p *page, expression string, texts ...string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script(expression, texts), chromedp.EvalAwaitPromise))
	p.must(err)
	return value
}

func script(expression string, texts []string) string {
	for _, text := range texts {
		expression = strings.Replace(expression, "%s", strconv.Quote(text), 1)
	}
	return expression
}

// await waits until a JavaScript expression is true.
func (p *page) await(expression string, texts ...string) {
	p.t.Helper()
	p.until(script(expression, texts), func() bool { return evaluate[bool](p, "Boolean("+expression+")", texts...) })
}

func (p *page) until(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain until %s", what)
		}
	}
}

// settle waits until the page has dealt with everything that was done to it.
func (p *page) settle() {
	p.t.Helper()
	p.await(`!document.querySelector('[aria-busy="true"]') || document.querySelector("dialog[open], #offline:not([hidden])")`)
}
