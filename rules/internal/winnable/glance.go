package winnable

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// The glances spare nearly every real position the work of a proof.
// They only decide whether one is tried, so they cannot make one wrong.

// looksForced reports whether the game may be about to end whatever is played: the side to move is in check or
// has room only for its king and pawns, or the other side, with room for its king alone, may be stalemated.
func looksForced(p *chess.Position) bool {
	us, them := p.Side(p.Turn()), p.Side(p.Turn().Other())
	pawnSteps := (them & p.Role(core.Pawn)).Ahead(p.Turn().Other()) &^ (us | them)
	return !hasFreeOfficer(p, us) || pawnSteps == 0 && !hasFreeOfficer(p, them) || p.InCheck()
}

// hasFreeOfficer reports whether one of a side's pieces, king and pawns aside, has a square to go to.
func hasFreeOfficer(p *chess.Position, side bitboard.Set) bool {
	return (heavySteps(p, side)|(side&(p.Role(core.Bishop)|p.Role(core.Queen))).Diagonal())&^side != 0
}

// looksLocked reports whether pawns may hold the winner back for good.
func looksLocked(p *chess.Position, winner core.Color) bool {
	us, them, pawns := p.Side(winner), p.Side(winner.Other()), p.Role(core.Pawn)
	if pawns == 0 || hasOpenRoad(p, winner) {
		return false
	}
	empty := ^(us | them)
	if ((us&pawns).Ahead(winner)|(them&pawns).Ahead(winner.Other()))&empty == 0 {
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
