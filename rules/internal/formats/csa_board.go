package formats

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// readCSA takes what follows the P of a statement at an offset: its letter, and the rest without spaces.
func (s *setup) readCSA(letter byte, rest string, at int) error {
	switch letter {
	case 'I':
		if s.rows != nil {
			return damage("The board has been given already.")
		}
		s.rows, s.at = usualRows(), at
		return eachPlacement(rest, s.remove)
	case '+', '-':
		if s.rows == nil && rest != "" {
			s.at = at
			for range shogiSize {
				s.rows = append(s.rows, make([]string, shogiSize))
			}
		}
		owner := side(strings.IndexByte(csaSides, letter))
		return eachPlacement(rest, func(square, name string) bool { return s.place(owner, square, name) })
	}
	if s.placed {
		return damage("The rows of the board must come before the pieces that are placed on it.")
	}
	if int(letter-'0') != s.drawn+1 {
		return damage(fmt.Sprintf("This is row %c of the board, where row %d is due.", letter, s.drawn+1))
	}
	var row []string
	for rest != "" && len(row) <= 2*shogiSize {
		if rest[0] == '*' {
			row, rest = append(row, ""), rest[1:]
			continue
		}
		written := rest[:min(len(rest), len("+FU"))]
		owner, kind := strings.IndexByte(csaSides, rest[0]), kindNamed(written[1:])
		if owner < 0 || kind < 0 {
			return damage(fmt.Sprintf("In this row of the board, %s is no piece.", core.Quote(written)))
		}
		row, rest = append(row, side(owner).piece(kind)), rest[len(written):]
	}
	return s.drawRow(row, at)
}

func kindNamed(name string) int { return findKind(func(k kind) bool { return k.csa == name }) }

// eachPlacement goes through a list such as "82HI22KA".
func eachPlacement(list string, fits func(square, name string) bool) error {
	const size = len("82HI")
	for ; list != ""; list = list[size:] {
		if len(list) < size || !fits(list[:2], list[2:size]) {
			return damage(fmt.Sprintf("In this position, %s is no piece on a square that fits it.", core.Quote(core.Clip(list, size))))
		}
	}
	return nil
}

// square is nil for one that the board lacks.
func (s *setup) square(name string) *string {
	file, rank := int(name[0]-'1'), int(name[1]-'1')
	if file >= shogiSize || rank >= len(s.rows) {
		return nil
	}
	return &s.rows[rank][shogiSize-1-file]
}

func (s *setup) remove(name, piece string) bool {
	square, kind := s.square(name), kindNamed(piece)
	if square == nil || kind < 0 || !strings.EqualFold(*square, kinds[kind].fen) {
		return false
	}
	*square = ""
	return true
}

func (s *setup) place(owner side, name, piece string) bool {
	const hand, theRest = "00", "AL"
	switch square, kind := s.square(name), kindNamed(piece); {
	case name == hand && piece == theRest:
		s.holdsTheRest[owner] = true
	case kind >= 0 && name == hand:
		return s.hold(owner, kind, 1)
	case kind < 0, square == nil, *square != "":
		return false
	default:
		*square, s.placed = owner.piece(kind), true
	}
	return true
}

func (w *writer) writeCSABoard() {
	if w.position == shogiStart {
		w.line("PI")
		return
	}
	for rank, row := range w.start.rows {
		w.WriteString("P" + strconv.Itoa(rank+1))
		for _, piece := range row {
			if owner, kind := ownerAndKind(piece); kind >= 0 {
				w.WriteString(csaSign(owner == 1) + kinds[kind].csa)
			} else {
				w.WriteString(" * ")
			}
		}
		w.line()
	}
	for owner, hand := range w.start.hands {
		var list strings.Builder
		for kind, count := range hand {
			list.WriteString(strings.Repeat("00"+kinds[kind].csa, count))
		}
		if list.Len() > 0 {
			w.line("P", csaSign(owner == 1), list.String())
		}
	}
}
