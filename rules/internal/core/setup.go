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
	for i := 0; i < len(text); i++ {
		if gap := int(text[i] - '0'); gap >= 1 && gap <= 9 {
			// Two digits are one number where a rank has room for it.
			if gap == 1 && i+1 < len(text) && 10+int(text[i+1]-'0') <= v.Files {
				gap, i = 10+int(text[i+1]-'0'), i+1
			}
			file += gap
			continue
		}
		piece := PieceOf(text[i])
		switch {
		case v.Has(piece.Role()):
		case text[i] == '*' && v.Wall.Name != "":
			piece = Wall
		default:
			other, rest, err := v.cutPiece(text[i:])
			if err != nil {
				return fmt.Errorf("holds %w", err)
			}
			piece, i = other, len(text)-len(rest)-1
		}
		// A rank that is too long is refused below, whatever was written for it.
		square := SquareAt(file, rank)
		setup.Board[square] = piece
		// Nothing is promoted in a game with a ball.
		if i+1 < len(text) && text[i+1] == '~' && !v.HasBall {
			setup.Promoted.Add(square)
			i++
		}
		file++
	}
	if file != v.Files {
		return fmt.Errorf("has %d files, not %d", file, v.Files)
	}
	return nil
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
	marks := setup.Promoted.Any()
	for _, square := range rankSquares[rank][:v.Files] {
		piece := setup.Board[square]
		if piece == NoPiece {
			gap++
			continue
		}
		if gap > 0 {
			dst, gap = appendNumber(dst, gap), 0
		}
		if dst = appendPiece(dst, piece); marks && setup.Promoted.Has(square) {
			dst = append(dst, '~')
		}
	}
	if gap > 0 {
		dst = appendNumber(dst, gap)
	}
	return dst
}

func appendPiece(dst []byte, piece Piece) []byte {
	name := piece.String()
	if len(name) == 1 {
		return append(dst, name[0])
	}
	return append(dst, name...)
}
