package notation

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// A move may go on to place something: a piece from hand on a gate, as in Nf3/H and O-O/He1, or the duck, as in e4,d5.

// cutDuck takes ",d5" or ",e4d5" off the end of a move. Some sites write "@d5".
func (g *Grammar) cutDuck(text string, in *core.Intent) (string, error) {
	mark := strings.LastIndexAny(text, ",@")
	if mark < 0 {
		return text, nil
	}
	in.Places = true
	if !g.parseLeg(strings.ToLower(trimAnnotations(text[mark+1:])), &in.Second) || (in.Second.File == core.Any) != (in.Second.Rank == core.Any) {
		return "", errNotAMove
	}
	return text[:mark], nil
}

// cutGate takes "/H" or "/He1" off the end of a move, and returns the role. The h of g1f3h is read as any promotion is.
func (g *Grammar) cutGate(text string, in *core.Intent) (string, core.Role) {
	move, gate, _ := strings.Cut(text, "/")
	if gate = trimAnnotations(gate); gate == "" || g.roles[gate[0]] == core.NoRole {
		return text, core.NoRole
	}
	if len(gate) > 1 {
		var on core.Leg
		if !g.parseLeg(strings.ToLower(gate[1:]), &on) || on.File != core.Any || on.Rank != core.Any {
			return text, core.NoRole
		}
		in.Second, in.Places = on, true
	}
	return move, g.roles[gate[0]]
}

// appendPlacingSAN appends what a move places. Castling opens two gates, and so says which.
func appendPlacingSAN(dst []byte, a core.Action) []byte {
	role, on := a.Placed()
	switch {
	case role == core.NoRole:
		return on.Append(append(dst, ','))
	case core.FormOf(a) == core.FormMove:
		return append(dst, '/', role.Letter())
	}
	return on.Append(append(dst, '/', role.Letter()))
}

// appendPlacingSquares is AppendSquares for a move that places something.
// Castling with a piece for the rook's gate goes from the rook to the king.
func appendPlacingSquares(dst []core.Square, a core.Action, v *core.Variant) []core.Square {
	role, on := a.Placed()
	switch {
	case role == core.NoRole:
		return append(appendBareSquares(dst, a, v), on)
	case on != a.From():
		return append(dst, on, a.From())
	}
	return appendBareSquares(dst, a, v)
}

// appendPlacingUCI appends g1f3h, or e2e4,e4d5, where the duck is said to start from where the piece ends.
func appendPlacingUCI(dst []byte, a core.Action, v *core.Variant) []byte {
	var buf [4]core.Square
	squares := appendPlacingSquares(buf[:0], a, v)
	role, on := a.Placed()
	if role == core.NoRole {
		return on.Append(squares[1].Append(append(appendBareUCI(dst, a, v), ',')))
	}
	return append(squares[1].Append(squares[0].Append(dst)), lower(role.Letter()))
}
