package pgn

import (
	"strings"
	"unicode/utf8"
)

// Signs that have no numeric annotation glyph.
const (
	// boardMark repeats what the board shows, such as a check.
	boardMark = -1 - iota
	unnumbered
)

// signs are listed so that none begins a later one. A dash stands for any dash.
// Where the standard has a number for each side, the sign does not say which is
// meant, and takes the first, as chess programs do.
var signs = []struct {
	text string
	nag  int
}{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}, {"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6},
	{"+/=", 14}, {"+/-", 16}, {"+=", 14}, {"+--", 20}, {"+-", 18}, {"+", boardMark}, {"#", boardMark},
	{"=/+", 15}, {"=+", 15}, {"=/∞", 44}, {"=∞", 44}, {"∞/=", 44}, {"~/=", 44}, {"=/~", 44}, {"⯹", 44}, {"=", 10},
	{"-/+", 17}, {"--+", 21}, {"-+", 19}, {"⩲", 14}, {"⩱", 15}, {"±", 16}, {"∓", 17}, {"∞", 13}, {"~", 13},
	{"□", 7}, {"◻", 7}, {"⨀", 22}, {"⊙", 22}, {"○", 26}, {"⟳", 32}, {"↻", 32}, {"↑", 36}, {"→", 40},
	{"⇆", 132}, {"⇄", 132}, {"⨁", 138}, {"⊕", 138}, {"∆", 140}, {"Δ", 140}, {"△", 140}, {"∇", 141},
	{"⌓", 142}, {"≥", 142}, {">=", 142}, {"≤", 143}, {"<=", 143}, {"RR", 145}, {"TN", 146}, {"N", 146},
	{"†", boardMark}, {"‡", boardMark}, {"e.p.", boardMark}, {"e.p", boardMark}, {"ep.", boardMark}, {"ep", boardMark},
}

// leadingSign reads the sign that text starts with. Its size is 0 for none.
func leadingSign(text string) (nag, size int) {
	for _, sign := range signs {
		if size := spelledLen(text, sign.text); size > 0 {
			return sign.nag, size
		}
	}
	if char, size := utf8.DecodeRuneInString(text); isSymbol(char) {
		return unnumbered, size
	}
	return 0, 0
}

// spelledLen measures sign at the start of text, or is 0.
func spelledLen(text, sign string) (size int) {
	for _, wanted := range []byte(sign) {
		switch {
		case size < len(text) && text[size] == wanted:
			size++
		case wanted == '-' && charLen(text[size:], dashes) > 0:
			size += charLen(text[size:], dashes)
		default:
			return 0
		}
	}
	return size
}

// isSymbol is true of the signs outside ASCII: arrows, mathematical operators and
// shapes, from which annotators draw, but not the figurines among them.
func isSymbol(char rune) bool {
	switch {
	case char < utf8.RuneSelf || char == '−':
		return false
	case char >= 0x2190 && char <= 0x25FF, char >= 0x2715 && char <= 0x2BFF:
		return true
	}
	// The last two choose a sign's plain or colored form.
	return strings.ContainsRune("±Δ†‡‼⁇⁈⁉\uFE0E\uFE0F", char)
}

func isSignChar(char rune) bool {
	return strings.ContainsRune("!?+=/#~&"+dashes, char) || isSymbol(char)
}

// isNote reports whether a word is only signs.
func isNote(word string) bool {
	switch strings.TrimFunc(word, isSignChar) {
	case "N", "TN", "RR", "e.p.", "e.p", "ep", ">", "<":
		return len(word) > 1 || word == "N"
	case "":
		// Dashes alone stand for a move: a null one, or one that is missing.
		afterNull, isNull := strings.CutPrefix(word, "--")
		return strings.TrimLeft(word, dashes) != "" && (!isNull || afterNull == "+" || !isSigns(afterNull))
	}
	return false
}

// isSigns reports whether text is one sign after another. A lone dash is none, as "O-O-" is a move cut short.
func isSigns(text string) bool {
	for text != "" {
		_, size := leadingSign(text)
		if size == 0 {
			return false
		}
		text = text[size:]
	}
	return true
}

// bareLen measures a move without the signs that are joined to it.
func bareLen(word string) int {
	rest := strings.TrimRightFunc(word, isSignChar)
	if before, found := strings.CutSuffix(rest, "N"); found && marksNovelty(before) {
		rest = strings.TrimRightFunc(before, isSignChar)
	}
	if rest == "" && strings.HasPrefix(word, "--") {
		rest = "--"
	}
	if rest == "" || !isSigns(word[len(rest):]) {
		return len(word)
	}
	return len(rest)
}

// marksNovelty reports whether an N after move cannot be a promotion.
func marksNovelty(move string) bool {
	if len(move) < len("e4!") {
		return false
	}
	last := move[len(move)-1]
	return strings.IndexByte("!?", last) >= 0 ||
		last != '=' && strings.IndexByte("KQRBN", move[0]) >= 0 && classes[move[1]]&digit == 0 && !strings.Contains(move, "=")
}

// trimAssessment takes the signs off a move, but for the +, #, ! and ? that notation allows there.
func trimAssessment(word string) string {
	end := bareLen(word)
	for end < len(word) {
		_, size := leadingSign(word[end:])
		if strings.Trim(word[end:end+size], "+#!?") != "" {
			break
		}
		end += size
	}
	return word[:end]
}

// prefixLen measures a sign that leads into a move or its number, as in "⌓12.Nf3", or is 0.
func prefixLen(text string) int {
	if rest, found := strings.CutPrefix(text, "RR"); found && digitsLen(rest) > 0 && dotsLen(rest[digitsLen(rest):]) > 0 {
		return len("RR")
	}
	size := charLen(text, "∆Δ△∇⌓≥≤")
	if strings.HasPrefix(text, "Δ") && !startsMoves(text[size:]) {
		return 0 // It is also a letter.
	}
	return size
}
