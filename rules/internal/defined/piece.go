package defined

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// piece is the compiled moves of one kind for one side.
type piece struct {
	kind  definition.Kind
	role  core.Role
	ways  []way
	gaits []*gait // the moves that other pieces can hinder
	rays  int     // of all its gaits

	// plain is set if the piece may end each of its moves as it is, and in no other way.
	plain bool
	// forwardOnly is set if each of its moves goes forward, and so cannot be undone.
	forwardOnly bool
	// shy is set if it neither hops over nor captures a piece that is shy too. Its tables leave that out.
	shy bool
	// region is where it may stand, and alive where a move or a drop may leave it unpromoted.
	region, alive grid.Set
	// starts is where it has an initial move.
	starts grid.Set

	from *[grid.Limit]origin
}

// way is one of a piece's ways of moving, which it has only between some squares.
type way struct {
	betza.Term
	starts, ends grid.Set
}

// stepBetween returns the step by which the way takes a side's piece from one square to another, if it does.
func (w *way) stepBetween(from, to grid.Square, c core.Color) (core.Direction, bool) {
	step, leads := w.StepToward(distance(from, to, c))
	return oriented(step, c), leads && w.starts.Has(from) && w.ends.Has(to)
}

// origin is what a piece does from one square. It fills one line of the processor's cache.
type origin struct {
	leaps, captures grid.Set // the leaps to an empty square, and onto an enemy
	threats         grid.Set // every square that it might attack
	roams           grid.Set // where it goes on an empty board, but for regions and the ways that only some squares have
}

func (v *variant) newPiece(kind definition.Kind, c core.Color) *piece {
	def := &v.def.Pieces[kind]
	pc := &piece{kind: kind, role: def.Role, forwardOnly: true, region: v.board, alive: v.board}
	if def.Region[c].Any() {
		pc.region = v.board.And(def.Region[c])
	}
	for _, term := range def.Moves {
		starts := v.board
		if term.Initial {
			starts = starts.And(v.def.DoubleStepRegion[c])
			pc.starts = starts
		}
		pc.addWay(way{term, starts, v.board})
	}
	return pc
}

// addWay gives the piece a way within the board. Its tables, and so its checks, pins and refusals, follow from its ways.
func (pc *piece) addWay(w way) {
	pc.ways = append(pc.ways, w)
	pc.forwardOnly = pc.forwardOnly && !slices.ContainsFunc(w.Steps, func(step core.Direction) bool { return step.Ranks <= 0 })
}

func (v *variant) buildTable(pc *piece, c core.Color) {
	pc.from = new([grid.Limit]origin)
	for _, w := range pc.ways {
		v.tabulate(pc, c, w)
	}
	if v.def.Promotion.ImmobilityIllegal && pc.kind != definition.King {
		for s := range v.board.All {
			if !slices.ContainsFunc(pc.ways, func(w way) bool { return v.leavesRoom(w, s, c) }) {
				pc.alive = pc.alive.Without(s)
			}
		}
	}
	pc.plain = pc.alive == v.board && !v.promotes(pc.kind, c)
}

// leavesRoom reports whether the board has room for a side's way from a square, as a move that is not confined to some squares.
func (v *variant) leavesRoom(w way, from grid.Square, c core.Color) bool {
	if !w.Moves || w.Initial || w.ends != v.board || !w.starts.Has(from) {
		return false
	}
	least := 1
	if w.Manner == betza.Hop || w.Manner == betza.Grasshop {
		least = 2 // it needs a square for what it hops over
	}
	return slices.ContainsFunc(w.Steps, func(step core.Direction) bool {
		return grid.Walk(from, oriented(step, c), least).And(v.board).Count() == least
	})
}

func (v *variant) tabulate(pc *piece, c core.Color, w way) {
	g := newGait(w, c)
	g.watched = g.watched && !pc.shy
	for s := range w.starts.All {
		from := &pc.from[s]
		if w.Moves && !w.Initial && w.ends == v.board {
			from.roams = from.roams.Or(g.reach[s])
		}
		reach := g.reach[s].And(pc.region).And(v.soldierBounds(pc.kind, c, s))
		if g.reach[s] = reach; w.Captures {
			from.threats = from.threats.Or(reach)
		}
		if w.Manner == betza.Leap && w.Moves {
			from.leaps = from.leaps.Or(reach)
		}
		if w.Manner == betza.Leap && w.Captures {
			from.captures = from.captures.Or(reach)
		}
	}
	if w.Manner != betza.Leap && w.starts.Any() {
		pc.gaits, pc.rays = append(pc.gaits, g), pc.rays+len(g.rays)
		v.mostRays = max(v.mostRays, pc.rays)
	}
}

// soldierBounds keeps a soldier from going sideways until it has come far enough.
func (v *variant) soldierBounds(kind definition.Kind, c core.Color, from grid.Square) grid.Set {
	if kind == definition.Soldier && v.rankOf(c, from.Rank()) < v.def.SoldierPromotionRank {
		return v.board.Minus(grid.Rank(from.Rank()))
	}
	return v.board
}

// targets returns where the piece goes from a square, with no king to care for.
func (pc *piece) targets(from grid.Square, occupied, enemies grid.Set) grid.Set {
	from %= grid.Limit
	moves, captures := pc.from[from].leaps, pc.from[from].captures
	for _, g := range pc.gaits {
		if !g.reach[from].Any() {
			continue
		}
		reached := g.reached(from, occupied)
		if g.moves {
			moves = moves.Or(reached)
		}
		if g.captures {
			captures = captures.Or(reached)
		}
	}
	return moves.Minus(occupied).Or(captures.And(enemies))
}

// attacks returns the squares on which the piece would capture an enemy.
func (pc *piece) attacks(from grid.Square, occupied grid.Set) grid.Set {
	attacks := pc.from[from].captures
	for _, g := range pc.gaits {
		if g.captures {
			attacks = attacks.Or(g.reached(from, occupied))
		}
	}
	return attacks
}
