package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// uci names a move by its squares alone. Replies and stored games do, whatever the notation.
type uci struct {
	*Grammar
	game *core.Variant
}

func newUCI(v *core.Variant) Notation { return &uci{GrammarOf(v), v} }

// Append implements Notation.
func (u *uci) Append(dst []byte, a core.Action, _ *Moment, _ core.Position, _ []core.Action) []byte {
	return AppendUCI(dst, a, u.game)
}

// AppendSquares appends the squares that an action's UCI names, in order.
func AppendSquares(dst []core.Square, a core.Action, v *core.Variant) []core.Square {
	if a.Places() {
		return appendPlacingSquares(dst, a, v)
	}
	return appendBareSquares(dst, a, v)
}

func appendBareSquares(dst []core.Square, a core.Action, v *core.Variant) []core.Square {
	switch kind := a.Kind(); {
	case a == core.PassAction:
		return dst
	case kind == core.Drop:
		return append(dst, a.To())
	case kind == core.CastleOntoRook || kind == core.Castle && v.CastlesOntoRook:
		return append(dst, a.From(), a.Second().From())
	case kind == core.Joint:
		return append(dst, a.From(), a.To(), a.Second().From(), a.Second().To())
	case kind == core.Tackle:
		return append(dst, a.From(), a.To(), a.Second().To())
	}
	return append(dst, a.From(), a.To())
}

// AppendUCI appends an action in UCI.
func AppendUCI(dst []byte, a core.Action, v *core.Variant) []byte {
	if a.Places() {
		return appendPlacingUCI(dst, a, v)
	}
	return appendBareUCI(dst, a, v)
}

func appendBareUCI(dst []byte, a core.Action, v *core.Variant) []byte {
	switch {
	case a.Kind() == core.Normal:
		dst = a.To().Append(a.From().Append(dst))
	case a.Kind() == core.Drop:
		dst = a.To().Append(append(append(dst, a.Role().Of(core.White).String()...), '@'))
	case a == core.PassAction:
		dst = append(dst, "0000"...)
	default:
		var buf [4]core.Square
		for i, square := range appendBareSquares(buf[:0], a, v) {
			if i == 2 {
				dst = append(dst, '/')
			}
			dst = square.Append(dst)
		}
	}
	switch promotion := a.Promotion(); {
	case promotion == core.NoRole:
		return dst
	case promotion.IsPromoted():
		return append(dst, '+')
	case a.Demotes():
		return append(dst, '-')
	default:
		return append(dst, lower(promotion.Letter()))
	}
}

// OrderLength is how many characters of a move Order looks at, and OrderBits how many bits its result takes.
const (
	OrderLength = 6
	OrderBits   = 7 * OrderLength
)

// Order returns a number that sorts as the start of a move's UCI does. Numbers sort several times faster than strings:
// under PGO, BenchmarkLegalMoves takes a fifth fewer instructions for it.
func Order(uci []byte) uint64 {
	uci = uci[:min(len(uci), OrderLength)]
	var order uint64
	for _, c := range uci {
		order = order<<7 | uint64(c)
	}
	return order << (OrderBits - 7*len(uci))
}
