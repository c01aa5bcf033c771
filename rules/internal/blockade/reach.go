package blockade

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// anyPromotion is the role of a promoted pawn. It moves as a queen and as a knight, which covers every choice.
const anyPromotion = core.NoRole

const lastRanks bitboard.Set = 0xff000000000000ff

// step returns the squares that a role attacks one step from any of a set.
func step(role core.Role, c core.Color, from bitboard.Set) bitboard.Set {
	switch role {
	case core.Pawn:
		return from.Ahead(c).Beside()
	case core.Knight:
		return from.Jumps()
	case core.Bishop:
		return from.Diagonal()
	case core.Rook:
		return from.Straight()
	case anyPromotion:
		return from.Around() | from.Jumps()
	}
	return from.Around()
}

// flood returns the squares that a role other than a pawn gets to by steps that avoid the closed
// ones, and those that it attacks from there. A slide is a series of such steps.
func flood(role core.Role, from, closed bitboard.Set) (reach, attacks bitboard.Set) {
	for from != reach {
		reach, attacks = from, step(role, core.White, from)
		from |= attacks &^ closed
	}
	return reach, attacks
}

// advance widens the reach and the strikes of a side, and reports whether any reach grew.
// A piece does not enter an enemy wall's square yet: it strikes there, and so the wall falls.
func (pr *Prover) advance(us, them *army) (changed bool) {
	for i := range us.men {
		m := &us.men[i]
		reach, promoted := m.reach, m.promoted
		var attacks bitboard.Set
		if m.role == core.Pawn {
			attacks = pr.advancePawn(m, us, them)
		} else {
			m.reach, attacks = flood(m.role, m.reach, pr.walls)
		}
		us.strikes |= attacks
		changed = changed || m.reach != reach || m.promoted != promoted
	}
	return pr.advanceKing(us, them) || changed
}

// advanceKing is advance for a king, who neither steps nor captures where he would be attacked.
// If his step leaves the enemy no move, the game ends: he goes no further, and what he takes there frees nothing.
func (pr *Prover) advanceKing(us, them *army) (changed bool) {
	final := them.stifledFrom()
	haunts, attacks := flood(core.King, us.haunts, pr.walls|them.guarded|final)
	attacks &^= them.guarded
	reach := us.king.reach | haunts | attacks&final&^(pr.walls&^them.targets)
	changed = reach != us.king.reach || haunts != us.haunts
	us.king.reach, us.haunts, us.strikes = reach, haunts, us.strikes|attacks&^final
	return changed
}

// stifledFrom returns the squares from which the enemy king would leave the side no move.
// Only its king could move, and each step that he has begins or ends beside those squares.
func (a *army) stifledFrom() bitboard.Set {
	if !a.frozen {
		return 0
	}
	squares := bitboard.All
	for from := a.haunts; from != 0 && squares != 0; from = from.Rest() {
		for to := bitboard.King.From(from.First()) & a.king.reach; to != 0; to = to.Rest() {
			squares &= (from&-from | to&-to).Around()
		}
	}
	return squares
}

// advancePawn moves a pawn as far as it could go, and returns what it could attack.
// A double step needs the same empty squares as two single ones.
func (pr *Prover) advancePawn(m *man, us, them *army) (attacks bitboard.Set) {
	closed := pr.walls
	if m.keepsFile() {
		closed |= pr.queue(m, us.color)
	}
	for from := bitboard.Set(0); from != m.reach; {
		from, attacks = m.reach, step(core.Pawn, us.color, m.reach)
		arrivals := from.Ahead(us.color)&^closed | attacks&them.targets&^pr.walls
		m.reach |= arrivals &^ lastRanks
		m.promoted |= arrivals & lastRanks
	}
	var promotedAttacks bitboard.Set
	m.promoted, promotedAttacks = flood(anyPromotion, m.promoted, pr.walls)
	return attacks | promotedAttacks
}

// keepsFile reports whether a piece is a pawn that never captures or promotes.
func (m *man) keepsFile() bool {
	return m.role == core.Pawn && m.promoted == 0 && m.reach&^m.file() == 0
}

func (m *man) file() bitboard.Set { return bitboard.File(m.home.First().File()) }

// queue returns squares that a pawn cannot get to while it keeps its file. It cannot pass a pawn
// ahead that keeps the file too and is never taken, so it stops short of that one's furthest square.
func (pr *Prover) queue(m *man, c core.Color) (closed bitboard.Set) {
	ahead := m.home.Beyond(c)
	if m.home.Ahead(c)&pr.walls != 0 {
		return 0
	}
	for side := range pr.armies {
		for i := range pr.armies[side].men {
			if other := &pr.armies[side].men[i]; other.home&ahead != 0 && !other.takable && other.keepsFile() {
				closed |= other.reach &^ other.reach.Ahead(c.Other())
			}
		}
	}
	return closed
}
