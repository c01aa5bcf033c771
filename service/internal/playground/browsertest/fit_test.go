package browsertest

import (
	"strings"
	"testing"
)

var (
	smallPhone = screen{name: "320x570", width: 320, height: 570, touch: true}
	onItsSide  = screen{name: "720x390", width: 720, height: 390, touch: true}
	phones     = []screen{phone, smallPhone, onItsSide}

	fullHands = from("shogi", "4k4/9/9/9/9/9/4P4/9/4K4[RBGSNLPPrbgsnlpp] w - - 0 1")
)

// onScreens runs a scenario on each screen, in one tab that changes its size.
func onScreens(t *testing.T, screens []screen, scenario func(p *page)) {
	p := openPlayground(t, screens[0], "")
	for _, s := range screens {
		p.screen = s
		p.do("browsingContext.setViewport", object{"viewport": object{"width": s.width, "height": s.height}})
		p.run(s.name, scenario)
	}
}

// wantNothingToSpill checks that all that is shown lies within its card, or within a part of it that scrolls.
func (p *page) wantNothingToSpill() {
	p.t.Helper()
	spilt := evaluate[[]string](p, `[...document.querySelectorAll(".card, #variant-bar, #match, #standing, .player, .masthead, .sidebar, dialog")]
		.filter((e) => e.checkVisibility() && getComputedStyle(e).overflow === "visible")
		.flatMap((card) => [...card.children].filter((part) => {
			const outer = card.getBoundingClientRect(), inner = part.getBoundingClientRect();
			return inner.width > 1 && (inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1 || inner.left < outer.left - 1);
		}))
		.map((part) => part.id || part.className || part.tagName)`)
	if len(spilt) > 0 {
		p.t.Errorf("%q spill out", spilt)
	}
	p.wantNoSidewaysScroll()
}

func (p *page) wantApart(one, other string) {
	p.t.Helper()
	if evaluate[bool](p, `((a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)(
		...[%s, %s].map((selector) => document.querySelector(selector).getBoundingClientRect()))`, one, other) {
		p.t.Errorf("%s covers %s", one, other)
	}
}

func TestTheBoardIsInViewAndNothingSpills(t *testing.T) {
	screens := append([]screen{
		{name: "1280x800", width: 1280, height: 800},
		{name: "1366x768", width: 1366, height: 768},
		{name: "1024x768", width: 1024, height: 768},
		{name: "844x390", width: 844, height: 390, touch: true},
	}, phones...)
	games := map[string]string{
		"football": "variant=football", "xiangqi": "variant=xiangqi&moves=h3e3", "shogi": fullHands,
		"grand": "variant=grand", "courier": "variant=courier",
		// Its moves make the request beside the board a long one.
		"long": "moves=e4+e5+Nf3+Nc6+Nc3+Nf6+Bc4+Bc5+Qe2+Qe7+Rb1+Rb8+Rg1+Rg8+Kd1+Kd8+Bb3+Bb6+Nd5+Nd4+Ng5+Ng4+Qf3+Qf6+Ke1+Ke8",
	}
	onScreens(t, screens, func(p *page) {
		for name, fragment := range games {
			p.run(name, func(p *page) {
				p.follow(fragment)
				p.exec(`scrollTo(0, 0)`)
				p.wantOnScreen("#table, #table .hand button, #standing, #match")
				p.wantNothingToSpill()
				p.screenshot("fit-" + name)
			})
		}
		p.check("[Variant \"Shogi\"]\n\n1. Ke3 *")
		p.press("#problems button")
		p.wantOnScreen("#scene-table .player, #scene .board")
		p.wantNothingToSpill()
		p.screenshot("fit-check")

		p.design()
		p.define("[tall:xiangqi]\npieceDrops = true\ncapturesToHand = true\n")
		p.await(`document.querySelector('#preview [data-square="a10"]')`)
		p.exec(`document.querySelector("#preview-table").scrollIntoView({block: "nearest"})`)
		p.wantOnScreen("#preview-table")
		p.wantNothingToSpill()
		p.screenshot("fit-design")

		// This game has the most buttons beside its name.
		p.press("#design-play")
		p.finish()
		p.wantOnScreen("#table, #variant-bar button")
		p.wantNothingToSpill()
		p.screenshot("fit-designed")
	})
}

func TestARefusalCoversNeitherHandNorBoard(t *testing.T) {
	onScreens(t, phones, func(p *page) {
		wantClear := func(name string) {
			p.t.Helper()
			p.await(`document.querySelector("#notice").textContent`)
			p.wantOnScreen("#notice")
			p.wantApart("#notice", "#table")
			p.screenshot(name)
		}
		p.follow(fullHands)
		p.exec(`scrollTo(0, 0)`)
		p.press(inHand("P"))
		p.tap("e5")
		wantClear("refused-drop")

		p.follow("variant=football")
		p.press(inHand("K"))
		p.tap("a11")
		wantClear("refused-placing")
		for _, y := range []string{"60", "120", "700", "0"} {
			p.exec(`new Promise((done) => { scrollTo(0, %s); requestAnimationFrame(done) })`, y)
			p.wantApart("#notice", "#table")
		}
	})
}

func TestASignByTheBoardLeadsBackToTheGame(t *testing.T) {
	onScreens(t, phones, func(p *page) {
		wantSign := func(want string) {
			p.t.Helper()
			p.exec(`scrollTo(0, 0)`)
			if got := p.text("#standing button"); !strings.Contains(got, want) {
				p.t.Fatalf("by the board stands %q, want %q in it", got, want)
			}
			p.wantOnScreen("#standing, #table")
			p.wantNothingToSpill()
		}
		p.follow(blackLeads)
		p.press("#to-start")
		wantSign("Earlier position")
		p.screenshot("earlier")

		p.tap("e7 b4")
		p.screenshot("landing")
		p.pick("c5")
		wantSign("Variation")
		p.screenshot("variation")

		p.press("#way-back")
		p.wantText("#way-back, #viewing", "")
		p.wantPart("#status", "Goal for Black")

		// The sign shares its row with another button.
		p.follow("variant=bughouse&moves=e4+e5")
		p.press("#previous")
		wantSign("Back to the game Receive")
	})
}
