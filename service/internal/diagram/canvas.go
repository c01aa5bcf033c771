package diagram

import (
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// canvas collects the elements of an SVG document.
type canvas struct {
	body strings.Builder
	used map[string]bool // the drawings that the body refers to
}

// add writes one element on a line of its own.
func (c *canvas) add(format string, args ...any) {
	fmt.Fprintf(&c.body, format+"\n", args...)
}

func (c *canvas) rect(b box, style string) {
	c.add(`<rect x="%d" y="%d" width="%d" height="%d" %s/>`, b.x, b.y, b.width, b.height, style)
}

func (c *canvas) circle(x, y, radius int, style string) {
	c.add(`<circle cx="%d" cy="%d" r="%d" %s/>`, x, y, radius, style)
}

// text writes a line whose letters have their middle at height y.
func (c *canvas) text(x, y int, text, style string) {
	c.add(`<text x="%d" y="%d" %s>%s</text>`, x, y+fontSize*7/20, style, escape(text))
}

// sizedText is text in another size than the document's.
func (c *canvas) sizedText(x, y, size int, text, style string) {
	c.add(`<text x="%d" y="%d" font-size="%d" %s>%s</text>`, x, y+size*7/20, size, style, escape(text))
}

// drawing fills a square box with one of the drawings in Pieces.
func (c *canvas) drawing(id string, b box, style string) {
	if c.used == nil {
		c.used = map[string]bool{}
	}
	c.used[id] = true
	c.add(`<use xlink:href="#%s" transform="translate(%d %d) scale(%g)" %s/>`, id, b.x, b.y, float64(b.width)/unit, style)
}

// document returns the finished image, with page scaled to a width in pixels.
func (c *canvas) document(title string, page box, pixels int) string {
	var definitions strings.Builder
	for _, id := range slices.Sorted(maps.Keys(c.used)) {
		definitions.WriteString(drawings()[id] + "\n")
	}
	const format = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" ` +
		`width="%d" height="%d" viewBox="0 0 %d %d" font-family="Helvetica, Arial, sans-serif" font-size="%d" font-weight="bold">
<title>%s</title>
<defs>
%s</defs>
%s</svg>
`
	height := (pixels*page.height + page.width/2) / page.width
	return fmt.Sprintf(format, pixels, height, page.width, page.height, fontSize,
		escape(title), definitions.String(), c.body.String())
}

// escape keeps text as text. A character that XML forbids becomes U+FFFD.
func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // A Builder never fails.
	return escaped.String()
}
