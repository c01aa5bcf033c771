package browsertest

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// WebDriver's codes for the keys that write nothing.
const (
	tab, enter, escape, pageUp = "\ue004", "\ue006", "\ue00c", "\ue00e"
	left, up, right, down      = "\ue012", "\ue013", "\ue014", "\ue015"
)

type point struct{ X, Y float64 }

func square(name string) string   { return `#table [data-square="` + name + `"]` }
func inHand(letter string) string { return `#table [data-hand="` + letter + `"]` }

func moveTo(at point) object { return object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)} }

var pointerDown, pointerUp = object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}

// point moves a finger or the mouse, whichever the screen has.
func (p *page) point(actions ...object) {
	p.t.Helper()
	kind := "mouse"
	if p.screen.touch {
		kind = "touch"
	}
	source := object{"type": "pointer", "id": kind, "parameters": object{"pointerType": kind}, "actions": actions}
	p.do("input.performActions", object{"actions": []object{source}})
}

// locate scrolls to the first element that fits selector and begins with text, and returns its middle.
// It fails if a user could not press it there. From then on window.clicks counts the clicks.
func (p *page) locate(selector, text string) point {
	p.t.Helper()
	return evaluate[point](p, `((selector, text) => {
		if (!("clicks" in window)) addEventListener("pointerup", () => setTimeout(() => window.lifts++), true);
		if (!("clicks" in window)) addEventListener("click", () => window.clicks++, true);
		window.clicks = window.lifts = 0;
		const element = [...document.querySelectorAll(selector)]
			.find((e) => e.textContent.startsWith(text) || e.lastChild?.textContent === text); // after a lettered picture
		if (!element) throw new Error("there is no " + selector + " " + text);
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect();
		const x = box.x + box.width / 2, y = box.y + box.height / 2;
		if (!element.contains(document.elementFromPoint(x, y))) throw new Error(selector + " is hidden or covered");
		return {x, y};
	})(%s, %s)`, selector, text)
}

// pressText presses an element once.
func (p *page) pressText(selector, text string) {
	p.t.Helper()
	at := p.locate(selector, text)
	if math.Hypot(at.X-p.lastPress.X, at.Y-p.lastPress.Y) < 20 {
		time.Sleep(time.Until(p.lastPressed.Add(700 * time.Millisecond))) // Any sooner would be a double click.
	}
	p.point(moveTo(at), pointerDown, pointerUp)
	// A tap's click comes a moment after the finger has left.
	if p.network.isHolding() {
		p.await(`window.clicks > 0`)
	} else {
		p.await(`window.clicks > 0 && ` + settled)
	}
	p.lastPress, p.lastPressed = at, time.Now()
}

func (p *page) press(selector string) {
	p.t.Helper()
	p.pressText(selector, "")
}

// pressTwice makes a double click whose second half comes after the page has dealt with the first.
func (p *page) pressTwice(selector, text string) {
	p.t.Helper()
	at := p.locate(selector, text)
	p.pressText(selector, text)
	p.clickAgain(at, 2)
}

// clickAgain makes the nth click of a quick run, by script: a busy machine could not make a real one in time.
func (p *page) clickAgain(at point, nth int) {
	p.t.Helper()
	p.exec(fmt.Sprintf(`document.elementFromPoint(%[1]d, %[2]d).dispatchEvent(
		new MouseEvent("click", {bubbles: true, cancelable: true, detail: %[3]d, clientX: %[1]d, clientY: %[2]d}))`, int(at.X), int(at.Y), nth))
	p.settle()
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

// view presses a move in the list.
func (p *page) view(move string) {
	p.t.Helper()
	p.pressText("#moves button", move)
}

func (p *page) drag(fromSelector, toSelector string) {
	p.t.Helper()
	from, to := p.locate(fromSelector, ""), p.locate(toSelector, "")
	p.point(moveTo(from), pointerDown, moveTo(point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}), moveTo(to), pointerUp)
	p.await(`window.lifts > 0`)
	p.settle()
}

// keys presses keys one by one.
func (p *page) keys(keys ...string) {
	p.t.Helper()
	for _, key := range strings.Join(keys, "") {
		actions := []object{{"type": "keyDown", "value": string(key)}, {"type": "keyUp", "value": string(key)}}
		p.do("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
		p.settle()
	}
}

// paste replaces the value of a field.
func (p *page) paste(selector, text string) {
	p.t.Helper()
	p.exec(`((field) => {
		field.focus();
		Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value").set.call(field, %s);
		field.dispatchEvent(new Event(field.matches("select") ? "change" : "input", {bubbles: true}));
	})(document.querySelector(%s))`, text, selector)
}

// copied presses a button and returns what it puts on the clipboard.
func (p *page) copied(button string) string {
	p.t.Helper()
	p.exec(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	p.press(button)
	return evaluate[string](p, `window.copied`)
}

// writeFile makes a file in a folder of its own, and returns its path.
func (p *page) writeFile(name, content string) string {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), name)
	p.must(os.WriteFile(file, []byte(content), 0o600))
	return file
}

// chooseFile answers the dialog of a file input.
func (p *page) chooseFile(selector, file string) {
	p.t.Helper()
	element := object{"sharedId": p.script(`document.querySelector(%s)`, selector).SharedID}
	p.do("input.setFiles", object{"element": element, "files": []string{file}})
	p.settle()
}

// dropFiles drags files from outside the browser onto the page.
func (p *page) dropFiles(files ...string) {
	p.t.Helper()
	p.exec(`addEventListener("drop", () => { window.dropped = true }, {once: true}), window.dropped = false`)
	data := object{"items": []object{}, "files": files, "dragOperationsMask": 1}
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		p.devtools("Input.dispatchDragEvent", object{"type": kind, "x": 200, "y": 200, "data": data})
	}
	p.await(`window.dropped`)
	p.settle()
}

// savedPGN presses Save PGN, and returns the file that the browser saves.
func (p *page) savedPGN(name string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	behavior := object{"type": "allowed", "destinationFolder": folder}
	p.must(browser.call("browser.setDownloadBehavior", object{"downloadBehavior": behavior}, nil))
	p.press("#download")
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if pgn, _ := os.ReadFile(filepath.Join(folder, name)); len(pgn) > 0 {
			return string(pgn)
		}
	}
	p.t.Fatalf("%s was not saved", name)
	return ""
}

// skipTime makes the page's clock jump ahead, until it is reloaded.
func (p *page) skipTime(d time.Duration) {
	p.t.Helper()
	p.exec(fmt.Sprintf(`((now) => { Date.now = () => now() + %d })(Date.now)`, d.Milliseconds()))
}
