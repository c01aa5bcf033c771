package core

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxCounter is where move counters and scores stop growing.
const MaxCounter = 1_000_000

// Fields splits a position's text into buf, however it is spaced. Text that asks for the start position has no fields.
func Fields(text string, buf []string) []string {
	start := 0
	for i, r := range text {
		if r > ' ' && r < utf8.RuneSelf && r != '_' || !separatesFields(r) {
			continue
		}
		if start < i {
			buf = append(buf, text[start:i])
		}
		start = i + utf8.RuneLen(r)
	}
	if start < len(text) {
		buf = append(buf, text[start:])
	}
	if len(buf) == 1 && strings.EqualFold(buf[0], "startpos") {
		return nil
	}
	return buf
}

func separatesFields(r rune) bool { return r == '_' || r == '\uFEFF' || unicode.IsSpace(r) }

// IsDash reports whether r is a hyphen, or what a word processor makes of one.
func IsDash(r rune) bool { return r == '-' || r >= '‐' && r <= '―' || r == '−' }

// IsNone reports whether a field is the dash that stands for nothing.
func IsNone(field string) bool {
	r, size := utf8.DecodeRuneInString(field)
	return size == len(field) && IsDash(r)
}

// ParseSide reads the field that says who acts.
func ParseSide(field string) (Color, error) {
	switch field {
	case "w", "W":
		return White, nil
	case "b", "B":
		return Black, nil
	}
	return White, fmt.Errorf("the side to move is %s, not w or b", Quote(field))
}

// ParseCounter reads a whole number up to MaxCounter. The name is for its errors.
func ParseCounter(field, name string) (int, error) {
	count, err := strconv.ParseUint(field, 10, 32)
	if count > MaxCounter {
		return 0, fmt.Errorf("the %s is %s, above the limit of %d", name, Quote(field), MaxCounter)
	}
	if err != nil {
		return 0, fmt.Errorf("the %s is %s, not a whole number from 0 up", name, Quote(field))
	}
	return int(count), nil
}

// Setup is the first field of a position: the board, and the hands.
type Setup struct {
	Board    [MaxFiles * MaxRanks]Piece
	Promoted uint64 // a bit for each square whose piece carries a ~
	Hands    [2]Hand
}

// ParseSetup reads a position's first field. Hands may follow the board in brackets, or as one more rank.
func (v *Variant) ParseSetup(field string, setup *Setup) error {
	board, hands, bracketed := strings.Cut(field, "[")
	ranks := strings.Count(board, "/") + 1
	switch {
	case bracketed && !v.HasHands:
		return fmt.Errorf("the board is followed by pieces in hand, which %s does not have", v.ID)
	case bracketed:
		var closed bool
		if hands, closed = strings.CutSuffix(hands, "]"); !closed {
			return errors.New("the hands do not end with ]")
		}
	case v.HasHands && ranks == v.Ranks+1:
		last := strings.LastIndexByte(board, '/')
		if !strings.ContainsAny(board[last:], "0123456789") {
			board, hands, ranks = board[:last], board[last+1:], v.Ranks
		}
	}
	if ranks != v.Ranks {
		return fmt.Errorf("%s has %d ranks, but the board field has %d", v.ID, v.Ranks, ranks)
	}
	for text := range strings.SplitSeq(board, "/") {
		ranks--
		if err := v.parseRank(text, ranks, setup); err != nil {
			return fmt.Errorf("rank %d %w", ranks+1, err)
		}
	}
	return v.parseHands(hands, &setup.Hands)
}

func (v *Variant) parseRank(text string, rank int, setup *Setup) error {
	file := 0
	for i, letter := range text {
		switch piece := PieceOf(text[i]); {
		case letter >= '1' && letter <= '9':
			file += int(letter - '0')
		case letter == '~' && i > 0 && PieceOf(text[i-1]) != NoPiece && v.Ranks <= 8:
			setup.Promoted |= 1 << SquareAt(file-1, rank)
		case v.Pieces[piece.Role()].Name == "":
			return fmt.Errorf("holds %s, which is no piece of %s", Quote(string(letter)), v.ID)
		default:
			if file < v.Files {
				setup.Board[SquareAt(file, rank)] = piece
			}
			file++
		}
	}
	if file != v.Files {
		return fmt.Errorf("has %d files, not %d", file, v.Files)
	}
	return nil
}

func (v *Variant) parseHands(text string, hands *[2]Hand) error {
	if IsNone(text) {
		return nil
	}
	for i, letter := range text {
		piece := PieceOf(text[i])
		if v.Pieces[piece.Role()].Name == "" {
			return fmt.Errorf("the hands hold %s, which is no piece of %s", Quote(string(letter)), v.ID)
		}
		count := &hands[piece.Color()][piece.Role()]
		if *count == math.MaxUint8 {
			return fmt.Errorf("a hand holds more than %d of a piece", math.MaxUint8)
		}
		*count++
	}
	return nil
}

// AppendSetup appends a position's first field.
func (v *Variant) AppendSetup(dst []byte, setup *Setup) []byte {
	for rank := v.Ranks - 1; rank >= 0; rank-- {
		dst = v.appendRank(dst, rank, setup)
		if rank > 0 {
			dst = append(dst, '/')
		}
	}
	if !v.HasHands {
		return dst
	}
	dst = append(dst, '[')
	for color, hand := range setup.Hands {
		for role := King; role >= Pawn; role-- {
			for range hand[role] {
				dst = append(dst, pieceLetters[role.Of(Color(color))])
			}
		}
	}
	return append(dst, ']')
}

func (v *Variant) appendRank(dst []byte, rank int, setup *Setup) []byte {
	first := int(SquareAt(0, rank))
	promoted, gap := setup.Promoted>>first, byte('0')
	for file, piece := range setup.Board[first : first+v.Files] {
		if piece == NoPiece {
			gap++
			continue
		}
		if gap > '0' {
			dst, gap = append(dst, gap), '0'
		}
		if dst = append(dst, pieceLetters[piece]); promoted != 0 && promoted>>file&1 != 0 {
			dst = append(dst, '~')
		}
	}
	if gap > '0' {
		dst = append(dst, gap)
	}
	return dst
}
