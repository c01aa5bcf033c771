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
	gaits []*gait // the moves that other pieces can hinder

	// plain is set if the piece may end each of its moves as it is, and in no other way.
	plain bool
	// advances is set if each of its moves goes forward, and so cannot be undone.
	advances bool
	// region is where it may stand, and alive where a move or a drop may leave it unpromoted.
	region, alive grid.Set
	// starts is where it has an initial move.
	starts grid.Set

	from [grid.Limit]origin
}

// origin is what a piece does from one square. It fills one line of the processor's cache.
type origin struct {
	leaps, captures grid.Set // the leaps to an empty square, and onto an enemy
	threats         grid.Set // every square that it might attack
	roams           grid.Set // where it goes on an empty board, regions and initial moves aside
}

// gait is one of a piece's ways of moving that depends on where other pieces stand.
type gait struct {
	manner          betza.Manner
	moves, captures bool
	rays            []*grid.Ray
	reach           [grid.Limit]grid.Set  // on an empty board
	legs            *[grid.Limit]grid.Set // the squares on which a lame piece is blocked
}

func (v *variant) newPiece(kind definition.Kind, c core.Color) *piece {
	def := &v.def.Pieces[kind]
	pc := &piece{kind: kind, role: def.Role, advances: true, region: v.board, alive: v.board}
	if def.Region[c].Any() {
		pc.region = v.board.And(def.Region[c])
	}
	for _, term := range def.Moves {
		pc.advances = pc.advances && !slices.ContainsFunc(term.Steps, func(step core.Direction) bool { return step.Ranks <= 0 })
		term.Steps = slices.Clone(term.Steps)
		for i, step := range term.Steps {
			term.Steps[i] = oriented(step, c)
		}
		v.addTerm(pc, c, term)
	}
	if v.def.Promotion.ImmobilityIllegal && kind != definition.King {
		for s := range v.board.All {
			if !pc.from[s].roams.Any() {
				pc.alive = pc.alive.Without(s)
			}
		}
	}
	pc.plain = pc.alive == v.board && !v.promotes(kind, c)
	return pc
}

func (v *variant) addTerm(pc *piece, c core.Color, term betza.Term) {
	starts := v.board
	if term.Initial {
		starts = starts.And(v.def.DoubleStepRegion[c])
		pc.starts = starts
	}
	g := v.newGait(term, starts)
	for s := range starts.All {
		from := &pc.from[s]
		if term.Moves && !term.Initial {
			from.roams = from.roams.Or(g.reach[s])
		}
		reach := g.reach[s].And(pc.region).And(v.soldierBounds(pc.kind, c, s))
		if g.reach[s] = reach; term.Captures {
			from.threats = from.threats.Or(reach)
		}
		if term.Manner == betza.Leap && term.Moves {
			from.leaps = from.leaps.Or(reach)
		}
		if term.Manner == betza.Leap && term.Captures {
			from.captures = from.captures.Or(reach)
		}
	}
	if term.Manner != betza.Leap && starts.Any() {
		pc.gaits = append(pc.gaits, g)
	}
}

// soldierBounds keeps a soldier to its file until it has come far enough.
func (v *variant) soldierBounds(kind definition.Kind, c core.Color, from grid.Square) grid.Set {
	if kind == definition.Soldier && v.rankOf(c, from.Rank()) < v.def.SoldierPromotionRank {
		return grid.File(from.File())
	}
	return v.board
}

func (v *variant) newGait(term betza.Term, starts grid.Set) *gait {
	g := &gait{manner: term.Manner, moves: term.Moves, captures: term.Captures}
	if term.Manner == betza.Lame {
		g.legs = new([grid.Limit]grid.Set)
	}
	for _, step := range term.Steps {
		ray := grid.RayOf(step)
		g.rays = append(g.rays, ray)
		for s := range starts.All {
			reach := ray.From(s)
			if term.Range < betza.Unlimited {
				reach = grid.Walk(s, step, term.Range)
			}
			g.reach[s] = g.reach[s].Or(reach.And(v.board))
			if g.legs != nil {
				g.legs[s] = g.legs[s].With(s.Step(betza.Leg(step)))
			}
		}
	}
	return g
}

// reached returns the squares that the gait comes to from a square, whatever stands on them.
func (g *gait) reached(from grid.Square, occupied grid.Set) grid.Set {
	var open grid.Set
	switch from %= grid.Limit; g.manner {
	case betza.Ride:
		for _, ray := range g.rays {
			open = open.Or(ray.Until(from, occupied))
		}
	case betza.Lame:
		// A leg touches exactly the destinations that it leads to.
		open = grid.Everywhere()
		for legs := g.legs[from].And(occupied); legs.Any(); legs = legs.Rest() {
			open = open.Minus(grid.Neighbors(legs.First()))
		}
	default:
		stops := occupied
		if g.manner == betza.Grasshop {
			stops = grid.Everywhere()
		}
		for _, ray := range g.rays {
			if screens := ray.From(from).And(occupied); screens.Any() {
				open = open.Or(ray.Until(ray.Nearest(screens), stops))
			}
		}
	}
	return open.And(g.reach[from])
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
