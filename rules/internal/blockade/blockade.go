// Package blockade proves that a side cannot mate in a position of orthodox chess,
// from where the pieces could ever go.
//
// It first assumes that no piece will ever move or be taken, then grants every move and
// capture that the assumptions so far would allow, until nothing more can be granted.
// What is left holds for good, by induction: while each piece is within its reach and
// only pieces marked as takable have been taken, any legal move keeps it so.
// Each step errs toward more freedom, which can lose a proof but never make one.
package blockade

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// man is one piece, with all that could ever become of it.
type man struct {
	role     core.Role
	home     bitboard.Set // where it stands now
	reach    bitboard.Set // where it could stand in this role
	promoted bitboard.Set // where a pawn could stand once promoted
	takable  bool
}

func (m *man) squares() bitboard.Set { return m.reach | m.promoted }

// isWall reports whether the piece stays on its square for ever.
func (m *man) isWall() bool { return m.squares() == m.home && !m.takable }

// army is one side's pieces, and what follows from their reach.
type army struct {
	color core.Color
	king  man
	men   []man // all but the king

	haunts  bitboard.Set // the part of the king's reach where the game can go on
	targets bitboard.Set // where one of the men could stand
	guarded bitboard.Set // what the side attacks in every position to come
	strikes bitboard.Set // where it could capture
	frozen  bool         // whether only its king can ever move
}

// Prover holds the memory for one proof after another. Its zero value is ready.
type Prover struct {
	armies [2]army
	walls  bitboard.Set
	mate   mateFinder

	next           chess.Position
	moves, replies [core.MaxMoves]core.Action
}

// CannotMate reports whether it is proved that a side can never mate. The game is not over.
func (pr *Prover) CannotMate(p *chess.Position, winner core.Color) bool {
	// Castling and en passant are the moves that reach does not describe. Later captures
	// en passant are covered: the victim could also have stopped on the square that it passes.
	if p.HasRights() {
		return false
	}
	pr.muster(p)
	attacker, defender := &pr.armies[winner], &pr.armies[winner.Other()]
	for pr.loosen() {
		if attacker.roams() && defender.king.reach.Count() > 2 {
			return false
		}
	}
	if pr.mate.exists(attacker, defender, pr.walls) {
		return false
	}
	// Against a frozen side the pictures reason from its last move, and a mate at once would follow none that reach knows of.
	return !defender.frozen || p.Turn() != winner || !pr.matesAtOnce(p)
}

func (pr *Prover) matesAtOnce(p *chess.Position) bool {
	pr.next.Adopt(p)
	for _, a := range p.Moves(pr.moves[:0]) {
		if p.Play(a, &pr.next); pr.next.InCheck() && pr.next.Ending(pr.replies[:0]).Over() {
			return true
		}
	}
	return false
}

// roams reports whether a pawn could promote and go far. A proof is then too unlikely to be worth finishing.
func (a *army) roams() bool {
	for i := range a.men {
		if a.men[i].promoted.Rest() != 0 {
			return true
		}
	}
	return false
}

func (pr *Prover) muster(p *chess.Position) {
	for c := range pr.armies {
		a := &pr.armies[c]
		side := p.Side(core.Color(c))
		king := side & p.Role(core.King)
		*a = army{color: core.Color(c), king: man{role: core.King, home: king, reach: king}, haunts: king, men: a.men[:0]}
		for role := core.Pawn; role < core.King; role++ {
			for rest := side & p.Role(role); rest != 0; rest = rest.Rest() {
				a.men = append(a.men, man{role: role, home: rest & -rest, reach: rest & -rest})
			}
		}
	}
}

// loosen grants what the present walls allow, and reports whether anything was new.
func (pr *Prover) loosen() (changed bool) {
	white, black := &pr.armies[core.White], &pr.armies[core.Black]
	pr.walls = white.survey() | black.survey()
	changed = pr.advance(white, black)
	changed = pr.advance(black, white) || changed
	changed = white.expose(black.strikes) || changed
	return black.expose(white.strikes) || changed
}

// survey brings targets and guarded up to date, and returns the side's walls.
func (a *army) survey() (walls bitboard.Set) {
	// A king is never taken, so what he attacks from every square of his reach is attacked for good.
	a.targets, a.guarded, a.frozen = 0, bitboard.All, true
	for rest := a.king.reach; rest != 0 && a.guarded != 0; rest = rest.Rest() {
		a.guarded &= bitboard.King.From(rest.First())
	}
	if a.king.isWall() {
		walls = a.king.home
	}
	for i := range a.men {
		m := &a.men[i]
		a.targets |= m.squares()
		a.frozen = a.frozen && m.squares() == m.home
		if m.isWall() {
			// Nothing can come between a piece and the squares one step from it.
			walls |= m.home
			a.guarded |= step(m.role, a.color, m.home)
		}
	}
	return walls
}

// expose marks the men that could stand where the enemy could capture, and reports whether any is new.
func (a *army) expose(strikes bitboard.Set) (changed bool) {
	for i := range a.men {
		if m := &a.men[i]; !m.takable && m.squares()&strikes != 0 {
			m.takable, changed = true, true
		}
	}
	return changed
}
