package core

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const chessRank = "RNBQKBNR"

// ExpandStartNumber returns the fields of a position. If they are one number, it returns those
// of the game's start, with each back rank that is chess's shuffled as that number says.
func (v *Variant) ExpandStartNumber(fields []string) ([]string, error) {
	if len(fields) > 1 || strings.Trim(fields[0], "-0123456789") != "" {
		return fields, nil
	}
	if !v.HasStartNumbers() {
		return nil, fmt.Errorf("no number names a start of %s, whose back rank is not that of chess", v.ID)
	}
	number, err := strconv.Atoi(fields[0])
	if err != nil || number < 0 || number >= 960 {
		return nil, fmt.Errorf("the start position number is %s, not one from 0 to 959", Quote(fields[0]))
	}
	start, rank := strings.Fields(v.Start), scharnaglRank(number)
	board, rights := []byte(start[0]), []byte(start[2])
	for c, at := range v.chessRanks() {
		if at >= 0 {
			shuffleSide(Color(c), rank, board[at:], rights)
		}
	}
	start[0], start[2] = string(board), string(rights)
	return start, nil
}

// HasStartNumbers reports whether a side starts with the back rank of chess.
func (v *Variant) HasStartNumbers() bool { return v.chessRanks() != [2]int{-1, -1} }

// chessRanks returns where each side's back rank is written in the start position, or -1 if it is not that of chess.
func (v *Variant) chessRanks() [2]int {
	board, at := v.Start[:strings.IndexAny(v.Start, "[ ")], [2]int{-1, -1}
	if strings.HasSuffix(board, "/"+chessRank) {
		at[White] = len(board) - len(chessRank)
	}
	if strings.HasPrefix(board, strings.ToLower(chessRank)+"/") {
		at[Black] = 0
	}
	return at
}

// shuffleSide writes a side's new back rank over the old. A right that names a piece's file goes with the piece.
func shuffleSide(c Color, rank string, old, rights []byte) {
	toCase := byte(c) * ('a' - 'A')
	var newFiles [len(chessRank)]byte
	unmoved := []byte(chessRank)
	for file, letter := range []byte(rank) {
		from := bytes.IndexByte(unmoved, letter)
		unmoved[from], newFiles[from], old[file] = 0, byte(file), letter+toCase
	}
	for i, letter := range rights {
		if file := letter - toCase - 'A'; int(file) < len(newFiles) {
			rights[i] = 'A' + toCase + newFiles[file]
		}
	}
}

// scharnaglRank returns White's first rank. The number's digits, in bases 4, 4,
// 6 and 10, place the light bishop, the dark bishop, the queen and the knights.
func scharnaglRank(number int) string {
	others := [...]string{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"}
	light, dark, queen := number%4*2+1, number/4%4*2, number/16%6
	rank := slices.Insert([]byte(others[number/96]), queen, 'Q')
	rank = slices.Insert(rank, min(light, dark), 'B')
	return string(slices.Insert(rank, max(light, dark), 'B'))
}
