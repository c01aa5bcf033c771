package browsertest

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/server"
)

// seen lists the elements that fit a selector and take room, in reading order.
// Browsers differ on whether a hidden part of an SVG is visible, but not on its size.
const seen = `[...document.querySelectorAll(%s)].map((e) => ({e, box: e.getBoundingClientRect()}))
	.filter(({e, box}) => box.width > 0 && e.checkVisibility())
	.sort((a, b) => Math.round((a.box.y - b.box.y) / 10) || a.box.x - b.box.x).map(({e}) => e)`

// wantWritten checks what can be read in the elements that fit selector, with nothing between them.
func (p *page) wantWritten(selector, want string) {
	p.t.Helper()
	if got := evaluate[string](p, seen+`.map((e) => e.textContent).join("")`, selector); got != want {
		p.t.Errorf("%s reads %q, want %q", selector, got, want)
	}
}

// wantPiece checks a piece's characters. A v after them means that it is upside down.
func (p *page) wantPiece(selector, want string) {
	p.t.Helper()
	got := evaluate[string](p, seen+`.map((e) => e.textContent + (e.getScreenCTM().d < 0 ? "v" : "")).join("")`, selector+" text")
	if got != want {
		p.t.Errorf("the piece at %s reads %q, want %q", selector, got, want)
	}
}

func TestShogiPiecesPointAtTheOpponent(t *testing.T) {
	onEveryScreen(t, "variant=shogi&moves=c3c4+g7g6+b2h8%2B+g9h8+a3a4", func(p *page) {
		p.wantPiece(square("h2"), "飛")
		p.wantPiece(square("b8"), "飛v")
		p.wantPiece(inHand("B"), "角")
		p.wantPiece(inHand("b"), "角v")
		p.wantWritten("#table .margin.top b", "987654321")
		p.wantWritten("#table .margin.right b", "一二三四五六七八九")

		p.point(moveTo(p.locate(inHand("b"), "")), pointerDown, moveTo(p.locate(square("e5"), "")))
		p.await(`document.querySelector(".dragged")`)
		p.wantPiece(".dragged", "角v")
		p.screenshot("shogi-drag")
		p.point(pointerUp)
		p.await(`document.querySelector('[data-square="e5"][data-piece]') && ` + settled)

		p.press("#flip")
		p.wantPiece(square("h2"), "飛v")
		p.wantPiece(square("b8"), "飛")
		p.wantPiece(inHand("B"), "角v")
		p.wantWritten("#table .margin.bottom b", "123456789")

		p.tap("a4 a5 e5 g3")
		p.wantPiece("#picker", "馬角")
		p.screenshot("shogi-flipped")
	})
}

func TestAShogiHandIsLaidOutByWorth(t *testing.T) {
	p := openPlayground(t, phone, from("shogi", "4k4/9/9/9/9/9/9/9/4K4[PLNSGBR] w - - 0 1"))
	p.wantWritten("#table .hand .face text", "飛角金銀桂香歩")
}

func TestXiangqiStandsOnTheLines(t *testing.T) {
	onEveryScreen(t, "variant=xiangqi&moves=h3e3", func(p *page) {
		p.wantPiece(square("e1"), "帥")
		p.wantPiece(square("e10"), "將")
		p.wantWritten("#table .ruling text", "楚河漢界")
		p.wantWritten("#table .margin b", "123456789九八七六五四三二一")
		p.wantWritten("#table .margin i", "10987654321abcdefghi")
		p.wantWritten("#table .coordinate", "")
		for _, viewer := range []string{"red", "black"} {
			astray := evaluate[[]string](p, `((lines) => [...document.querySelectorAll("#table .square")].filter((cell) => {
				const {x, y, width, height} = cell.getBoundingClientRect();
				return !lines.isPointInStroke(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(lines.getScreenCTM().inverse()));
			}).map((cell) => cell.dataset.square))(document.querySelector("#table .ruling path"))`)
			if len(astray) > 0 {
				p.t.Errorf("as %s sees it, no line goes through %s", viewer, astray)
			}
			p.tap("b8")
			p.screenshot("xiangqi-" + viewer)
			p.press("#flip")
		}
	})
}

func TestTheDrawingsAreAChoiceThatIsRemembered(t *testing.T) {
	p := openPlayground(t, desk, "variant=shogi&moves=c3c4+g7g6+b2h8%2B")
	t.Cleanup(func() { p.exec(`localStorage.clear()`) }) // A later test may get the same port.
	p.press("#play .look-switch")
	p.reload()
	p.wantWritten("#play :is(.face text, .margin)", "")
	p.wantWritten("#table .coordinate.file", "abcdefghi")
	p.wantPiece(square("h8"), "+B")
	p.wantPiecesDrawn()
	p.screenshot("shogi-drawings")

	p.check(`[Variant "Xiangqi"] 1. h3e3 h10g8 2. b1d2 *`)
	p.wantPiece(`#scene [data-square="e1"]`, "")
	p.press("#scene .look-switch")
	p.wantPiece(`#scene [data-square="e1"]`, "帥")
	p.screenshot("xiangqi-check")

	p.follow("variant=standard")
	p.wantText("#play .look-switch", "")
}

func TestAChildLooksLikeItsParent(t *testing.T) {
	const definition = "[wyvernshogi:minishogi]\ncustomPiece1 = y:ZW\nstartFen = 4k/5/5/5/KY3[] w - - 0 1\n"
	catalog, err := (*rules.Catalog)(nil).Load("child.ini", strings.NewReader(definition))
	if err != nil {
		t.Fatal(err)
	}
	p := openPlayground(t, desk, "variant=wyvernshogi", func(config *server.Config) { config.Catalog = catalog })
	p.wantPiece(square("b1"), "Y")
	p.wantPiece(square("e5"), "王v")
	p.wantWritten("#table .margin b", "54321一二三四五")
	p.screenshot("child")
}

func TestAGameIsFoundByItsNativeName(t *testing.T) {
	p := openPlayground(t, desk, "")
	for sought, want := range map[string]string{"将棋": "Shogi", "象棋": "Xiangqi", "장기": "Janggi"} {
		p.press("#choose-variant")
		p.paste("#variant-search", sought)
		p.keys(enter)
		p.wantText("#variant-name", want)
	}
}
