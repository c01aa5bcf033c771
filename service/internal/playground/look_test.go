//go:build browser

package playground_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/arbiter/arbiter/rules"
)

var screenshots = flag.String("screenshots", "", "save screenshots in this `folder`")

// screenshot saves what the screen shows, if screenshots were asked for.
func (p *page) screenshot(name string) {
	p.t.Helper()
	if *screenshots == "" {
		return
	}
	p.await(`document.getAnimations().length === 0`)
	image, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.must(err)
	p.must(os.MkdirAll(*screenshots, 0o755))
	p.must(os.WriteFile(filepath.Join(*screenshots, name+"-"+p.screen.name+".png"), image, 0o644))
}

// wantNoSidewaysScroll tries wide fonts too, since the page's own font differs from one system to the next.
func (p *page) wantNoSidewaysScroll(shown string) {
	p.t.Helper()
	for _, font := range []string{"DejaVu Sans, Verdana", "monospace", ""} {
		width := evaluate[int64](p, `(document.body.style.fontFamily = %s, document.documentElement.scrollWidth)`, font)
		if width > p.screen.width {
			p.t.Errorf("%s makes the page %d pixels wide, with font-family %q", shown, width, font)
		}
	}
}

func TestEveryVariantFitsEveryScreen(t *testing.T) {
	screens := []screen{desk, phone, {name: "tablet", width: 820, height: 1100, touch: true}, {name: "tiny", width: 320, height: 570, touch: true}}
	for _, s := range screens {
		t.Run(s.name, func(t *testing.T) {
			p := openPlayground(t, s, "")
			for _, variant := range rules.Variants() {
				p.pressText(`#variants [data-id="`+variant.ID()+`"]`, variant.Name())
				p.await(`document.title.startsWith(%s + " ·")`, variant.Name())
				p.wantPart("#rules", variant.Info().Rules[0])
				p.await(`[...document.querySelectorAll("#play use")].every((use) => !use.checkVisibility() || use.getBBox().width > 0)`)

				if got, want := evaluate[int](p, `document.querySelectorAll(".square").length`), variant.Info().Files*variant.Info().Ranks; got != want {
					t.Errorf("%s has %d squares, want %d", variant.ID(), got, want)
				}
				p.wantNoSidewaysScroll(variant.ID())
				for _, scheme := range []string{"dark", "light"} {
					p.setColorScheme(scheme)
					p.screenshot(variant.ID() + "-" + scheme)
				}
			}
			p.press("#check-tab")
			p.wantNoSidewaysScroll("the checking tab")
		})
	}
}

func TestAPIViewerCallsTheServer(t *testing.T) {
	p := newPage(t, desk)
	p.do(chromedp.Navigate(p.origin + "/docs"))
	p.await(`document.querySelector(".opblock")`)
	p.wantPart(".opblock-summary-path", "/v1/games:checkPgn")
	p.screenshot("api")

	for _, call := range []struct{ operation, want string }{{"ApplyMove", `"legal": true`}, {"CheckPgn", `"invalid":2`}} {
		block := `.opblock[id$="_` + call.operation + `"]`
		p.press(block + " .opblock-summary-control")
		p.await(`document.querySelector(%s)`, block+" .execute")
		if call.operation == "CheckPgn" {
			sample, err := filepath.Abs("web/sample.pgn")
			p.must(err)
			p.do(chromedp.SetUploadFiles(chromedp.CSS(block+` input[type="file"]`), []string{sample}))
		}
		p.press(block + " .execute")
		p.await(`document.querySelector(%s)`, block+" .live-responses-table")
		p.wantPart(block+" .live-responses-table", call.want)
	}

	for _, address := range evaluate[[]string](p, `performance.getEntriesByType("resource").map((entry) => entry.name)`) {
		if !strings.HasPrefix(address, p.origin+"/") {
			t.Errorf("the viewer loads %s", address)
		}
	}
}
