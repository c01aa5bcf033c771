package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// oppositeBishops has a side's bishops dropped so that the two colors of square share them evenly.
func oppositeBishops() rule {
	return whenSet("dropOppositeColoredBishop", true, func(v *variant) {
		v.doubt(func(w *review) {
			w.needs("a bishop and pieceDrops", v.kinds.Has(definition.Bishop) && settingsOf[*drops](v).on, "dropOppositeColoredBishop")
		})
		dropping := settingsOf[*drops](v)
		if !dropping.on || !v.kinds.Has(definition.Bishop) {
			return
		}
		r, name := &bishopShades{drops: dropping}, v.def.Pieces[definition.Bishop].Name
		for s := range v.board.All {
			shade := &r.shades[(s.File()+s.Rank())%2]
			*shade = shade.With(s)
		}
		v.forbidDrop(r.forbids, func(p *Position, a core.Action) core.Refusal {
			if v.pieces[a.Role()].kind == definition.Bishop {
				return core.Refuse(core.DropForbidden, say.SameShadeDrop, p.turn, name, a.To()).At(a.To())
			}
			return core.Refuse(core.DropForbidden, say.ShadeNeeded, name).At(a.To())
		})
		v.tell(aboutHands, func(l *lesson) {
			l.say("A side drops one %s on each color of square, and its other drops must leave room for that.", name)
		})
	})
}

type bishopShades struct {
	drops  *drops
	shades [2]grid.Set // the dark squares, and the light ones
}

func (r *bishopShades) forbids(p *Position, a core.Action) bool {
	v, to := p.variant, destination(a)
	bishops, owned := p.find(p.turn, definition.Bishop.Set()), p.owned(p.turn, definition.Bishop)
	if v.pieces[a.Role()].kind == definition.Bishop {
		return bishops.And(r.shades[(to.File()+to.Rank())%2]).Count() >= (owned+1)/2
	}
	bishop := v.piece(definition.Bishop, p.turn)
	room := r.drops.regionOf(p, bishop).Minus(r.drops.fullFiles(p, bishop)).Minus(p.occupied()).Without(to).Or(bishops)
	return min(room.And(r.shades[0]).Count(), room.And(r.shades[1]).Count()) < owned/2
}
