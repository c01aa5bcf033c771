package defined

import (
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// passage returns the squares on which a piece can be captured en passant after a move. Only an initial move has any.
func (v *variant) passage(mover core.Piece, from, to grid.Square) grid.Set {
	pc, c := v.pieces[mover], mover.Color()
	var passed grid.Set
	for _, w := range pc.ways {
		switch _, leads := w.stepBetween(from, to, c); {
		case !leads || !w.Moves:
		case !w.Initial:
			return grid.Set{}
		default:
			passed = grid.Between(from, to).And(v.def.EnPassantRegion[c.Other()])
		}
	}
	return passed
}

// enPassantTargets returns where the piece on a square captures en passant, with no king to care for.
// Where it could also just move, it just moves.
func (p *Position) enPassantTargets(from grid.Square) grid.Set {
	pc, occupied := p.pieceOn(from), p.occupied()
	if !pc.from[from].threats.Meets(p.passed) || pc.kind == definition.King || p.kings.Has(p.passer) ||
		pc.kind != definition.Pawn && !p.variant.def.EnPassantKinds[p.turn].Has(pc.kind) {
		return grid.Set{}
	}
	return p.passed.And(pc.attacks(from, occupied)).Minus(pc.targets(from, occupied, grid.Set{}))
}

func (p *Position) appendEnPassant(moves []core.Action, sources, wanted grid.Set) []core.Action {
	for from := range p.side(p.turn).And(sources).All {
		for to := range p.enPassantTargets(from).And(wanted).All {
			if a := core.NewAction(core.EnPassant, p.at(from).Role(), from.Core(), to.Core()); !p.failsTrial(a) {
				moves = append(moves, a)
			}
		}
	}
	return moves
}

// enPassantSquares returns what a position's text and its key record of en passant. That is nothing unless
// a capture is legal. It includes the square of the piece to be taken, unless that is a pawn.
func (p *Position) enPassantSquares() grid.Set {
	var room [8]core.Action
	if !p.passed.Any() || len(p.appendEnPassant(room[:0], grid.Everywhere(), p.passed)) == 0 {
		return grid.Set{}
	}
	if p.pieceOn(p.passer).kind == definition.Pawn {
		return p.passed
	}
	return p.passed.With(p.passer)
}

// AppendLaterFields implements core.FENWriter. The rules put in their own afterwards.
func (p *Position) AppendLaterFields(dst []byte) []byte {
	squares := p.enPassantSquares()
	if !squares.Any() {
		return append(dst, '-')
	}
	for s := range squares.All {
		dst = s.Core().Append(dst)
	}
	return dst
}

// readEnPassant reads the squares that were passed, with or without that of the piece that passed them.
func (p *Position) readEnPassant(field string) ([]core.Warning, error) {
	if core.IsNone(field) {
		return nil, nil
	}
	var named grid.Set
	for rest := field; rest != ""; {
		after := strings.TrimLeft(rest[1:], "0123456789")
		square, ok := p.variant.ParseSquare(rest[:len(rest)-len(after)])
		if !ok {
			return nil, fmt.Errorf("the en passant field is %s, not a square or -", core.Quote(field))
		}
		named, rest = named.With(grid.FromCore(square)), after
	}
	if passed := named.Minus(p.occupied()); passed.Any() {
		if passer := p.findPasser(passed, named); passer != grid.NoSquare {
			p.passed, p.passer = passed, passer
			return nil, nil
		}
	}
	message := fmt.Sprintf("The en passant square %s was dropped: no piece can be captured there.", core.Clip(field, 40))
	return []core.Warning{{Code: core.EnPassantDropped, Message: message}}, nil
}

// findPasser returns the piece that can have just passed some squares: one of those named, or else one on their file.
func (p *Position) findPasser(passed, named grid.Set) grid.Square {
	mover := p.turn.Other()
	candidates := named.And(p.side(mover))
	if !candidates.Any() {
		candidates = grid.File(passed.First().File()).And(p.side(mover))
	}
	passer, shortest, taken := grid.NoSquare, grid.Limit, p.occupied()
	if p.variant.placer != nil {
		taken = grid.Set{} // The move may have placed something where it began.
	}
	for to := range candidates.All {
		for from := range p.pieceOn(to).starts.Minus(taken).All {
			way := grid.Between(from, to)
			if way.Count() < shortest && !passed.Minus(p.variant.passage(p.at(to), from, to)).Any() {
				passer, shortest = to, way.Count()
			}
		}
	}
	return passer
}
