package chess

import (
	"cmp"
	"fmt"
	"strconv"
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

func (p *Position) readFields(fields []string) (warnings []core.Warning, err error) {
	given := [4]string{1: "w", 2: "-", 3: "-"}
	count := copy(given[:], fields)
	if count < len(given) {
		warnings = []core.Warning{core.AssumeFields(count)}
	}
	if err := p.readSetup(given[0]); err != nil {
		return nil, err
	}
	if p.turn, err = core.ParseSide(given[1]); err != nil {
		return nil, err
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	aboutRights, err := p.readRights(given[2])
	if err != nil {
		return nil, err
	}
	aboutEnPassant, err := p.readEnPassant(given[3])
	if err != nil {
		return nil, err
	}
	p.clock, p.moveNumber, err = core.ParseCounters(fields[count:])
	return append(append(warnings, aboutRights...), aboutEnPassant...), err
}

func (p *Position) readSetup(field string) error {
	var setup core.Setup
	if err := p.variant.ParseSetup(field, &setup); err != nil {
		return err
	}
	for square, piece := range setup.Board[:64] {
		if piece != core.NoPiece {
			p.toggle(piece.Color(), piece.Role(), bitboard.Of(core.Square(square)))
		}
	}
	p.hands = [2]hand{hand(setup.Hands[core.White][:]), hand(setup.Hands[core.Black][:])}
	p.promoted = bitboard.Set(setup.Promoted[0])
	return nil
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
	v := p.variant
	setup := core.Setup{Promoted: core.SquareSet{uint64(p.promoted)}, Hands: p.held()}
	for role := core.Pawn; role <= core.King; role++ {
		for pieces := p.roles[role]; pieces != 0; {
			square := pieces.Pop()
			setup.Board[square] = role.Of(core.Color(p.colors[core.Black] >> square & 1))
		}
	}
	dst = append(v.AppendSetup(dst, &setup), ' ', "wb"[p.turn], ' ')
	if p.rights == 0 {
		dst = append(dst, '-')
	}
	dst = v.appendRights(p, core.Black, v.appendRights(p, core.White, dst))
	dst = append(append(dst, ' '), cmp.Or(p.enPassantSquare().String(), "-")...)
	if v.appendOwnFields != nil {
		dst = v.appendOwnFields(p, append(dst, ' '))
	}
	dst = strconv.AppendInt(append(dst, ' '), int64(p.clock), 10)
	return strconv.AppendInt(append(dst, ' '), int64(p.moveNumber), 10)
}
