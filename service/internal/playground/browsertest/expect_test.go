package browsertest

import (
	"maps"
	"strings"

	"github.com/arbiter/arbiter/rules"
)

const mainLine = "#moves > .move button"

// text returns what is shown in the elements that fit selector, with a space between them.
func (p *page) text(selector string) string {
	p.t.Helper()
	return evaluate[string](p, `[...document.querySelectorAll(%s)].filter((e) => e.checkVisibility())
		.map((e) => e.matches("input, textarea") ? e.value : e.textContent).join(" ").trim()`, selector)
}

func (p *page) wantText(selector, want string) {
	p.t.Helper()
	if got := p.text(selector); got != want {
		p.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (p *page) wantPart(selector, want string) {
	p.t.Helper()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.t.Errorf("%s shows %q, want %q in it", selector, got, want)
	}
}

func (p *page) wantStatus(want string) {
	p.t.Helper()
	p.wantText("#status, #status-detail", want)
}

func (p *page) wantMoves(want string) {
	p.t.Helper()
	p.wantText(mainLine, want)
}

func (p *page) wantIn(text, want string) {
	p.t.Helper()
	if !strings.Contains(text, want) {
		p.t.Errorf("no %q in %q", want, text)
	}
}

// wantOnScreen checks that the elements that fit selector can be seen whole, without scrolling.
func (p *page) wantOnScreen(selector string) {
	p.t.Helper()
	outside := evaluate[[]string](p, `[...document.querySelectorAll(%s)].map((e) => e.getBoundingClientRect())
		.filter((box) => box.top < -1 || box.left < -1 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1)
		.map((box) => JSON.stringify(box))`, selector)
	if len(outside) > 0 {
		p.t.Errorf("%s is off the screen, at %s", selector, outside)
	}
}

// wantSquares checks which squares fit selector. They are wanted sorted, with spaces between them.
func (p *page) wantSquares(selector, want string) {
	p.t.Helper()
	got := evaluate[string](p, `[...document.querySelectorAll(%s)].map((e) => e.dataset.square).sort().join(" ")`, selector)
	if got != want {
		p.t.Errorf("the squares of %s are %q, want %q", selector, got, want)
	}
}

// wantLabel checks what a screen reader says of an element.
func (p *page) wantLabel(selector, want string) {
	p.t.Helper()
	if got := evaluate[string](p, `document.querySelector(%s).ariaLabel`, selector); got != want {
		p.t.Errorf("%s is labelled %q, want %q", selector, got, want)
	}
}

func (p *page) wantBoard(want rules.Board) {
	p.t.Helper()
	got := evaluate[map[string]string](p, `Object.fromEntries([...document.querySelectorAll("#table [data-piece]")]
		.map(({dataset}) => [dataset.square, dataset.piece]))`)
	if !maps.Equal(got, want.Pieces) {
		p.t.Errorf("the board shows %v, want %v", got, want.Pieces)
	}
}
