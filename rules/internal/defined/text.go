package defined

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Parse implements core.Position.
func (p *Position) Parse(text string) ([]core.Warning, error) {
	v := p.variant
	var buf [8]string
	written := core.Fields(text, buf[:0])
	if len(written) == 0 {
		*p = v.start
		return nil, nil
	}
	if v.expand != nil {
		var err error
		// A hook's argument escapes, so it gets a copy, and other games keep buf on the stack.
		if written, err = v.expand(slices.Clone(written)); err != nil {
			return nil, err
		}
	}
	warnings, err := p.readFields(written)
	if err != nil {
		return nil, err
	}
	return warnings, cmp.Or(p.validateFields(), p.validateKings(), p.validateTurn(p.threats))
}

// parseStart reads a definition's own position.
func (p *Position) parseStart(text string) error {
	if _, err := p.readFields(core.Fields(text, nil)); err != nil {
		return err
	}
	return cmp.Or(p.validateFields(), p.validateTurn(p.threatsAsWritten))
}

// readFields reads a position with at least one field.
func (p *Position) readFields(written []string) ([]core.Warning, error) {
	*p = Position{variant: p.variant, state: state{rights: [2]rights{noRights, noRights}, passer: grid.NoSquare}}
	var fen core.FEN
	rest, warnings, err := p.variant.ReadFEN(written, &fen)
	if err != nil {
		return nil, err
	}
	p.setUp(&fen)
	text := &fields{fen.Rights, fen.EnPassant, slices.Clone(rest)}
	var errOwn, errCounters error
	for _, f := range p.variant.fields {
		if f.read != nil {
			errOwn = cmp.Or(errOwn, f.read(p, text))
		}
	}
	aboutRights, errRights := p.readRights(text.rights)
	aboutEnPassant, errEnPassant := p.readEnPassant(text.enPassant)
	p.clock, p.moveNumber, errCounters = core.ParseCounters(text.rest)
	return slices.Concat(warnings, aboutRights, aboutEnPassant), cmp.Or(errRights, errEnPassant, errOwn, errCounters)
}

func (p *Position) setUp(fen *core.FEN) {
	v := p.variant
	for s := range v.board.All {
		piece := fen.Board[s.Core()]
		if piece == core.Wall {
			p.walls = p.walls.With(s)
		}
		if piece == core.NoPiece || piece == core.Wall {
			continue
		}
		if p.put(s, piece); fen.Promoted.Has(s.Core()) && v.marksPromoted && !piece.Role().IsPromoted() {
			p.promoted = p.promoted.With(s)
		}
	}
	p.hands, p.turn = fen.Hands, fen.Turn
}

// AppendText implements core.Position.
func (p *Position) AppendText(dst []byte) []byte {
	setup := core.Setup{Hands: p.hands}
	for s := range p.occupied().All {
		setup.Board[s.Core()] = p.at(s)
	}
	for s := range p.walls.All {
		setup.Board[s.Core()] = core.Wall
	}
	for s := range p.promoted.All {
		setup.Promoted.Add(s.Core())
	}
	first := len(dst)
	dst = p.variant.AppendFEN(dst, &setup, p.turn, p, p.clock, p.moveNumber)
	for _, f := range p.variant.fields {
		if f.write != nil {
			written := strings.Split(string(dst[first:]), " ")
			text := fields{written[2], written[3], written[4:]}
			f.write(p, &text)
			dst = append(dst[:first], strings.Join(slices.Concat(written[:2], []string{text.rights, text.enPassant}, text.rest), " ")...)
		}
	}
	return dst
}
