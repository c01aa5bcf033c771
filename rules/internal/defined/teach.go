package defined

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// teach describes the game in words.
func (v *variant) teach() {
	if v.start.passed.Any() {
		v.compile() // en passant is written only if it is legal
	}
	v.Start = string(v.start.AppendText(nil))
	v.Summary = cmp.Or(v.def.Summary, v.summary())
	v.Regions = v.regions()
	v.markBoard()
	v.Receivable = v.receivable()
	if v.start.walls.Any() && !v.HasDuck {
		v.Wall.Moves = "A wall belongs to neither side. It blocks the way as a piece does, never moves, and cannot be captured."
	}
	v.Rules = slices.Concat(v.aimRules(), v.moveRules(), v.promotionRules(), v.told(aboutHands), v.drawRules(), v.told(aboutDraws))
	for _, role := range v.Order {
		if info := &v.Pieces[role]; info.Pattern == "" {
			info.Moves = v.pieceWords(role)
		}
	}
}

// told returns what the game's rules say on a topic.
func (v *variant) told(about topic) lesson {
	var l lesson
	for _, teach := range v.lessons[about] {
		teach(&l)
	}
	return l
}

func (v *variant) summary() string {
	if v.def.Parent != "" {
		return fmt.Sprintf("A game based on %s, on %d files and %d ranks.", v.def.Parent, v.Files, v.Ranks)
	}
	return fmt.Sprintf("A game on %d files and %d ranks.", v.Files, v.Ranks)
}

func (v *variant) pieceWords(role core.Role) string {
	kind := v.pieces[role].kind
	terms := v.def.Pieces[kind].Moves
	if !v.def.DoubleStep {
		terms = slices.DeleteFunc(slices.Clone(terms), func(t betza.Term) bool { return t.Initial })
	}
	words := "The " + v.RoleName(role) + " " + betza.Words(terms) + "."
	if kind == definition.Soldier && v.def.SoldierPromotionRank > 0 {
		words += fmt.Sprintf(" It goes sideways only from its side's rank %d on.", v.def.SoldierPromotionRank+1)
	}
	if region := v.confinement(kind); region != [2]grid.Set{v.board, v.board} {
		words += " It keeps to " + v.placeWords(region) + "."
	}
	return words
}
