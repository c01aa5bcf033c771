package notation

import (
	"cmp"
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// csa is the notation of the Computer Shogi Association: +7776FU, -0055KA. Its piece is the one that stands there afterwards.
type csa struct{ *shogi }

func newCSA(v *core.Variant) Notation {
	if s := signedShogiOf(v); s != nil {
		return csa{s}
	}
	return nil
}

// Read implements Notation.
func (n csa) Read(text string, at *Moment, in *core.Intent) error {
	c := cursor(text)
	side, from := c.which("+-"), n.takeNumbered(&c)
	if from == core.NoSquare && !c.word("00") {
		return errNotAMove
	}
	to, sign := n.takeNumbered(&c), takeCSASign(&c)
	switch {
	case to == core.NoSquare || sign == nil || !c.done("!?"):
		return errNotAMove
	case side != 0 && core.Color(side-1) != at.Turn():
		return outOfTurn(at)
	}
	role := n.roleOf(sign)
	switch {
	case role == core.NoRole:
		return noneFits(text, at)
	case from == core.NoSquare:
		*in = dropping(role, to)
	case n.signs[at.PieceAt(from).Role()] == sign:
		*in = moving(at, from, to, core.NoRole)
	case n.signs[at.PieceAt(from).Role().Promote()] == sign:
		*in = moving(at, from, to, core.Promoted)
	default:
		return n.missing(at, role, from)
	}
	return nil
}

func takeCSASign(c *cursor) *shogiSign {
	for i := range shogiSigns {
		if c.word(shogiSigns[i].csa) {
			return &shogiSigns[i]
		}
	}
	return nil
}

// Append implements Notation.
func (n csa) Append(dst []byte, a core.Action, at *Moment, _ core.Position, _ []core.Action) []byte {
	if !isPlain(a) {
		return usi(n).Append(dst, a, at, nil, nil)
	}
	if dst = append(dst, "+-"[at.Turn()]); a.Kind() == core.Drop {
		dst = append(dst, "00"...)
	} else {
		dst = n.appendNumbered(dst, a.From())
	}
	return append(n.appendNumbered(dst, a.To()), n.signs[cmp.Or(a.Promotion(), a.Role())].csa...)
}

// NamePlace implements PlaceNamer.
func (n csa) NamePlace(place string) string { return n.namePlace(place, strconv.Itoa, strconv.Itoa) }
