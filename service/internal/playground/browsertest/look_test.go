package browsertest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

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
	var image struct{ Data []byte }
	p.must(browser.call("browsingContext.captureScreenshot", object{"context": p.tab}, &image))
	p.must(os.MkdirAll(*screenshots, 0o755))
	p.must(os.WriteFile(filepath.Join(*screenshots, name+"-"+p.screen.name+".png"), image.Data, 0o644))
}

// wantNoSidewaysScroll tries wide fonts too, since the page's own font differs from one system to the next.
func (p *page) wantNoSidewaysScroll() {
	p.t.Helper()
	tooWide := evaluate[[]string](p, `["DejaVu Sans, Verdana", "monospace", ""].filter((font) => {
		document.body.style.fontFamily = font;
		return document.documentElement.scrollWidth > innerWidth;
	})`)
	if len(tooWide) > 0 {
		p.t.Errorf("the page is too wide in the fonts %q", tooWide)
	}
}

func TestEveryGameFitsEveryScreen(t *testing.T) {
	tablet, tiny := screen{name: "tablet", width: 820, height: 1100}, screen{name: "tiny", width: 320, height: 570}
	screens := []screen{phone, desk, tablet, tiny}
	if testing.Short() {
		screens = screens[:1]
	}
	for _, s := range screens {
		t.Run(s.name, func(t *testing.T) {
			p := openPlayground(t, s, "")
			seen := map[string]bool{}
			for _, variant := range rules.Variants() {
				// The phone shows every game, and the other screens one of each shape.
				info := variant.Info()
				shape := fmt.Sprint(info.Files, info.Ranks, info.HasHands)
				if seen[shape] && (s != phone || testing.Short()) {
					continue
				}
				seen[shape] = true
				p.run(variant.ID(), func(p *page) { p.wantToFit(variant, s != tiny) })
			}
			p.check(pinnedGame)
			p.wantNoSidewaysScroll()
		})
	}
}

func (p *page) wantToFit(variant *rules.Variant, withoutScrolling bool) {
	p.t.Helper()
	info := variant.Info()
	p.follow("variant=" + variant.ID())
	p.wantPart("#rules", info.Rules[0])
	p.await(`[...document.querySelectorAll("#play use")].every((use) => !use.checkVisibility() || use.getBBox().width > 0)`)
	if got, want := evaluate[int](p, `document.querySelectorAll("#table .square").length`), info.Files*info.Ranks; got != want {
		p.t.Errorf("there are %d squares, want %d", got, want)
	}
	p.wantNoSidewaysScroll()
	if withoutScrolling {
		p.wantOnScreen("#table, #standing, #match")
	}
	p.screenshot("game-" + variant.ID())
}

func TestAFullHandFitsAPhone(t *testing.T) {
	p := openPlayground(t, phone, from("shogi", "4k4/9/9/9/9/9/9/9/4K4[RBGSNLPPrbgsnlpp] w - - 0 1"))
	p.wantOnScreen("#table .hand button")
	p.wantNoSidewaysScroll()
	p.screenshot("full-hand")
}

func TestAQuestionIsAskedOnTheScreen(t *testing.T) {
	p := openPlayground(t, phone, "variant=football")
	p.exec(`document.querySelector("#flag").scrollIntoView()`)
	for _, button := range []string{"#flag", "#resign"} {
		p.press(button)
		p.wantOnScreen("#picker")
		p.screenshot("question")
		p.press("#picker-cancel")
	}
}
