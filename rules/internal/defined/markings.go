package defined

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// markBoard notes what xiangqi draws on its board, where the game is true to it: the river, and a cross in each palace.
// A game whose pieces move along diagonal lines has those alone.
func (v *variant) markBoard() {
	v.HasRiver = v.hasRiver()
	if v.Template != core.XiangqiTemplate || !v.kinds.Has(definition.King) || v.Diagonals != nil {
		return
	}
	for _, c := range colors {
		region := v.piece(definition.King, c).region.And(v.board)
		if !v.isPalace(region, c) {
			continue
		}
		for _, square := range region.Squares() {
			if (square.File() == v.Files/2) == (square.Rank() == v.rankOf(c, 1)) {
				v.Diagonals = append(v.Diagonals, square)
			}
		}
	}
}

// zone is a region that each side has, and that a rule gives a meaning.
type zone struct {
	name  string
	sides [2]grid.Set
}

// regions returns the parts of the board that are worth marking, each once.
func (v *variant) regions() []core.Region {
	var regions []core.Region
	seen := map[grid.Set]bool{{}: true, v.board: true}
	add := func(name string, sides [2]grid.Set) {
		for c, squares := range sides {
			if squares = squares.And(v.board); seen[squares] {
				continue
			}
			seen[squares] = true
			region := core.Region{Name: name, Squares: squares.Squares()}
			if sides[core.White] != sides[core.Black] {
				region.Name = strings.ToLower(core.Color(c).String()) + " " + name
			}
			regions = append(regions, region)
		}
	}
	add("goal", v.goals)
	for i := range regions {
		regions[i].IsGoal = true
	}
	// A last rank needs no marking for anything else.
	seen[grid.Rank(0).And(v.board)], seen[grid.Rank(v.Ranks-1).And(v.board)] = true, true
	for _, role := range v.Order {
		add(v.RoleName(role)+" region", v.confinement(v.pieces[role].kind))
	}
	if promotionTargets(v.def).Any() {
		add("promotion zone", v.def.Promotion.Region)
	}
	for _, z := range v.zones {
		add(z.name, z.sides)
	}
	return regions
}

func (v *variant) confinement(kind definition.Kind) [2]grid.Set {
	return [2]grid.Set{v.piece(kind, core.White).region, v.piece(kind, core.Black).region}
}

// isPalace reports whether a region is the three by three at the middle of a side's edge, and the one that holds its king.
func (v *variant) isPalace(region grid.Set, c core.Color) bool {
	middle := max(v.Files/2, 1)
	palace := v.firstRanks(c, 3).And(grid.File(middle - 1).Or(grid.File(middle)).Or(grid.File(middle + 1)))
	return v.Files%2 == 1 && region.And(v.board) == palace &&
		v.kinds.Has(definition.King) && v.piece(definition.King, c).region.And(v.board) == palace
}

// hasRiver reports whether the board is xiangqi's in having two halves with a gap between them.
func (v *variant) hasRiver() bool { return v.Template == core.XiangqiTemplate && v.Ranks%2 == 0 }

func (v *variant) endsAtRiver(region grid.Set, c core.Color) bool {
	return v.hasRiver() && region.And(v.board) == v.firstRanks(c, v.Ranks/2)
}

func (v *variant) firstRanks(c core.Color, count int) grid.Set {
	var ranks grid.Set
	for n := range min(count, v.Ranks) {
		ranks = ranks.Or(grid.Rank(v.rankOf(c, n)))
	}
	return ranks.And(v.board)
}
