package notation

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// The notations of shogi and xiangqi say more than an Intent holds. So they find the piece on the board themselves, and hand on its square.

func belie(reason core.Reason, key say.Key, values ...any) error {
	return &Contradiction{core.Refuse(reason, key, values...)}
}

// noneFits is the error for a move that describes none of the side's pieces.
func noneFits(text string, at *Moment) error {
	return belie(core.NoSuchPiece, say.NoneFits, at.Turn(), core.Excerpt(text))
}

func nothingToCapture(text string, to core.Square) error {
	return &Contradiction{core.Refuse(core.IllegalPattern, say.NothingToCapture, core.Excerpt(text), to).At(to)}
}

func outOfTurn(at *Moment) error { return belie(core.WrongTurn, say.WrongTurn, at.Turn()) }

// moving asks for a move of whatever stands on a square.
func moving(at *Moment, from, to core.Square, promotion core.Role) core.Intent {
	leg := core.Leg{Role: at.PieceAt(from).Role(), File: int8(from.File()), Rank: int8(from.Rank()), To: to}
	return core.Intent{Leg: leg, Promotion: promotion}
}

func dropping(role core.Role, to core.Square) core.Intent {
	return core.Intent{Leg: core.Leg{Role: role, File: core.Any, Rank: core.Any, To: to}, Form: core.FormDrop}
}

// matches returns the legal moves that an intent fits.
func matches(at *Moment, in core.Intent) []core.Action {
	if a, ok := at.Resolve(&in); ok {
		return []core.Action{a}
	}
	return at.Matches(&in, nil)
}

// reaches reports whether a piece could go to a square, if it had no king to care for.
func reaches(at *Moment, from, to core.Square) bool {
	return at.Position.(core.Inspector).Reaches(from, to)
}

// isPlain reports whether a move is one piece's, or a drop, and does no more than capture and gain a plus.
func isPlain(a core.Action) bool {
	if a.Places() {
		return false
	}
	if a.Kind() == core.Drop {
		return a.Promotion() == core.NoRole && !a.Role().IsPromoted()
	}
	return a.Kind() == core.Normal && (a.Promotion() == core.NoRole || a.Promotion().IsPromoted())
}

// settle makes in the one reading of text that is legal, or failing any, the one that comes closest.
func settle(v *core.Variant, text string, at *Moment, readings []core.Intent, in *core.Intent) error {
	switch len(readings) {
	case 0:
		return noneFits(text, at)
	case 1:
		*in = readings[0]
		return nil
	}
	var legal []core.Action
	var sources []core.Square
	for _, reading := range readings {
		if found := matches(at, reading); len(found) > 0 {
			*in, legal, sources = reading, append(legal, found...), append(sources, found[0].From())
		}
	}
	switch len(sources) {
	case 0:
		*in = closest(at, readings)
	case 1:
	default:
		refusal := core.Refuse(core.Ambiguous, say.SeveralFit, core.Excerpt(text), v.RoleName(in.Role), sources)
		return &Contradiction{refusal.At(sources...).Offering(legal)}
	}
	return nil
}

// closest returns, of some readings that are not legal, the one that gets furthest.
func closest(at *Moment, readings []core.Intent) core.Intent {
	best, furthest := readings[0], core.NoReason
	if at.Ending(nil).Over() {
		return best // and there is nothing to explain
	}
	for _, reading := range readings {
		if reason := at.Explain(&reading).Reason; reason > furthest {
			best, furthest = reading, reason
		}
	}
	return best
}
