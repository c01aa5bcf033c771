package chess

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Parse implements core.Position.
func (p *Position) Parse(text string) ([]core.Warning, error) {
	v := p.variant
	var buf [8]string
	fields := core.Fields(text, buf[:0])
	if len(fields) == 0 {
		p.state = v.start
		return nil, nil
	}
	p.state = state{passed: core.NoSquare, moveNumber: 1}
	if v.readOwnFields == nil {
		return p.readFields(fields)
	}
	// A hook's argument escapes, so it gets a copy, and other games keep buf on the stack.
	rest, err := v.readOwnFields(p, strings.Fields(strings.Join(fields, " ")))
	if err != nil {
		return nil, err
	}
	return p.readFields(rest)
}

func (p *Position) readFields(fields []string) ([]core.Warning, error) {
	var fen core.FEN
	counters, warnings, err := p.variant.ReadFEN(fields, &fen)
	if err != nil {
		return nil, err
	}
	p.arrange(&fen)
	if err := p.validate(); err != nil {
		return nil, err
	}
	aboutRights, err := p.readRights(fen.Rights)
	if err != nil {
		return nil, err
	}
	aboutEnPassant, err := p.readEnPassant(fen.EnPassant)
	if err != nil {
		return nil, err
	}
	p.clock, p.moveNumber, err = core.ParseCounters(counters)
	return append(append(warnings, aboutRights...), aboutEnPassant...), err
}

func (p *Position) arrange(fen *core.FEN) {
	for square, piece := range fen.Board[:64] {
		if piece != core.NoPiece {
			p.toggle(piece.Color(), piece.Role(), bitboard.Of(core.Square(square)))
		}
	}
	p.hands = [2]hand{hand(fen.Hands[core.White][:]), hand(fen.Hands[core.Black][:])}
	p.promoted, p.turn = bitboard.Set(fen.Promoted[0]), fen.Turn
}

func (p *Position) readEnPassant(field string) ([]core.Warning, error) {
	if core.IsNone(field) {
		return nil, nil
	}
	v, mover := p.variant, p.turn.Other()
	passed, ok := v.ParseSquare(field)
	if !ok {
		return nil, fmt.Errorf("the en passant field is %s, not a square or -", core.Quote(field))
	}
	path := bitboard.Of(passed) | bitboard.Of(behind(mover, passed))
	why := "no pawn has just stepped over it"
	switch {
	case !v.enPassant:
		why = v.Name + " has no such capture"
	case v.allowsEnPassant(mover, passed) && p.occupied()&path == 0 && p.pieces(mover, core.Pawn).Has(behind(p.turn, passed)):
		p.passed = passed
		return nil, nil
	}
	return []core.Warning{{Code: core.EnPassantDropped, Message: fmt.Sprintf("The en passant square %s was dropped: %s.", passed, why)}}, nil
}

// AppendText implements core.Position.
func (p *Position) AppendText(dst []byte) []byte {
	setup := core.Setup{Promoted: core.SquareSet{uint64(p.promoted)}, Hands: p.held()}
	for role := core.Pawn; role <= core.King; role++ {
		for pieces := p.roles[role]; pieces != 0; {
			square := pieces.Pop()
			setup.Board[square] = role.Of(core.Color(p.colors[core.Black] >> square & 1))
		}
	}
	return p.variant.AppendFEN(dst, &setup, p.turn, p, p.clock, p.moveNumber)
}

// AppendRights implements core.FENWriter.
func (p *Position) AppendRights(dst []byte) []byte {
	return p.variant.appendRights(p, core.Black, p.variant.appendRights(p, core.White, dst))
}

// AppendLaterFields implements core.FENWriter.
func (p *Position) AppendLaterFields(dst []byte) []byte {
	dst = append(dst, cmp.Or(p.enPassantSquare().String(), "-")...)
	if p.variant.appendOwnFields == nil {
		return dst
	}
	return p.variant.appendOwnFields(p, append(dst, ' '))
}
