package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxCounter is where move counters and scores stop growing.
const MaxCounter = 1_000_000

// Fields splits a position's text into buf, however it is spaced. Text that asks for the start position has no fields.
func Fields(text string, buf []string) []string {
	start := 0
	for i := 0; i < len(text); {
		if c := text[i]; c > ' ' && c < utf8.RuneSelf && c != '_' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if separatesFields(r) {
			if start < i {
				buf = append(buf, text[start:i])
			}
			start = i + size
		}
		i += size
	}
	if start < len(text) {
		buf = append(buf, text[start:])
	}
	if len(buf) == 1 && strings.EqualFold(buf[0], "startpos") {
		return nil
	}
	return buf
}

func separatesFields(r rune) bool { return r == ' ' || r == '_' || r == '\uFEFF' || unicode.IsSpace(r) }

// IsDash reports whether r is a hyphen, or what a word processor makes of one.
func IsDash(r rune) bool { return r == '-' || r >= '‐' && r <= '―' || r == '−' }

// IsNone reports whether a field is the dash that stands for nothing.
func IsNone(field string) bool {
	r, size := utf8.DecodeRuneInString(field)
	return size == len(field) && IsDash(r)
}

// ParseSide reads the field that says who acts.
func ParseSide(field string) (Color, error) {
	switch field {
	case "w", "W":
		return White, nil
	case "b", "B":
		return Black, nil
	}
	return White, fmt.Errorf("the side to move is %s, not w or b", Quote(field))
}

// ParseCounter reads a whole number up to MaxCounter. The name is for its errors.
func ParseCounter(field, name string) (int, error) {
	count, err := strconv.ParseUint(field, 10, 32)
	if count > MaxCounter {
		return 0, fmt.Errorf("the %s is %s, above the limit of %d", name, Quote(field), MaxCounter)
	}
	if err != nil {
		return 0, fmt.Errorf("the %s is %s, not a whole number from 0 up", name, Quote(field))
	}
	return int(count), nil
}

// ParseCounters reads what follows en passant: up to two counters, then any EPD operations.
func ParseCounters(fields []string) (clock, moveNumber int32, err error) {
	names := [...]string{"halfmove clock", "move number"}
	counters := [...]int{0, 1}
	for i := 0; len(fields) > 0 && !areOperations(fields); i, fields = i+1, fields[1:] {
		if i == len(counters) {
			return 0, 0, fmt.Errorf("%s follows the move number, which is the last field", Quote(fields[0]))
		}
		if counters[i], err = ParseCounter(fields[0], names[i]); err != nil {
			return 0, 0, err
		}
	}
	return int32(counters[0]), int32(max(counters[1], 1)), nil
}

// areOperations tells EPD operations, such as `bm Nf3;`, from a counter that is mistyped.
// The semicolon may be left off the commonest.
func areOperations(fields []string) bool {
	opcode := fields[0]
	if len(fields) > 1 && slices.Contains([]string{"am", "bm", "c0", "ce", "dm", "id", "pv"}, opcode) {
		return true
	}
	return unicode.IsLetter(rune(opcode[0])) && slices.ContainsFunc(fields, func(field string) bool { return strings.HasSuffix(field, ";") })
}
