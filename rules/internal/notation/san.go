package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// san is standard algebraic notation.
type san struct {
	Grammar
	game *core.Variant
}

func newSAN(v *core.Variant) Notation { return &san{*GrammarOf(v), v} }

// Append implements Notation.
func (s *san) Append(dst []byte, a core.Action, at *Moment, after core.Position, legal []core.Action) []byte {
	if a == core.PassAction {
		return append(dst, "--"...)
	}
	facts := at.Facts(a, legal, after)
	switch form := core.FormOf(a); {
	case facts.MayChoose:
		// SAN cannot tell a piece with a plus from the one that it moves as, but UCI can.
		dst = appendBareUCI(dst, a, s.game)
	case form != core.FormMove && form != core.FormPass:
		dst = s.appendSpecial(dst, a, form)
	default:
		if role := s.game.MovesAs(a.Role()); role != s.game.Unlettered {
			if dst = append(dst, role.Letter()); facts.Rivals != (core.Lines{}) {
				dst = append(dst, disambiguation(a.From(), facts.Rivals)...)
			}
		} else if facts.Captures {
			dst = append(dst, a.From().String()[0])
		} else if s.game.PromotesInPlace && a.Promotion() != core.NoRole && a.From() != a.To() {
			dst = a.From().Append(dst)
		}
		if facts.Captures {
			dst = append(dst, 'x')
		}
		if dst = a.To().Append(dst); a.Promotion() != core.NoRole {
			dst = append(dst, '=', s.game.MovesAs(a.Promotion()).Letter())
		}
	}
	if a.Places() {
		dst = appendPlacingSAN(dst, a)
	}
	if facts.Mark != core.NoMark {
		dst = append(dst, marks[facts.Mark])
	}
	return dst
}

var marks = [...]byte{core.Checks: '+', core.Mates: '#'}

// disambiguation returns as little of a source square as tells it from its rivals.
func disambiguation(from core.Square, rivals core.Lines) string {
	switch {
	case rivals.Files>>from.File()&1 == 0:
		return from.String()[:1]
	case rivals.Ranks>>from.Rank()&1 == 0:
		return from.String()[1:]
	}
	return from.String()
}

// appendSpecial appends O-O, N@f3, a kick as Q>d9, a tackle and its landing as Rxe5/f6, or a joint move as Kg3/Qb3.
func (s *san) appendSpecial(dst []byte, a core.Action, form core.Form) []byte {
	letter, second := a.Role().Letter(), a.Second()
	switch {
	case form == core.FormShortCastle:
		return append(dst, "O-O"...)
	case form == core.FormLongCastle:
		return append(dst, "O-O-O"...)
	case form == core.FormDrop && a.Role() == core.Pawn && s.game.Dialect.BarePawnDrops:
		return a.To().Append(append(dst, '@'))
	case form == core.FormDrop:
		return a.To().Append(append(dst, s.game.MovesAs(a.Role()).Letter(), '@'))
	case form == core.FormKick:
		return a.To().Append(append(dst, letter, '>'))
	case a.Kind() == core.Tackle:
		dst = append(a.To().Append(append(dst, letter, 'x')), '/')
	default:
		dst = append(a.To().Append(append(dst, letter)), '/', second.Role().Letter())
	}
	return second.To().Append(dst)
}
