package core

import (
	"fmt"
	"strconv"
	"strings"
)

// FEN is the first four fields of a position. What the last two mean is for an engine to say.
type FEN struct {
	Setup
	Turn              Color
	Rights, EnPassant string
}

// ReadFEN reads the first of some fields into fen, and returns the rest: any of the game's own, and the counters.
func (v *Variant) ReadFEN(fields []string, fen *FEN) (rest []string, warnings []Warning, err error) {
	given := [...]string{fields[0], "w", "-", "-"}
	count := 1
	for ; count < min(len(given), len(fields)); count++ {
		// Games with no castling or en passant often leave those fields out, and go on to the counters.
		if count > 1 && !v.Dialect.WholeFEN && startsWithDigit(fields[count]) && (count != 3 || !v.startWithLimit(fields[count:])) {
			break
		}
		given[count] = fields[count]
	}
	if count == len(fields) && count < len(given) {
		warnings = []Warning{assumeFields(count)}
	}
	board := given[0]
	if !v.HasHands && !v.Dialect.NoEmptyHands {
		// A child that does away with drops keeps its parent's start.
		board = strings.TrimSuffix(strings.TrimSuffix(board, "[]"), "[-]")
	}
	if err := v.ParseSetup(board, &fen.Setup); err != nil {
		return nil, nil, err
	}
	fen.Rights, fen.EnPassant = given[2], given[3]
	fen.Turn, err = ParseSide(given[1])
	return fields[count:], warnings, err
}

func startsWithDigit(field string) bool { return field[0]-'0' <= 9 }

// startWithLimit tells the limit of a count from the clock, by the two counters that follow it.
func (v *Variant) startWithLimit(fields []string) bool {
	return v.CountsToDraw && len(fields) > 2 && !strings.Contains(fields[0], "+") && startsWithDigit(fields[2])
}

// GrantRights offers grant each right of the rights field, as a side and a capital: K, Q or a file.
// It returns the letters of those that were not granted, as they are written.
func (v *Variant) GrantRights(field string, grant func(c Color, letter byte) bool) (dropped []byte, err error) {
	for i, written := range field {
		if IsDash(written) {
			continue // alone it means none, and some programs write one for each missing right
		}
		piece := PieceOf(field[i])
		letter := piece.Role().Letter()
		if letter != 'K' && letter != 'Q' && int(letter-'A') >= v.Files {
			return nil, fmt.Errorf("the rights field holds %s, which is not K, Q or a file", Quote(string(written)))
		}
		if !grant(piece.Color(), letter) {
			dropped = append(dropped, field[i])
		}
	}
	return dropped, nil
}

// A FENWriter is a position that writes those of its fields whose meaning is its engine's.
type FENWriter interface {
	// AppendRights appends the letters of the rights, if there are any.
	AppendRights(dst []byte) []byte
	// AppendLaterFields appends the en passant field, and any of the game's own that stand before the counters.
	AppendLaterFields(dst []byte) []byte
}

// AppendFEN appends a position's canonical text.
func (v *Variant) AppendFEN(dst []byte, setup *Setup, turn Color, p FENWriter, clock, moveNumber int32) []byte {
	dst = append(v.AppendSetup(dst, setup), ' ', "wb"[turn], ' ')
	if dst = p.AppendRights(dst); dst[len(dst)-1] == ' ' {
		dst = append(dst, '-')
	}
	dst = p.AppendLaterFields(append(dst, ' '))
	dst = strconv.AppendInt(append(dst, ' '), int64(clock), 10)
	return strconv.AppendInt(append(dst, ' '), int64(moveNumber), 10)
}
