package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// ended reports whether the variant's own ending has come.
func (p *Position) ended() bool { return p.variant.ending != nil && p.variant.ending(p).Over() }

// Ending implements core.Position.
func (p *Position) Ending(buf []core.Action) core.Ending {
	switch v := p.variant; {
	case p.ended():
		return v.ending(p)
	case p.canMove(buf):
		return core.Ending{}
	case p.checkers(p.turn) != 0:
		return core.Win(p.turn.Other(), core.Checkmate)
	case v.stalemateWins:
		return core.Win(p.turn, core.Stalemate)
	}
	return core.Drawn(core.Stalemate)
}

// canMove takes a quick look first. That nearly always settles it, unless the variant takes moves away.
func (p *Position) canMove(buf []core.Action) bool {
	v := p.variant
	return v.forbids == nil && v.amend == nil && p.hasEasyMove(buf) || len(p.generate(buf)) > 0
}

// CannotWin implements core.Position.
func (p *Position) CannotWin(c core.Color) bool {
	return p.variant.cannotWin != nil && p.variant.cannotWin(p, c)
}

// Dead implements core.Position.
func (p *Position) Dead(bool) bool { return p.CannotWin(core.White) && p.CannotWin(core.Black) }

// Aims is what a game adds to chess's way of winning, for the proof from locked pawns.
type Aims struct {
	Goal   bitboard.Set // on which a king wins
	Checks bool         // enough of them win
	Drops  bool         // what is captured comes back
}

// Aims returns those of the game, or nil if it differs from chess in some other way.
func (p *Position) Aims() *Aims { return p.variant.aims }

// DrawClock implements core.Position.
func (p *Position) DrawClock() int32 {
	if p.variant.endless {
		return 0
	}
	return p.clock
}

// opposedBishops reports whether the given pieces are all bishops, White's on
// one color and Black's on the other, so that they can never meet and each always has a move.
func (p *Position) opposedBishops(pieces bitboard.Set) bool {
	white, black := pieces&p.side(core.White), pieces&p.side(core.Black)
	return pieces&^p.roles[core.Bishop] == 0 && white != 0 && black != 0 &&
		white.OneColor() && black.OneColor() && !pieces.OneColor() &&
		white.Diagonal()&^white != 0 && black.Diagonal()&^black != 0
}

// kingsReaching returns the ending of a game that a king wins by standing on a goal.
func (p *Position) kingsReaching(goal bitboard.Set, termination string) core.Ending {
	arrived := p.roles[core.King] & goal
	return core.WinFor(arrived&p.side(core.White) != 0, arrived&p.side(core.Black) != 0, termination)
}
