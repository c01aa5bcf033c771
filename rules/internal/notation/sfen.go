package notation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// SFEN is shogi's form of a position: the board, b for the first player or w, the hands as S2Pb3p, and the number of the next ply.

// sfenFields returns the fields of text, if it is SFEN. Without a number it could as well be FEN, unless SFEN is expected.
func sfenFields(text string, expected bool) ([]string, bool) {
	fields := core.Fields(text, nil)
	switch {
	case len(fields) > 0 && strings.EqualFold(fields[0], "sfen"):
		return fields[1:], true
	case len(fields) < 3 || strings.Contains(text, "[") || !isHand(fields[2]):
		return nil, false
	}
	return fields, len(fields) == 3 && expected || len(fields) == 4 && strings.Trim(fields[3], "0"+digits) == ""
}

func isHand(field string) bool {
	other := strings.IndexFunc(field, func(r rune) bool { return r > 'z' || !isDigit(byte(r)) && !isUpper(upper(byte(r))) })
	return core.IsNone(field) || other < 0 && !isDigit(field[len(field)-1])
}

// Canonical implements PositionReader.
func (s *shogi) Canonical(text string, chosen bool) (string, error) {
	fields, ok := sfenFields(text, chosen)
	switch {
	case !ok:
		return text, nil
	case len(fields) < 3 || len(fields) > 4:
		return "", fmt.Errorf("SFEN has a board, a side, the hands and a number, but this has %d fields", len(fields))
	case !isHand(fields[2]):
		return "", fmt.Errorf("the hands are %s, not - or pieces such as S2Pb", core.Quote(fields[2]))
	}
	side, errSide := core.ParseSide(fields[1])
	hands, errHands := spellHands(fields[2])
	ply, errPly := sfenPly(fields)
	if hands != "" || s.game.HasHands {
		hands = "[" + hands + "]"
	}
	// After a handicap the second player has the odd plies. Either way, a move's number grows once that player has moved.
	turn := side.Other()
	return fmt.Sprintf("%s%s %c - - 0 %d", fields[0], hands, "wb"[turn], (ply+2-int(turn))/2), cmp.Or(errSide, errHands, errPly)
}

func sfenPly(fields []string) (int, error) {
	if len(fields) < 4 {
		return 1, nil
	}
	ply, err := core.ParseCounter(fields[3], "number of the ply")
	return max(ply, 1), err
}

// spellHands turns 2Pb into PPb.
func spellHands(field string) (string, error) {
	if core.IsNone(field) {
		return "", nil
	}
	var counts [math.MaxUint8 + 1]int
	for field != "" {
		rest, count := strings.TrimLeft(field, "0"+digits), 1
		if rest != field {
			count, _ = strconv.Atoi(field[:len(field)-len(rest)])
		}
		if count < 1 || count > math.MaxUint8-counts[rest[0]] {
			return "", errors.New("a hand holds from 1 to 255 of a piece")
		}
		counts[rest[0]] += count
		field = rest[1:]
	}
	var hands []byte
	for letter, count := range counts {
		hands = append(hands, bytes.Repeat([]byte{byte(letter)}, count)...)
	}
	return string(hands), nil
}

// ShogiStart takes the FEN or SFEN of a shogi record, where SFEN is expected. It returns it in a form
// that is read the same in any notation, and whose turn it is.
func ShogiStart(text string) (settled string, turn core.Color) {
	fields, isSFEN := sfenFields(text, true)
	if !isSFEN {
		fields = core.Fields(text, nil)
	}
	if len(fields) > 1 {
		turn, _ = core.ParseSide(fields[1]) // The game refuses one that is no side.
	}
	if !isSFEN {
		return text, turn
	}
	if len(fields) == 3 {
		text += " 1"
	}
	return text, turn.Other()
}

// SecondPlayerBegan reports whether a game started from an SFEN in which the second player has the odd plies. FEN cannot say so.
func SecondPlayerBegan(start string, chosen bool) bool {
	fields, ok := sfenFields(start, chosen)
	if !ok || len(fields) < 3 {
		return false
	}
	ply, _ := sfenPly(fields)
	return strings.EqualFold(fields[1], "w") == (ply%2 == 1)
}

// SFEN returns a position of a game of shogi as SFEN.
func SFEN(v *core.Variant, p core.Position, secondPlayerBegan bool) string {
	text := p.AppendText(nil)
	text = append(text[:bytes.IndexAny(text, "[ ")], ' ', "bw"[p.Turn()], ' ')
	// Shogi's own pieces stand by their worth, and any others before them.
	roles := slices.DeleteFunc(slices.Clone(v.OrderedRoles()), core.Role.IsPromoted)
	worth := func(role core.Role) int {
		return slices.IndexFunc(shogiSigns, func(sign shogiSign) bool { return sign.kind == v.Pieces[role].Kind })
	}
	slices.SortStableFunc(roles, func(a, b core.Role) int { return worth(a) - worth(b) })
	for c, hand := range p.Details().Hands {
		for _, role := range roles {
			if hand[role] > 1 {
				text = strconv.AppendInt(text, int64(hand[role]), 10)
			}
			if hand[role] > 0 {
				text = append(text, role.Of(core.Color(c)).String()...)
			}
		}
	}
	if text[len(text)-1] == ' ' {
		text = append(text, '-')
	}
	ply := 2*p.MoveNumber() - 1 + int(p.Turn())
	if secondPlayerBegan {
		ply--
	}
	return fmt.Sprintf("%s %d", text, min(ply, core.MaxCounter))
}
