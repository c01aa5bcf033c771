package blockade

import (
	"cmp"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// placementLimit bounds the work of one proof. Past it, a mate is taken to exist.
const placementLimit = 500

// mateFinder looks for a picture of mate: the loser's king within his reach and attacked, and each square
// around him attacked or filled by a piece of his own. Each piece takes part once, from one square of its
// reach, and only walls stop its attacks. Every real mate is such a picture, so where there is none there is no mate.
type mateFinder struct {
	winner, loser *army
	walls         bitboard.Set
	checks        bitboard.Set // all that the winner's men could attack
	placements    int

	king  core.Square  // the loser's, in the picture
	posts bitboard.Set // where the winner's king could be then
}

// cast tells which pieces have a part in a picture, with a bit for each man of an army.
type cast struct {
	attackers, blockers uint64
	king                bool // the winner's
}

func (f *mateFinder) exists(winner, loser *army, walls bitboard.Set) bool {
	*f = mateFinder{winner: winner, loser: loser, walls: walls}
	for i := range winner.men {
		m := &winner.men[i]
		f.checks |= step(m.role, winner.color, m.reach) | step(anyPromotion, winner.color, m.promoted)
	}
	for rest := loser.haunts & f.checks; rest != 0; rest = rest.Rest() {
		f.king = rest.First()
		f.posts = f.kingPosts()
		// A neighbor outside his reach is a wall of his own, or attacked for good.
		flights := bitboard.King.From(f.king) & loser.king.reach &^ winner.guarded
		// Most squares fail on the flights that no man attacks, which are quicker to try alone.
		if f.cover(flights&^f.checks, cast{}) && f.attack(f.king, flights, cast{}) {
			return true
		}
	}
	return false
}

// kingPosts returns where the winner's king could stand in the mate.
func (f *mateFinder) kingPosts() bitboard.Set {
	around := bitboard.King.From(f.king)
	posts := f.winner.king.reach &^ around &^ bitboard.Of(f.king)
	if !f.loser.frozen {
		return posts
	}
	// The loser's last move was a step of his king, from a square that the other king did not touch.
	// So that king still keeps clear of it, unless he has just moved himself, and uncovered the check.
	var possible bitboard.Set
	for origins := around & f.loser.haunts; origins != 0; origins = origins.Rest() {
		before := f.winner.haunts & posts &^ bitboard.King.From(origins.First())
		possible |= before | (before & f.screens()).Around()
	}
	return posts & possible
}

// screens returns the squares that could lie between the loser's king and a piece that aims at him.
func (f *mateFinder) screens() (screens bitboard.Set) {
	for i := range f.winner.men {
		m := &f.winner.men[i]
		aiming := m.reach&f.attacks(m.role, f.loser.color, f.king) | m.promoted&f.attacks(core.Queen, f.loser.color, f.king)
		for ; aiming != 0; aiming = aiming.Rest() {
			screens |= bitboard.Between(f.king, aiming.First())
		}
	}
	return screens
}

// cover reports whether the pieces outside the cast could take all the flights from the king.
func (f *mateFinder) cover(flights bitboard.Set, used cast) bool {
	if f.placements++; flights == 0 || f.placements > placementLimit {
		return true
	}
	flight := cmp.Or(flights&^f.checks, flights).First()
	for i := range f.loser.men {
		if next := used; used.blockers>>i&1 == 0 && f.loser.men[i].squares().Has(flight) {
			if next.blockers |= 1 << i; f.cover(flights&^bitboard.Of(flight), next) {
				return true
			}
		}
	}
	if next := used; !used.king {
		next.king = true
		for posts := f.posts & bitboard.King.From(flight); posts != 0; posts = posts.Rest() {
			if f.cover(flights&^bitboard.King.From(posts.First()), next) {
				return true
			}
		}
	}
	return f.attack(flight, flights, used)
}

// attack reports whether a man outside the cast could attack a square, and the rest cover the flights that it leaves.
func (f *mateFinder) attack(square core.Square, flights bitboard.Set, used cast) bool {
	for i := range f.winner.men {
		if used.attackers>>i&1 != 0 {
			continue
		}
		m, next := &f.winner.men[i], used
		next.attackers |= 1 << i
		if f.attackAs(m.role, m.reach, square, flights, next) || f.attackAs(anyPromotion, m.promoted, square, flights, next) {
			return true
		}
	}
	return false
}

func (f *mateFinder) attackAs(role core.Role, reach bitboard.Set, square core.Square, flights bitboard.Set, used cast) bool {
	if reach == 0 {
		return false
	}
	tried := bitboard.All
	for posts := reach & f.attacks(role, f.winner.color.Other(), square) &^ bitboard.Of(f.king); posts != 0; posts = posts.Rest() {
		if left := flights &^ f.attacks(role, f.winner.color, posts.First()); left&tried != tried {
			if tried = left; f.cover(left, used) {
				return true
			}
		}
	}
	return false
}

// attacks returns the most that a role could attack from a square.
func (f *mateFinder) attacks(role core.Role, c core.Color, from core.Square) bitboard.Set {
	switch role {
	case core.Bishop:
		return bitboard.Bishop(from, f.walls)
	case core.Rook:
		return bitboard.Rook(from, f.walls)
	case core.Queen:
		return bitboard.Bishop(from, f.walls) | bitboard.Rook(from, f.walls)
	case anyPromotion:
		return f.attacks(core.Queen, c, from) | bitboard.Knight.From(from)
	}
	return step(role, c, bitboard.Of(from))
}
