package notation

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// japanese is the notation of newspapers and of KI2: ▲７六歩, △同　銀, ▲５八金右. It reads that of KIF too, ７六歩(77).
type japanese struct {
	*shogi
	kif bool // moves are written as in KIF
}

func newJapanese(v *core.Variant) Notation { return japaneseOf(v, false) }
func newKIF(v *core.Variant) Notation      { return japaneseOf(v, true) }

func japaneseOf(v *core.Variant, kif bool) Notation {
	if s := signedShogiOf(v); s != nil {
		return japanese{s, kif}
	}
	return nil
}

// bearing tells a piece from its like, as its owner sees the board. Each field is a place in its signs from 1, or 0 if nothing is said.
type bearing struct{ flank, way int }

const (
	flankSigns = "左直右" // where it comes from
	waySigns   = "引寄上" // where it goes

	left, straight, right = 1, 2, 3
	forward               = 3
)

// japaneseMove is all that a move's text says.
type japaneseMove struct {
	side     int         // from 1, or 0 if none is named
	from, to core.Square // or NoSquare
	retakes  bool        // it goes where the last move went
	sign     *shogiSign
	bearing
	promotes, declines, drops bool
}

func (j japanese) parse(c cursor) (m japaneseMove, ok bool) {
	if mark := c.which("▲△☗☖▼▽"); mark != 0 {
		m.side = 2 - mark%2
	}
	m.retakes = c.take("同仝")
	m.to = j.takeNumbered(&c)
	m.retakes = m.retakes || c.take("同仝")
	m.sign, m.flank, m.way = takeKanji(&c), c.which(flankSigns), c.which(waySigns)
	if m.way == 0 && c.take("行入") {
		m.way = forward
	}
	m.drops = c.take("打")
	m.declines = c.word("不成") || c.take("生")
	m.promotes = !m.declines && c.take("成")
	if m.from = core.NoSquare; c.take("(") {
		if m.from = j.takeNumbered(&c); m.from == core.NoSquare || !c.take(")") {
			return m, false
		}
	}
	return m, m.sign != nil && (m.retakes || m.to != core.NoSquare) && (!m.drops || m.mayDrop()) && c.done("!?")
}

func takeKanji(c *cursor) *shogiSign {
	for i := range shogiSigns {
		if slices.ContainsFunc(shogiSigns[i].kanji, c.word) {
			return &shogiSigns[i]
		}
	}
	return nil
}

// mayDrop reports whether the move says nothing that only a piece on the board does.
func (m *japaneseMove) mayDrop() bool {
	return m.from == core.NoSquare && m.bearing == bearing{} && !m.promotes && !m.declines
}

// Read implements Notation.
func (j japanese) Read(text string, at *Moment, in *core.Intent) error {
	m, ok := j.parse(cursor(text))
	switch {
	case !ok:
		return errNotAMove
	case m.side != 0 && core.Color(m.side-1) != at.Turn():
		return outOfTurn(at)
	case m.retakes && (at.Previous == 0 || at.Previous.Kind() == core.Pass || m.to != core.NoSquare && m.to != at.Previous.To()):
		return belie(core.IllegalPattern, say.NothingToRetake, core.Excerpt(text))
	case m.retakes:
		m.to = at.Previous.To()
	}
	role, promotion := j.roleOf(m.sign), core.NoRole
	if m.promotes {
		promotion = core.Promoted
	}
	switch {
	case role == core.NoRole:
		return noneFits(text, at)
	case m.drops:
		*in = dropping(role, m.to)
		return nil
	case m.from != core.NoSquare && j.signs[at.PieceAt(m.from).Role()] != m.sign:
		return j.missing(at, role, m.from)
	case m.from != core.NoSquare:
		*in = moving(at, m.from, m.to, promotion)
		return nil
	}
	sources := j.signed(at, m.sign)
	switch able := reaching(at, sources, m.to); {
	case len(able) > 0:
		if sources = m.keep(able, m.to, m.sign, at.Turn()); len(sources) == 0 {
			return noneFits(text, at)
		}
	case m.mayDrop() && !m.retakes && !role.IsPromoted() && (len(sources) == 0 && m.sign.promotes == "" || at.Details().Hands[at.Turn()][role] > 0):
		// 打 is written only where a piece on the board could go there too.
		*in = dropping(role, m.to)
		return nil
	}
	return j.settleAmong(text, at, role, sources, m.to, promotion, in)
}

