package notation

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// western is Hodges's notation for shogi: P-7f, Bx2b+, S-3d=, G6i-5h, P*5e. Its letters are those of the game's positions.
type western struct{ usi }

func newWestern(v *core.Variant) Notation {
	if s := shogiOf(v); s != nil {
		return western{usi{s}}
	}
	return nil
}

// westernMove is all that a move's text says.
type westernMove struct {
	role      core.Role
	from, to  core.Square // from may be NoSquare
	link      int         // a place in linkSigns from 1, or 0
	promotion core.Role
}

const (
	linkSigns = "-*'’xX×:"

	quiet, lastDrop = 1, 4 // the signs after that are a capture's
)

func (w western) parse(c cursor) (m westernMove, ok bool) {
	promoted := c.take("+")
	if m.role = w.game.PieceOf(c.letter()).Role(); m.role == core.NoRole {
		return m, false
	}
	if promoted {
		m.role = m.role.Promote()
	}
	m.from, m.link, m.to = w.takeSquare(&c), c.which(linkSigns), w.takeSquare(&c)
	if m.link == 0 && m.to == core.NoSquare {
		m.from, m.to = m.to, m.from
	}
	switch {
	case c.take("+"):
		m.promotion = core.Promoted
	case promoted && c.take("-"):
		m.promotion = core.Demoted
	default:
		c.take("=")
	}
	return m, m.to != core.NoSquare && w.game.Has(m.role) && c.done("#!?")
}

func (w western) takeSquare(c *cursor) core.Square {
	if square := w.takeLettered(c); square != core.NoSquare || !w.isSmall() {
		return square
	}
	return w.takeNumbered(c)
}

// Read implements Notation.
func (w western) Read(text string, at *Moment, in *core.Intent) error {
	m, ok := w.parse(cursor(text))
	switch drops := m.link > quiet && m.link <= lastDrop; {
	case !ok || drops && m.from != core.NoSquare:
		return errNotAMove
	case drops:
		return w.grammar.Read(m.role.Of(core.White).String()+"@"+m.to.String(), at, in)
	}
	sources := []core.Square{m.from}
	if m.from == core.NoSquare {
		sources = w.lettered(at, m.role)
	} else if at.PieceAt(m.from).Role() != m.role {
		return w.missing(at, m.role, m.from)
	}
	if able := reaching(at, sources, m.to); len(able) > 0 {
		sources = able
		switch empty := at.PieceAt(m.to) == core.NoPiece; {
		case m.link > lastDrop && empty:
			return nothingToCapture(text, m.to)
		case m.link == quiet && !empty:
			return &Contradiction{core.Refuse(core.Occupied, say.UnwrittenCapture, core.Excerpt(text), m.to).At(m.to)}
		}
	}
	return w.settleAmong(text, at, m.role, sources, m.to, m.promotion, in)
}

func (w western) lettered(at *Moment, role core.Role) []core.Square {
	return w.sources(at, func(other core.Role) bool { return other == role })
}

// hasRival reports whether another piece with the same letter may legally go where a move does.
func (w western) hasRival(a core.Action, at *Moment, legal []core.Action) bool {
	if len(legal) == 0 && len(reaching(at, w.lettered(at, a.Role()), a.To())) > 1 {
		legal = at.Moves(legal)
	}
	return slices.ContainsFunc(legal, func(other core.Action) bool {
		return other.Kind() == core.Normal && other.Role() == a.Role() && other.To() == a.To() && other.From() != a.From()
	})
}

// Append implements Notation.
func (w western) Append(dst []byte, a core.Action, at *Moment, _ core.Position, legal []core.Action) []byte {
	if a.Kind() != core.Normal || !isPlain(a) && (!a.Demotes() || a.Places()) {
		return w.usi.Append(dst, a, at, nil, nil)
	}
	dst = append(dst, a.Role().Of(core.White).String()...)
	if w.hasRival(a, at, legal) {
		dst = w.appendLettered(dst, a.From())
	}
	link := byte('-')
	if at.PieceAt(a.To()) != core.NoPiece {
		link = 'x'
	}
	switch dst = w.appendLettered(append(dst, link), a.To()); {
	case a.Demotes():
		return append(dst, '-')
	case a.Promotion() != core.NoRole:
		return append(dst, '+')
	case w.declines(a, at, legal):
		return append(dst, '=')
	}
	return dst
}
