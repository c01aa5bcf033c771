package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// xiangqi is what WXF and Chinese share, for they say the same in other signs. Each side counts the files from its own right.
type xiangqi struct {
	game  *core.Variant
	signs [core.RoleLimit]*xiangqiSign // by role
}

// xiangqiSign is how a piece of xiangqi is written.
type xiangqiSign struct {
	kind    string
	letters string    // the first is written
	hanzi   [2]string // by side; the first is written in a move, and the last on a piece
	// span is the files and ranks together that a piece crosses which never moves straight, or 0.
	span int
}

var xiangqiSigns = []xiangqiSign{
	{"soldier", "P", [2]string{"兵", "卒"}, 0},
	{"king", "K", [2]string{"帅帥", "将將"}, 0},
	{"fers", "A", [2]string{"仕", "士"}, 2},
	{"elephant", "EB", [2]string{"相", "象"}, 4},
	{"horse", "HN", [2]string{"马馬傌", "马馬"}, 3},
	{"rook", "R", [2]string{"车車俥", "车車"}, 0},
	{"cannon", "C", [2]string{"炮砲包炮", "炮包砲"}, 0},
}

var soldier = &xiangqiSigns[0]

// xiangqiSignOf returns nil for a kind of piece that xiangqi lacks.
func xiangqiSignOf(kind string) *xiangqiSign {
	if i := slices.IndexFunc(xiangqiSigns, func(sign xiangqiSign) bool { return sign.kind == kind }); i >= 0 {
		return &xiangqiSigns[i]
	}
	return nil
}

// isGuard reports whether a piece is an advisor or an elephant. Of two on a file, only one can advance and only one retreat.
func (s *xiangqiSign) isGuard() bool { return s.kind == "fers" || s.kind == "elephant" }

// xiangqiOf returns nil unless a game is written as xiangqi is, with a sign for every piece and one numeral for every distance.
func xiangqiOf(v *core.Variant) *xiangqi {
	if v.Template != core.XiangqiTemplate || v.Files > 9 || v.Ranks > 10 {
		return nil
	}
	x := &xiangqi{game: v}
	for _, role := range v.OrderedRoles() {
		if x.signs[role] = xiangqiSignOf(v.Pieces[role].Kind); x.signs[role] == nil || role.IsPromoted() {
			return nil
		}
	}
	return x
}

// stride is all that a move's text says.
type stride struct {
	sign *xiangqiSign
	file int // or 0 if none is named
	// place is which piece of several it is, from the front: 1 and up, middle, rear, or 0 if that is not said.
	place int
	// serial is a place among all that share a file with their like, counted through those files from the right.
	serial int
	way    int // 1 forward, 0 along the rank, -1 back
	number int // the ranks that a piece goes along its file, or else the file on which it ends
}

const front, middle, rear = 1, -2, -1

// fileNumber turns a file of the board into a side's number for it.
func (x *xiangqi) fileNumber(file int, c core.Color) int {
	if c == core.White {
		return x.game.Files - file
	}
	return file + 1
}

// boardFile undoes fileNumber.
func (x *xiangqi) boardFile(number int, c core.Color) int {
	if c == core.White {
		return x.game.Files - number
	}
	return number - 1
}

func ahead(c core.Color) int { return 1 - 2*int(c) }

// column returns the pieces with a sign that the side to move has on one of its files, from the front.
func (x *xiangqi) column(at *Moment, sign *xiangqiSign, number int) []core.Square {
	var squares []core.Square
	turn := at.Turn()
	for rank := range x.game.Ranks {
		square := core.SquareAt(x.boardFile(number, turn), rank)
		if piece := at.PieceAt(square); x.signs[piece.Role()] == sign && piece.Color() == turn {
			squares = append(squares, square)
		}
	}
	if turn == core.White {
		slices.Reverse(squares)
	}
	return squares
}

// crowd returns the pieces with a sign that share a file with their like, in the order of their serials.
func (x *xiangqi) crowd(at *Moment, sign *xiangqiSign) []core.Square {
	var squares []core.Square
	for number := 1; number <= x.game.Files; number++ {
		if column := x.column(at, sign, number); len(column) > 1 {
			squares = append(squares, column...)
		}
	}
	return squares
}

// sources returns the pieces that a stride could mean.
func (x *xiangqi) sources(at *Moment, s stride) []core.Square {
	if s.serial != 0 {
		crowd := x.crowd(at, s.sign)
		return crowd[min(s.serial-1, len(crowd)):min(s.serial, len(crowd))]
	}
	var squares []core.Square
	for number := 1; number <= x.game.Files; number++ {
		if s.file != 0 && s.file != number {
			continue
		}
		switch column := x.column(at, s.sign, number); {
		case s.place == 0:
			squares = append(squares, column...)
		case len(column) < 2:
		case s.place == rear:
			squares = append(squares, column[len(column)-1])
		case s.place == middle && len(column)%2 == 1:
			squares = append(squares, column[len(column)/2])
		case s.place > 0 && s.place <= len(column):
			squares = append(squares, column[s.place-1])
		}
	}
	return squares
}

// destination returns where a stride takes a piece, or NoSquare.
func (x *xiangqi) destination(s stride, from core.Square, c core.Color) core.Square {
	file, ranks := from.File(), s.number
	if s.way == 0 || s.sign.span != 0 {
		file = x.boardFile(s.number, c)
		ranks = max(s.sign.span-max(file-from.File(), from.File()-file), 1)
	}
	rank := from.Rank() + ranks*s.way*ahead(c)
	if file < 0 || file >= x.game.Files || rank < 0 || rank >= x.game.Ranks || core.SquareAt(file, rank) == from {
		return core.NoSquare
	}
	return core.SquareAt(file, rank)
}

func (x *xiangqi) read(text string, s stride, at *Moment, in *core.Intent) error {
	var readings []core.Intent
	for _, from := range x.sources(at, s) {
		if to := x.destination(s, from, at.Turn()); to != core.NoSquare {
			readings = append(readings, moving(at, from, to, core.NoRole))
		}
	}
	return settle(x.game, text, at, readings, in)
}

// strideOf returns a move with its file, and with its place if the file does not single it out.
// It reports false for a move that xiangqi does not have, such as a drop.
func (x *xiangqi) strideOf(a core.Action, at *Moment) (s stride, ok bool) {
	if a.Kind() != core.Normal || !isPlain(a) {
		return s, false
	}
	from, to, turn := a.From(), a.To(), at.Turn()
	ranks := (to.Rank() - from.Rank()) * ahead(turn)
	s = stride{sign: x.signs[a.Role()], file: x.fileNumber(from.File(), turn), way: cmp.Compare(ranks, 0), number: x.fileNumber(to.File(), turn)}
	if to.File() == from.File() {
		s.number = ranks * s.way
	}
	fellows := x.column(at, s.sign, s.file)
	if slices.ContainsFunc(fellows, func(other core.Square) bool {
		its := x.destination(s, other, turn)
		return other != from && (!s.sign.isGuard() || its != core.NoSquare && reaches(at, other, its))
	}) {
		s.place = slices.Index(fellows, from) + 1
	}
	return s, x.destination(s, from, turn) == to
}

// Canonical implements PositionReader. Some of xiangqi's programs write r for Red's turn.
func (*xiangqi) Canonical(text string, _ bool) (string, error) {
	board, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	if turn, others, _ := strings.Cut(strings.TrimSpace(rest), " "); turn == "r" {
		return board + " w " + others, nil
	}
	return text, nil
}
