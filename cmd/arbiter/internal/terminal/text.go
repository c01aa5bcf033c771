// Package terminal keeps a file's text from steering a terminal, and draws progress on one.
package terminal

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable escapes whatever in text a terminal would obey instead of showing.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// PrintableLines is Printable for text whose lines are to stay lines.
func PrintableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", " "), "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}
