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
	return parseAny(text, in)
}

// parseTidy is a shortcut for nearly every move: SAN or UCI on 8×8 squares, with at most a check sign.
func parseTidy(text string, in *core.Intent) bool {
	end := len(text) - 2
	if end > 0 && text[end+1] == '+' {
		end--
	}
	if end < 0 {
		return false
	}
	file, rank := text[end]-'a', text[end+1]-'1'
	*in = core.Intent{Leg: core.Leg{File: core.Any, Rank: core.Any, To: core.SquareAt(int(file), int(rank))}}
	at := 0
	if end > 0 {
		if isUpper(text[0]) {
			if in.Role = core.PieceOf(text[0]).Role(); in.Role == core.NoRole {
				return false
			}
			at++
		}
		if at < end && text[at]-'a' < 8 {
			in.File, at = int8(text[at]-'a'), at+1
		}
		if at > 0 && at < end && text[at]-'1' < 8 {
			in.Rank, at = int8(text[at]-'1'), at+1
		}
		if at < end && text[at] == 'x' {
			at++
		}
	}
	return at == end && file|rank < 8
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

// parseLeg reads [ROLE][file][rank][x]square, in exactly that letter case.
func parseLeg(text string, leg *core.Leg) bool {
	*leg = core.Leg{File: core.Any, Rank: core.Any}
	text, rank := cutRank(text)
	text, file := cutFile(text)
	if rank == core.Any || file == core.Any {
		return false
	}
	leg.To = core.SquareAt(int(file), int(rank))
	if text == "" {
		return true
	}
	if last := len(text) - 1; text[last] == 'x' || text[last] == '-' && last > 0 {
		text = text[:last]
	}
	if text != "" && text[0] <= 'Z' {
		if leg.Role = core.PieceOf(text[0]).Role(); leg.Role == core.NoRole {
			return false
		}
		if text = text[1:]; text == "" {
			return true
		}
	}
	text, leg.Rank = cutRank(text)
	text, leg.File = cutFile(text)
	return text == ""
}

func cutFile(text string) (rest string, file int8) {
	if last := len(text) - 1; last >= 0 && text[last]-'a' < core.MaxFiles {
		return text[:last], int8(text[last] - 'a')
	}
	return text, core.Any
}

func cutRank(text string) (rest string, rank int8) {
	last := len(text) - 1
	switch {
	case last > 0 && text[last-1] == '1' && text[last]-'0' <= core.MaxRanks-10:
		return text[:last-1], int8(text[last]-'0') + 9
	case last >= 0 && text[last]-'1' < 9:
		return text[:last], int8(text[last] - '1')
	}
	return text, core.Any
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

// wordForm knows the moves that name no square.
func wordForm(text string) (core.Form, bool) {
	if text == "0000" || text == "--" || text == "Z0" || text == "z0" {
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

// parseUntidyLeg reads a leg in any letter case.
func parseUntidyLeg(text string, leg *core.Leg) error {
	if len(text) < 2 || len(text) > maxLength {
		return ErrNotAMove
	}
	var buf [maxLength]byte
	lower := buf[:len(text)]
	for i := range lower {
		lower[i] = text[i]
		if isUpper(text[i]) {
			lower[i] += 'a' - 'A'
		}
	}
	// A capital before a digit is a file, as in E2E4; Cf3 and Dxe5 are pieces of other languages.
	// B1c3 is left to the bishop, for that is how SAN tells two of them apart.
	bishopByRank := text[0] == 'B' && len(text) > 3 && text[1:] == string(lower[1:])
	startsWithFile := !isUpper(text[0]) || text[1]-'0' < 10 && !bishopByRank
	if startsWithFile && parseLeg(string(lower), leg) {
		return nil
	}
	role := core.PieceOf(text[0]).Role()
	lower[0] = max(role, core.Pawn).Letter()
	switch {
	case !parseLeg(string(lower), leg):
		return ErrNotAMove
	case role == core.NoRole && (leg.Rank == core.Any || isUpper(text[0])):
		return letterError(text[0])
	case role == core.NoRole:
		return ErrNotAMove
	}
	return nil
}

func letterError(c byte) error {
	if isUpper(c) || isUpper(c-('a'-'A')) {
		return ErrForeignLetter
	}
	return ErrNotAMove
}

func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