func (j japanese) signed(at *Moment, sign *shogiSign) []core.Square {
	return j.sources(at, func(role core.Role) bool { return j.signs[role] == sign })
}

// bearingOf returns all that could be said of a move.
func bearingOf(from, to core.Square, c core.Color) bearing {
	if c == core.Black {
		from, to = to, from
	}
	return bearing{2 + cmp.Compare(from.File(), to.File()), 2 + cmp.Compare(to.Rank(), from.Rank())}
}

// isDragon reports whether a piece is a dragon king or a dragon horse. Their left and right are of each other, and they have no 直.
func (s *shogiSign) isDragon() bool { return s.promotes != "" && s.kind != "gold" }

// keep returns those of some pieces of which the bearing is true.
func (b bearing) keep(sources []core.Square, to core.Square, sign *shogiSign, c core.Color) []core.Square {
	sources = slices.DeleteFunc(slices.Clone(sources), func(from core.Square) bool { return b.way != 0 && b.way != bearingOf(from, to, c).way })
	return slices.DeleteFunc(slices.Clone(sources), func(from core.Square) bool {
		switch is := bearingOf(from, to, c); {
		case b.flank == 0:
			return false
		case b.flank == straight:
			return is != bearing{straight, forward}
		case sign.isDragon() && len(sources) > 1:
			return slices.ContainsFunc(sources, func(other core.Square) bool { return bearingOf(other, from, c).flank == b.flank })
		default:
			return is.flank != b.flank && (!sign.isDragon() || is.flank != straight)
		}
	})
}

// tellApart returns the least that singles out one of the pieces that could go to a square, in the order that the custom prefers.
func tellApart(from, to core.Square, able []core.Square, sign *shogiSign, c core.Color) (bearing, bool) {
	is := bearingOf(from, to, c)
	choices := []bearing{{}, {way: is.way}, {flank: is.flank}, is}
	if sign.isDragon() {
		choices = []bearing{{}, {way: is.way}, {flank: left}, {flank: right}}
	}
	for _, b := range choices {
		if slices.Equal(b.keep(able, to, sign, c), []core.Square{from}) {
			return b, true
		}
	}
	return bearing{}, false
}

// Append implements Notation.
func (j japanese) Append(dst []byte, a core.Action, at *Moment, _ core.Position, legal []core.Action) []byte {
	if !isPlain(a) {
		return usi{j.shogi}.Append(dst, a, at, nil, nil)
	}
	if !j.kif {
		dst = append(dst, nth("▲△", int(at.Turn())+1)...)
	}
	to, sign := a.To(), j.signs[a.Role()]
	if at.Previous != 0 && at.Previous.Kind() != core.Pass && at.Previous.To() == to {
		dst = append(dst, "同　"...)
	} else {
		dst = append(append(dst, wideDigit(j.file(to))...), numeral(j.rank(to))...)
	}
	dst = append(dst, sign.kanji[0]...)
	var able []core.Square
	if !j.kif {
		able = reaching(at, j.signed(at, sign), to)
	}
	if a.Kind() == core.Drop {
		if j.kif || len(able) > 0 {
			dst = append(dst, "打"...)
		}
		return dst
	}
	b, told := tellApart(a.From(), to, able, sign, at.Turn())
	if b.flank != 0 {
		dst = append(dst, nth(flankSigns, b.flank)...)
	}
	if b.way != 0 {
		dst = append(dst, nth(waySigns, b.way)...)
	}
	if a.Promotion() != core.NoRole {
		dst = append(dst, "成"...)
	} else if !j.kif && j.declines(a, at, legal) {
		dst = append(dst, "不成"...)
	}
	// KIF always names the square. So must a move of one among more dragons than a set has.
	if !told {
		dst = append(j.appendNumbered(append(dst, '('), a.From()), ')')
	}
	return dst
}

func wideDigit(n int) string { return nth(wideDigits, n) }
func numeral(n int) string   { return nth(numerals, n) }

// NamePlace implements PlaceNamer.
func (j japanese) NamePlace(place string) string { return j.namePlace(place, wideDigit, numeral) }
