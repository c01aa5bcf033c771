package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// AppendSquares appends the squares that an action's UCI names, in order.
func AppendSquares(dst []core.Square, a core.Action, v *core.Variant) []core.Square {
	switch kind := a.Kind(); {
	case kind == core.Pass:
		return dst
	case kind == core.Drop:
		return append(dst, a.To())
	case kind == core.Castle && v.CastlesOntoRook:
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
	switch a.Kind() {
	case core.Pass:
		return append(dst, "0000"...)
	case core.Drop:
		dst = append(dst, a.Role().Letter(), '@')
	}
	var buf [4]core.Square
	for i, square := range AppendSquares(buf[:0], a, v) {
		if i == 2 {
			dst = append(dst, '/')
		}
		dst = square.Append(dst)
	}
	if a.Promotion() != core.NoRole {
		dst = append(dst, a.Promotion().Of(core.Black).String()...)
	}
	return dst
}

// OrderBits is how many bits the result of Order takes: five for each character of the longest UCI, as in a10a11/b10.
const OrderBits = 5 * 10

// alphabet numbers the characters of UCI in bytewise order, from 1.
var alphabet = func() (numbers [256]uint8) {
	for i, c := range []byte("/0123456789@BKNPQRabcdefghknqr") {
		numbers[c] = uint8(i + 1)
	}
	return numbers
}()

// Order returns a number that sorts as a move's UCI does. Numbers sort several times faster than strings.
func Order(uci []byte) uint64 {
	var order uint64
	for _, c := range uci {
		order = order<<5 | uint64(alphabet[c])
	}
	return order << (OrderBits - 5*len(uci))
}
