// Package notation turns move text into a description of a move, and moves into UCI. It knows no position.
package notation

import (
	"errors"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Why text is no move.
var (
	ErrNotAMove      = errors.New("not a move")
	ErrForeignLetter = errors.New("a piece letter that is not English")
)

// Parse reads a move in any notation into in.
func Parse(text string, in *core.Intent) error {
	if parseTidy(text, in) {
		return nil
	}
	if form, ok := wordForm(text); ok {
		*in = core.Intent{Leg: core.Leg{File: core.Any, Rank: core.Any}, Form: form}
		return nil
	}
	return parseAny(text, in)
}

// IsMove reports whether text is a move in some notation, null moves included, whatever the variant and position.
func IsMove(text string) bool {
	var in core.Intent
	return Parse(text, &in) == nil
}

func parseAny(text string, in *core.Intent) error {
	*in = core.Intent{}
	var buf [maxLength]byte
	tidied, err := tidy(text, buf[:0])
	if err != nil {
		return err
	}
	return parseForm(trimAnnotations(string(tidied)), in)
}

// Reread changes in to the second reading of text, if it has one: bxc3 may be a
// bishop's move, and B1c3 may be UCI from a keyboard that capitalizes.
func Reread(text string, in *core.Intent) bool {
	const bFile = 1
	text = strings.TrimSpace(text)
	switch {
	case in.Role == core.NoRole && in.File == bFile && in.Rank == core.Any:
		in.Role, in.File = core.Bishop, core.Any
	case in.Role == core.Bishop && in.File == core.Any && in.Rank != core.Any && text[0] == 'B' && !strings.ContainsAny(text, "x:×"):
		in.Role, in.File = core.NoRole, bFile
	default:
		return false
	}
	return true
}

func parseForm(text string, in *core.Intent) error {
	if form, ok := wordForm(text); ok {
		in.Form, in.File, in.Rank = form, core.Any, core.Any
		return nil
	}
	text, err := cutPromotion(text, &in.Promotion)
	if err != nil {
		return err
	}
	mark := strings.IndexAny(text, "/@>")
	if mark < 0 {
		return parseUntidyLeg(text, &in.Leg)
	}
	before, after := text[:mark], text[mark+1:]
	switch text[mark] {
	case '/':
		in.Form = core.FormCompound
		if err := parseUntidyLeg(before, &in.Leg); err != nil {
			return err
		}
		return parseUntidyLeg(after, &in.Second)
	case '@':
		in.Form = core.FormDrop
		if before == "b" {
			before = "B"
		}
		if err := parseUntidyLeg(before+"x"+after, &in.Leg); err != nil || in.File == core.Any && in.Rank == core.Any {
			return err
		}
		return ErrNotAMove
	default:
		in.Form = core.FormKick
		return parseUntidyLeg(before+"x"+after, &in.Leg)
	}
}

// IsPass reports whether text is exactly one of the spellings of a pass or null move.
func IsPass(text string) bool { return text == "0000" || text == "--" || text == "Z0" || text == "z0" }

// wordForm knows the moves that name no square.
func wordForm(text string) (core.Form, bool) {
	if IsPass(text) {
		return core.FormPass, true
	}
	rings, previous := 0, byte('-')
	for _, c := range []byte(text) {
		if c == 'O' || c == 'o' || c == '0' {
			rings++
		} else if c != '-' || previous == '-' {
			return 0, false
		}
		previous = c
	}
	if rings == 3 {
		return core.FormLongCastle, previous != '-'
	}
	return core.FormShortCastle, rings == 2 && previous != '-'
}

// cutPromotion takes =Q, (Q), /Q or Q off the end.
func cutPromotion(text string, promotion *core.Role) (string, error) {
	end := strings.LastIndexAny(text, "0123456789") + 1
	letter := strings.Trim(text[end:], "=/()")
	switch {
	case end == 0 || len(letter) > 1:
		return "", ErrNotAMove
	case letter == "":
		if tail := text[end:]; tail != "" && tail != "=" {
			return "", ErrNotAMove
		}
	default:
		if *promotion = core.PieceOf(letter[0]).Role(); *promotion == core.NoRole {
			return "", letterError(letter[0])
		}
	}
	return text[:end], nil
}
