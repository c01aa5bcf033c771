//go:build browser

package playground_test

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func square(name string) string   { return `#table [data-square="` + name + `"]` }
func inHand(letter string) string { return `#table [data-hand="` + letter + `"]` }

// locate scrolls to the first element that fits selector and begins with text, and returns its middle.
// It fails if a user could not press it there.
func (p *page) locate(selector, text string) point {
	p.t.Helper()
	return evaluate[point](p, `((selector, text) => {
		const element = [...document.querySelectorAll(selector)].find((e) => e.textContent.startsWith(text));
		if (!element) throw new Error("there is no " + selector + " " + text);
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect();
		const x = box.x + box.width / 2, y = box.y + box.height / 2;
		if (!element.contains(document.elementFromPoint(x, y))) throw new Error(selector + " is hidden or covered");
		return {x, y};
	})(%s, %s)`, selector, text)
}

// pressText presses an element with a finger or the mouse, whichever the screen has.
func (p *page) pressText(selector, text string) {
	p.t.Helper()
	at := p.locate(selector, text)
	// A tap's click comes a moment after the finger has left.
	evaluate[bool](p, `addEventListener("click", () => { window.clicked = true }, {once: true, capture: true}), window.clicked = false`)
	if p.screen.touch {
		p.do(chromedp.TapXY(at.X, at.Y))
	} else {
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
	p.await(`window.clicked`)
	p.settle()
}

func (p *page) press(selector string) {
	p.t.Helper()
	p.pressText(selector, "")
}

// tap presses squares, given with spaces between them.
func (p *page) tap(squares string) {
	p.t.Helper()
	for name := range strings.FieldsSeq(squares) {
		p.press(square(name))
	}
}

// pick presses one of the picker's choices.
func (p *page) pick(label string) {
	p.t.Helper()
	p.pressText("#picker-choices button", label)
}

func (p *page) drag(fromSelector, toSelector string) {
	p.t.Helper()
	from, to := p.locate(fromSelector, ""), p.locate(toSelector, "")
	if p.screen.touch {
		p.touch(input.DispatchTouchEventTypeTouchStart, from)
		p.touch(input.DispatchTouchEventTypeTouchMove, point{(from.X + to.X) / 2, (from.Y + to.Y) / 2})
		p.touch(input.DispatchTouchEventTypeTouchMove, to)
		p.touch(input.DispatchTouchEventTypeTouchEnd)
	} else {
		p.do(chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
	}
	p.await(`!document.querySelector(".dragged")`)
	p.settle()
}

func (p *page) touch(kind input.DispatchTouchEventType, fingers ...point) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for _, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	p.must(err)
}

// keys presses keys as a keyboard does, where a key's text is part of the press, so that the page can cancel it.
func (p *page) keys(keys ...string) {
	p.t.Helper()
	for _, key := range strings.Join(keys, "") {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		if len(events) == 3 {
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *event)
			p.must(err)
		}
		p.settle()
	}
}

// paste replaces the text of a field.
func (p *page) paste(selector, text string) {
	p.t.Helper()
	p.press(selector)
	evaluate[bool](p, `document.activeElement.select(), true`)
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	p.must(err)
}

// dropFiles drags files from outside the browser onto the page.
func (p *page) dropFiles(files ...string) {
	p.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: files, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 200, Data: data})
		p.must(err)
	}
	p.await(`!document.querySelector("#findings").hidden`)
	p.settle()
}
