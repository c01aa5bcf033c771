package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

const (
	shogi      = "Shogi"
	shogiStart = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1"
	shogiSize  = 9
)

// A kind is a kind of piece: its letters in FEN and in CSA, and its signs in a diagram, the usual one first.
type kind struct {
	fen, csa, signs string
	inSet           int // how many there are, if it can be in hand
}

// kinds begins with those of a hand, in their order there.
var kinds = [...]kind{
	newKind("R", 2), newKind("B", 2), newKind("G", 4), newKind("S", 4),
	newKind("N", 4), newKind("L", 4), newKind("P", 18),
	newKind("K", 0), newKind("+R", 0), newKind("+B", 0), newKind("+S", 0),
	newKind("+N", 0), newKind("+L", 0), newKind("+P", 0),
}

func newKind(fen string, inSet int) kind {
	csa, signs := notation.ShogiNames(fen)
	return kind{fen, csa, signs, inSet}
}

const handKinds = 7

// findKind is an index of kinds, or -1.
func findKind(fits func(kind) bool) int { return slices.IndexFunc(kinds[:], fits) }

// A side is 0 for the first player, and 1 for the second.
type side int

// piece is the FEN of a side's piece of a kind.
func (s side) piece(kind int) string {
	if s == 1 {
		return strings.ToLower(kinds[kind].fen)
	}
	return kinds[kind].fen
}

func ownerAndKind(piece string) (owner side, _ int) {
	letters := strings.ToUpper(piece)
	if letters != piece {
		owner = 1
	}
	return owner, findKind(func(k kind) bool { return k.fen == letters })
}

// A setup is where a record starts. The zero value is shogi's own start.
type setup struct {
	rows         [][]string // from the far rank, each from the highest file, as in FEN; "" is empty
	hands        [2][handKinds]int
	holdsTheRest [2]bool // of the set
	secondStarts bool

	variant string // if it is not shogi
	size    int
	at      int  // the offset of the last line that began a board
	drawn   int  // how many rows of a diagram have been read
	placed  bool // a piece has been put on a square of its own
	// wanting is why there must be a diagram.
	wanting damage

	isTagged   bool       // a FEN header gives it, unless there are rows
	taggedTurn core.Color // in that header
}

// A damage is a sentence about what is wrong with a record.
type damage string

func (d damage) Error() string { return string(d) }

// parseSetup reads a FEN as a game of shogi writes it. It is not ok for one with other pieces or another board.
func parseSetup(fen string) (s setup, ok bool) {
	board, rest, _ := strings.Cut(fen, "[")
	hands, rest, _ := strings.Cut(rest, "]")
	s.secondStarts = strings.HasPrefix(rest, " b")
	for rank := range strings.SplitSeq(board, "/") {
		var row []string
		promoted := ""
		for _, char := range rank {
			if char == '+' {
				promoted = "+"
			} else if empty, err := strconv.Atoi(string(char)); err == nil {
				row = append(row, make([]string, empty)...)
			} else if _, kind := ownerAndKind(promoted + string(char)); kind >= 0 {
				row, promoted = append(row, promoted+string(char)), ""
			}
		}
		if s.rows = append(s.rows, row); len(row) != shogiSize {
			return s, false
		}
	}
	for _, char := range hands {
		if owner, kind := ownerAndKind(string(char)); kind < 0 || !s.hold(owner, kind, 1) {
			return s, false
		}
	}
	return s, len(s.rows) == shogiSize
}

func usualRows() [][]string {
	start, _ := parseSetup(shogiStart)
	return start.rows
}

func (s *setup) isGiven() bool { return s.rows != nil || s.isTagged }

// secondMovesFirst is as the position has it that the game starts from.
func (s *setup) secondMovesFirst() bool {
	if s.isTagged && s.rows == nil {
		return s.taggedTurn == core.Black
	}
	return s.secondStarts
}

// hold puts pieces in a hand, unless they are of a kind or number that none has.
func (s *setup) hold(owner side, kind, count int) bool {
	const most = 99
	if kind >= handKinds || count < 1 || s.hands[owner][kind]+count > most {
		return false
	}
	s.hands[owner][kind] += count
	return true
}

// drawRow adds the next row of a diagram, which stands at an offset.
func (s *setup) drawRow(row []string, at int) error {
	size := cmp.Or(s.size, shogiSize)
	if s.drawn == 0 {
		s.rows, s.at = nil, at
	}
	switch s.drawn++; {
	case len(row) != size:
		return damage("This row of the board has " + strconv.Itoa(len(row)) + " squares, and must have " + strconv.Itoa(size) + ".")
	case s.drawn > size:
		return damage("The board has too many rows.")
	}
	s.rows = append(s.rows, row)
	return nil
}

// fen is empty for a game's own start.
func (s *setup) fen() (string, error) {
	holds := s.hands != [2][handKinds]int{}
	switch {
	case s.drawn == 0 && s.wanting != "" && !s.isTagged:
		return "", s.wanting
	case s.drawn > 0 && len(s.rows) < cmp.Or(s.size, shogiSize):
		return "", damage("This board has too few rows.")
	case s.rows == nil && holds && s.isTagged:
		return "", damage("The record has a FEN header, and pieces in hand with no board.")
	case s.rows == nil && !s.isTagged && s.variant != "" && (holds || s.secondStarts):
		return "", damage("In " + s.variant + ", pieces in hand or a first move by the second player need a board, and none is drawn.")
	case s.rows == nil && (s.isTagged || !holds && !s.secondStarts):
		return "", nil
	case s.rows == nil:
		s.rows = usualRows()
	}
	s.dealTheRest()
	turn := "w"
	if s.secondStarts {
		turn = "b"
	}
	if fen := s.boardField() + "[" + s.handsField() + "] " + turn + " - - 0 1"; fen != shogiStart || s.isTagged {
		return fen, nil
	}
	return "", nil
}

func (s *setup) dealTheRest() {
	holder := slices.Index(s.holdsTheRest[:], true)
	for kind := 0; kind < handKinds && holder >= 0; kind++ {
		left := kinds[kind].inSet - s.hands[0][kind] - s.hands[1][kind]
		for _, piece := range slices.Concat(s.rows...) {
			if strings.EqualFold(strings.TrimPrefix(piece, "+"), kinds[kind].fen) {
				left--
			}
		}
		s.hold(side(holder), kind, left)
	}
}

func (s *setup) boardField() string {
	var field []byte
	for i, row := range s.rows {
		if i > 0 {
			field = append(field, '/')
		}
		for file, piece := range row {
			switch {
			case piece != "":
				field = append(field, piece...)
			case file > 0 && row[file-1] == "":
				field[len(field)-1]++
			default:
				field = append(field, '1')
			}
		}
	}
	return string(field)
}

func (s *setup) handsField() string {
	var field strings.Builder
	for owner, hand := range s.hands {
		for kind, count := range hand {
			field.WriteString(strings.Repeat(side(owner).piece(kind), count))
		}
	}
	return field.String()
}
