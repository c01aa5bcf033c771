package notation

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// wxf is the notation of the World Xiangqi Federation: C2=5, H8+7, and R+=4 for the front one of two on a file.
// Where that does not tell soldiers apart, a place from the front and a file stand for the piece: 27=8.
type wxf struct{ *xiangqi }

func newWXF(v *core.Variant) Notation {
	if x := xiangqiOf(v); x != nil {
		return wxf{x}
	}
	return nil
}

// Read implements Notation.
func (w wxf) Read(text string, at *Moment, in *core.Intent) error {
	c := cursor(text)
	s := stride{place: takeTandem(&c)}
	if s.place == 0 {
		s.place = c.which(digits)
	}
	letter := c.letter()
	if s.sign = soldier; letter != 0 {
		s.sign = signOfLetter(letter)
	}
	if s.file = c.which(digits); s.file == 0 && s.place == 0 {
		s.place = takeTandem(&c)
	}
	way := c.which("-=+.")
	s.way, s.number = [...]int{0, -1, 0, 1, 0}[way], c.which(digits)
	if said := s.file != 0 || s.place != 0; !said || letter == 0 && (s.file == 0 || s.place == 0) || s.sign == nil || way == 0 || s.number == 0 || !c.done("+#!?") {
		return errNotAMove
	}
	return w.read(text, s, at, in)
}

func takeTandem(c *cursor) int { return [...]int{0, front, rear}[c.which("+-")] }

func signOfLetter(letter byte) *xiangqiSign {
	for i := range xiangqiSigns {
		if strings.IndexByte(xiangqiSigns[i].letters, letter) >= 0 {
			return &xiangqiSigns[i]
		}
	}
	return nil
}

// Append implements Notation.
func (w wxf) Append(dst []byte, a core.Action, at *Moment, _ core.Position, _ []core.Action) []byte {
	s, ok := w.strideOf(a, at)
	switch {
	case !ok || s.place > len(digits):
		return AppendUCI(dst, a, w.game)
	case s.place == 0:
		dst = append(dst, s.sign.letters[0], digits[s.file-1])
	case len(w.crowd(at, s.sign)) == 2:
		dst = append(dst, s.sign.letters[0], "+-"[s.place-1])
	case s.sign == soldier:
		dst = append(dst, digits[s.place-1], digits[s.file-1])
	default:
		dst = append(dst, digits[s.place-1], s.sign.letters[0], digits[s.file-1])
	}
	return append(dst, "-=+"[s.way+1], digits[s.number-1])
}
