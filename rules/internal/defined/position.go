package defined

import (
	"hash/maphash"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Position is a position of a game given by definition. It implements core.Position.
type Position struct {
	variant *variant
	meter   *core.Meter // nil unless the game is paced
	state
	clock, moveNumber int32
	timers            [3]int32 // slots for what rules count that does not keep a position from repeating
}

// state is all that tells a position from one that does not repeat it.
type state struct {
	board    [grid.Limit]core.Piece
	sides    [2]grid.Set
	kings    grid.Set // of the kind king, which is never captured
	promoted grid.Set // the pieces that go to a hand as pawns
	passed   grid.Set // the squares that the last move went over, if it can be captured on them
	memory
	hands  [2]core.Hand
	rights [2]rights
	passer grid.Square
	turn   core.Color
}

// CopyTo implements core.Position.
func (p *Position) CopyTo(dst core.Position) { *dst.(*Position) = *p }

// SetMeter implements core.Metered.
func (p *Position) SetMeter(meter *core.Meter) { p.meter = meter }

// Turn implements core.Position.
func (p *Position) Turn() core.Color { return p.turn }

// PieceAt implements core.Position.
func (p *Position) PieceAt(s core.Square) core.Piece { return p.at(grid.FromCore(s)) }

// MoveNumber implements core.Position.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// DrawClock implements core.Position.
func (p *Position) DrawClock() int32 { return p.clock }

// Details implements core.Position.
func (p *Position) Details() core.Details {
	details := core.Details{Hands: p.hands, Promoted: p.promoted.Squares(), Walls: p.walls.Squares()}
	for _, f := range p.variant.fields {
		if f.detail != nil {
			details = f.detail(p, details)
		}
	}
	return details
}

// Changed implements core.Position.
func (p *Position) Changed(dst []core.Square, next core.Position) []core.Square {
	n := next.(*Position)
	for s := range p.occupied().Or(n.occupied()).All {
		if p.at(s) != n.at(s) || p.walls.Has(s) != n.walls.Has(s) {
			dst = append(dst, s.Core())
		}
	}
	return dst
}

// Key implements core.Position.
func (p *Position) Key() core.Key {
	packed := make([]byte, 0, 256)
	for s := range p.variant.board.All {
		packed = append(packed, byte(p.at(s)))
	}
	for c, r := range p.rights {
		packed = append(packed, byte(r.king), byte(r.rooks[kingside]), byte(r.rooks[queenside]))
		if p.variant.HasHands {
			packed = append(packed, p.hands[c][:]...)
		}
	}
	packed = appendSet(appendSet(packed, p.promoted), p.enPassantSquares())
	return core.Key{Turn: p.turn, Packed: string(p.appendKey(packed))}
}

// Digest implements core.Position.
func (p *Position) Digest() uint64 {
	type summary struct {
		memory memory
		board  [grid.Limit]core.Piece
		hands  [2]core.Hand
		turn   core.Color
	}
	return maphash.Comparable(digestSeed, summary{p.memory, p.board, p.hands, p.turn})
}

var digestSeed = maphash.MakeSeed()

// at returns the piece on a square. NoSquare falls on one past the board, which is empty.
func (p *Position) at(s grid.Square) core.Piece { return p.board[s%grid.Limit] }

// pieceOn returns the table of the piece on an occupied square.
func (p *Position) pieceOn(s grid.Square) *piece {
	return p.variant.pieces[p.at(s)%(2*core.RoleLimit)]
}

func (p *Position) side(c core.Color) grid.Set { return p.sides[c&1] }

func (p *Position) occupied() grid.Set {
	return p.sides[core.White].Or(p.sides[core.Black]).Or(p.walls)
}

// find returns a side's pieces that move as one of some kinds.
func (p *Position) find(c core.Color, kinds definition.Kinds) grid.Set {
	if kinds.Has(definition.AnyKind) {
		return p.side(c)
	}
	if p.meter != nil {
		p.meter.Spend(p.side(c).Count())
	}
	var found grid.Set
	for s := range p.side(c).All {
		if kinds.Has(p.pieceOn(s).kind) {
			found = found.With(s)
		}
	}
	return found
}

// count returns how many pieces of a kind a side has on the board.
func (p *Position) count(c core.Color, kind definition.Kind) int {
	return p.find(c, kind.Set()).Count()
}

// owned returns how many pieces of a kind a side has on the board and in hand.
func (p *Position) owned(c core.Color, kind definition.Kind) int {
	if kind == definition.AnyKind {
		return p.side(c).Count() + p.hands[c].Size()
	}
	return p.count(c, kind) + int(p.hands[c][p.variant.role(kind)])
}

func (p *Position) put(s grid.Square, piece core.Piece) {
	c := piece.Color()
	p.board[s%grid.Limit], p.sides[c] = piece, p.sides[c].With(s)
	if p.pieceOn(s).kind == definition.King {
		p.kings = p.kings.With(s)
	}
}

func (p *Position) lift(s grid.Square) {
	c, square := p.at(s).Color(), grid.Of(s)
	p.board[s%grid.Limit] = core.NoPiece
	p.sides[c], p.kings, p.promoted = p.sides[c].Minus(square), p.kings.Minus(square), p.promoted.Minus(square)
}

func source(a core.Action) grid.Square      { return grid.FromCore(a.From()) }
func destination(a core.Action) grid.Square { return grid.FromCore(a.To()) }

func placedOn(a core.Action) grid.Square {
	_, on := a.Placed()
	return grid.FromCore(on)
}
