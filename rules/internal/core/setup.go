package core

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// Setup is the first field of a position: the board, and the hands.
type Setup struct {
	Board    [256]Piece // by square
	Promoted SquareSet  // the squares whose piece carries a ~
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
	for text != "" {
		if text[0]-'1' < 9 {
			var gap int
			gap, text = v.cutGap(text)
			file += gap
			continue
		}
		piece, rest, err := v.cutPiece(text)
		if err != nil {
			return fmt.Errorf("holds %w", err)
		}
		// Nothing is promoted in a game with a ball.
		marked := !v.HasBall && strings.HasPrefix(rest, "~")
		if marked {
			rest = rest[1:]
		}
		if file < v.Files {
			square := SquareAt(file, rank)
			if setup.Board[square] = piece; marked {
				setup.Promoted.Add(square)
			}
		}
		file, text = file+1, rest
	}
	if file != v.Files {
		return fmt.Errorf("has %d files, not %d", file, v.Files)
	}
	return nil
}

// cutGap takes a count of empty squares off the front. Two digits are one number where a rank has room for it.
func (v *Variant) cutGap(text string) (gap int, rest string) {
	if len(text) > 1 && text[0] == '1' && 10+int(text[1]-'0') <= v.Files {
		return 10 + int(text[1]-'0'), text[2:]
	}
	return int(text[0] - '0'), text[1:]
}

// cutPiece takes a piece of this game off the front: a letter, or a plus and a letter.
func (v *Variant) cutPiece(text string) (piece Piece, rest string, err error) {
	if piece = v.PieceOf(text[0]); piece != NoPiece {
		return piece, text[1:], nil
	}
	letter, _ := utf8.DecodeRuneInString(text)
	written := string(letter)
	if letter == '+' && len(text) > 1 && v.PieceOf(text[1]) != NoPiece && v.HasPromotedPieces() {
		if piece = v.PieceOf(text[1]) | Piece(Promoted); v.Has(piece.Role()) {
			return piece, text[2:], nil
		}
		written = text[:2]
	}
	return NoPiece, "", fmt.Errorf("%s, which is no piece of %s", Quote(written), v.ID)
}

func (v *Variant) parseHands(text string, hands *[2]Hand) error {
	if IsNone(text) {
		return nil
	}
	for text != "" {
		piece, rest, err := v.cutPiece(text)
		if err != nil {
			return fmt.Errorf("the hands hold %w", err)
		}
		if piece.Role().IsPromoted() {
			return fmt.Errorf("the hands hold %s, but a piece in hand is never promoted", Quote(piece.String()))
		}
		count := &hands[piece.Color()][piece.Role()]
		if *count == math.MaxUint8 {
			return fmt.Errorf("a hand holds more than %d of a piece", math.MaxUint8)
		}
		*count++
		text = rest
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
	for color := range setup.Hands {
		for _, role := range v.OrderedRoles() {
			if role.IsPromoted() {
				continue
			}
			for range setup.Hands[color][role] {
				dst = appendPiece(dst, role.Of(Color(color)))
			}
		}
	}
	return append(dst, ']')
}

func (v *Variant) appendRank(dst []byte, rank int, setup *Setup) []byte {
	var gap byte
	for file := range v.Files {
		square := SquareAt(file, rank)
		piece := setup.Board[square]
		if piece == NoPiece {
			gap++
			continue
		}
		if dst, gap = appendPiece(appendGap(dst, gap), piece), 0; setup.Promoted.Has(square) {
			dst = append(dst, '~')
		}
	}
	return appendGap(dst, gap)
}

func appendGap(dst []byte, gap byte) []byte {
	if gap == 0 {
		return dst
	}
	return appendNumber(dst, gap)
}

func appendPiece(dst []byte, piece Piece) []byte {
	name := piece.String()
	if len(name) == 1 {
		return append(dst, name[0])
	}
	return append(dst, name...)
}
