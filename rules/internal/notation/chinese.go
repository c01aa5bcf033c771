package notation

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// chinese is the notation of Chinese books: 炮二平五 for Red, 马８进７ for Black, and 前卒进１ for the front one on a file.
// Of more than three on a file, or of several on each of two files, each has a serial number: 二兵平六.
type chinese struct{ *xiangqi }

func newChinese(v *core.Variant) Notation {
	if x := xiangqiOf(v); x != nil {
		return chinese{x}
	}
	return nil
}

// Read implements Notation.
func (n chinese) Read(text string, at *Moment, in *core.Intent) error {
	c := cursor(text)
	s := stride{place: takePlace(&c)}
	if s.place == 0 {
		s.serial = c.numeral()
	}
	sign, owned := takeHanzi(&c, at.Turn())
	if s.sign = sign; sign != nil && s.place == 0 && s.serial == 0 {
		s.place = takePlace(&c)
	}
	if s.file = c.numeral(); s.file != 0 && s.serial != 0 {
		s.place, s.serial = s.serial, 0
	}
	if sign == nil && s.file != 0 && s.place != 0 {
		s.sign, owned = soldier, true // as in 前七平八
	}
	way := c.which("退平进進")
	// Red writes Chinese numerals, and Black full-width digits. Plain digits serve either.
	red, black := strings.ContainsAny(string(c), numerals), strings.ContainsAny(string(c), wideDigits)
	s.way, s.number = min(way-2, 1), c.numeral()
	switch {
	case s.sign == nil || s.file == 0 && s.place == 0 && s.serial == 0 || way == 0 || s.number == 0 || !c.done("+#!?"):
		return errNotAMove
	case red && at.Turn() != core.White || black && at.Turn() != core.Black:
		return outOfTurn(at)
	case !owned && (!s.sign.isGuard() || !red && !black):
		// Many write 士 and 象 for both sides, so those count only where the numerals say nothing.
		return outOfTurn(at)
	}
	return n.read(text, s, at, in)
}

func takePlace(c *cursor) int { return [...]int{0, front, middle, rear, rear}[c.which("前中后後")] }

// takeHanzi takes a piece's character, and reports whether it is one that a side uses.
func takeHanzi(c *cursor, side core.Color) (_ *xiangqiSign, owned bool) {
	for i := range xiangqiSigns {
		sign := &xiangqiSigns[i]
		if owned = c.take(sign.hanzi[side]); owned || c.take(sign.hanzi[side.Other()]) {
			return sign, owned
		}
	}
	return nil, false
}

// Append implements Notation.
func (n chinese) Append(dst []byte, a core.Action, at *Moment, _ core.Position, _ []core.Action) []byte {
	s, ok := n.strideOf(a, at)
	if !ok {
		return AppendUCI(dst, a, n.game)
	}
	piece, numbers := nth(s.sign.hanzi[at.Turn()], 1), [...]string{core.White: numerals, core.Black: wideDigits}[at.Turn()]
	var subject string
	switch crowd := n.crowd(at, s.sign); {
	case s.place == 0:
		subject = piece + nth(numbers, s.file)
	case len(crowd) == 2:
		subject = nth("前后", s.place) + piece
	case len(crowd) == 3:
		subject = nth("前中后", s.place) + piece
	case len(crowd) <= len(digits):
		subject = numeral(slices.Index(crowd, a.From())+1) + piece
	default:
		return AppendUCI(dst, a, n.game)
	}
	return append(dst, subject+nth("退平进", s.way+2)+nth(numbers, s.number)...)
}
