package winnable

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// The glances spare nearly every real position the work of a proof.
// They only decide whether one is tried, so they cannot make one wrong.

// looksForced reports whether the side to move may be short of moves: it is in check, or only its king and pawns have room.
func looksForced(p *chess.Position) bool {
	us := p.Side(p.Turn())
	return (heavySteps(p, us)|(us&p.Role(core.Bishop)).Diagonal())&^us == 0 || p.InCheck()
}

// looksLocked reports whether pawns may hold the winner back for good.
func looksLocked(p *chess.Position, winner core.Color) bool {
	us, them, pawns := p.Side(winner), p.Side(winner.Other()), p.Role(core.Pawn)
	if pawns == 0 || hasOpenRoad(p, winner) {
		return false
	}
	empty := ^(us | them)
	if ((us & pawns).Ahead(winner)|(them & pawns).Ahead(winner.Other()))&empty == 0 {
		return true
	}
	rams := (us & pawns).Ahead(winner) & them & pawns
	return rams.Rest() != 0 && heavySteps(p, us|them)&empty == 0
}

// hasOpenRoad reports whether a side has a pawn with nothing ahead of it.
func hasOpenRoad(p *chess.Position, c core.Color) bool {
	occupied := p.Side(core.White) | p.Side(core.Black)
	return p.Side(c)&p.Role(core.Pawn)&^occupied.Beyond(c.Other()) != 0
}

// heavySteps returns the squares that the knights, rooks and queens among some pieces reach in one step.
func heavySteps(p *chess.Position, pieces bitboard.Set) bitboard.Set {
	return (pieces & p.Role(core.Knight)).Jumps() | (pieces & (p.Role(core.Rook) | p.Role(core.Queen))).Straight()
}
