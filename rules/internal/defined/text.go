package defined

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Parse implements core.Position.
func (p *Position) Parse(text string) ([]core.Warning, error) {
	v := p.variant
	var buf [8]string
	fields := core.Fields(text, buf[:0])
	if len(fields) == 0 {
		*p = v.start
		return nil, nil
	}
	warnings, err := p.readFields(fields, v.start.checks)
	if err != nil {
		return nil, err
	}
	for c, needed := range v.start.checks {
		if p.checks[c] > needed {
			return nil, fmt.Errorf("%s needs %d checks, more than the %d at the start", core.Color(c), p.checks[c], needed)
		}
	}
	return warnings, cmp.Or(p.validateKings(), p.validate(p.threats))
}

// parseStart reads a definition's own position. If it counts checks but gives no count, the first wins.
func (p *Position) parseStart(text string) error {
	var checks [2]uint8
	if p.variant.def.CheckCounting {
		checks = [2]uint8{1, 1}
	}
	if _, err := p.readFields(core.Fields(text, nil), checks); err != nil {
		return err
	}
	return p.validate(p.threatsAsWritten)
}

// readFields reads a position with at least one field. Unless it says otherwise, the sides need so many checks.
func (p *Position) readFields(fields []string, checks [2]uint8) ([]core.Warning, error) {
	*p = Position{variant: p.variant, state: state{rights: [2]rights{noRights, noRights}, checks: checks, passer: grid.NoSquare}}
	var fen core.FEN
	rest, warnings, err := p.variant.ReadFEN(fields, &fen)
	if err != nil {
		return nil, err
	}
	p.arrange(&fen)
	aboutRights, err := p.readRights(fen.Rights)
	if err != nil {
		return nil, err
	}
	aboutEnPassant, err := p.readEnPassant(fen.EnPassant)
	if err != nil {
		return nil, err
	}
	counters, err := p.readChecks(rest)
	if err != nil {
		return nil, err
	}
	p.clock, p.moveNumber, err = core.ParseCounters(counters)
	return slices.Concat(warnings, aboutRights, aboutEnPassant), err
}

func (p *Position) arrange(fen *core.FEN) {
	v := p.variant
	for s := range v.board.All {
		piece := fen.Board[s.Core()]
		if piece == core.NoPiece {
			continue
		}
		if p.put(s, piece); fen.Promoted.Has(s.Core()) && v.demotes() && !piece.Role().IsPromoted() {
			p.promoted = p.promoted.With(s)
		}
	}
	p.hands, p.turn = fen.Hands, fen.Turn
}

// readChecks reads the checks still needed (3+2) before the counters, or those given (+0+1) after them, and returns the counters.
func (p *Position) readChecks(fields []string) ([]string, error) {
	last := len(fields) - 1
	switch {
	case last < 0:
	case strings.HasPrefix(fields[last], "+") && p.variant.def.CheckCounting:
		given, err := parseChecks(fields[last][1:])
		for c := range given {
			p.checks[c] -= min(given[c], p.checks[c])
		}
		return fields[:last], err
	case strings.Contains(fields[0], "+"):
		// A child that does away with counting keeps its parent's start.
		needed, err := parseChecks(fields[0])
		if p.variant.def.CheckCounting {
			p.checks = needed
		}
		return fields[1:], err
	}
	return fields, nil
}

func parseChecks(field string) ([2]uint8, error) {
	first, second, _ := strings.Cut(field, "+")
	white, errWhite := strconv.ParseUint(first, 10, 8)
	black, errBlack := strconv.ParseUint(second, 10, 8)
	if errWhite != nil || errBlack != nil {
		return [2]uint8{}, fmt.Errorf("the checks field is %s, not two counts such as 3+2", core.Quote(field))
	}
	return [2]uint8{uint8(white), uint8(black)}, nil
}

// AppendText implements core.Position.
func (p *Position) AppendText(dst []byte) []byte {
	setup := core.Setup{Hands: p.hands}
	for s := range p.occupied().All {
		setup.Board[s.Core()] = p.at(s)
	}
	for s := range p.promoted.All {
		setup.Promoted.Add(s.Core())
	}
	return p.variant.AppendFEN(dst, &setup, p.turn, p, p.clock, p.moveNumber)
}

// AppendLaterFields implements core.FENWriter.
func (p *Position) AppendLaterFields(dst []byte) []byte {
	dst = p.appendEnPassantField(dst)
	if p.variant.def.CheckCounting {
		dst = fmt.Appendf(dst, " %d+%d", p.checks[core.White], p.checks[core.Black])
	}
	return dst
}
