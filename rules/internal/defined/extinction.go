package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// extinction ends the game when a side runs out of a vital kind of piece.
type extinction struct {
	result               definition.Result
	kinds                definition.Kinds
	count, opponentCount int
	claim                bool
}

func (r *extinction) Keys() []definition.Key {
	return []definition.Key{
		definition.One("extinctionValue", definition.ReadResultOrNone, &r.result),
		definition.One("extinctionPieceTypes", definition.ReadKindsOrAny, &r.kinds),
		definition.One("extinctionPieceCount", definition.ReadCount, &r.count),
		definition.One("extinctionOpponentPieceCount", definition.ReadCount, &r.opponentCount),
		definition.One("extinctionClaim", definition.ReadBool, &r.claim),
	}
}

func (r *extinction) install(v *variant) {
	v.doubt(r.doubt)
	// Pseudo-royal pieces are mated instead.
	if r.result == definition.NoResult || settingsOf[*pseudoRoyals](v).on || !r.vital(v).Any() {
		return
	}
	v.end(r.ending, r.hope)
	v.winsWithoutMate = v.winsWithoutMate || r.result != definition.Draw
	v.tell(aboutAims, func(l *lesson) {
		l.sayIf(r.kinds.Has(definition.AnyKind), "A side %s when the number of its pieces falls to %d.", verbs[r.result], r.count)
		kinds := v.kindWords(r.kinds.Without(definition.AnyKind))
		l.sayIf(kinds != "", "A side %s when its number of any one of these falls to %d: %s.", verbs[r.result], r.count, kinds)
		l.sayIf(r.opponentCount > 0, "That holds only while its opponent has at least %d.", r.opponentCount)
		l.sayIf(r.claim, "If its opponent has just %d, it first gets one move in which to even the count.", r.opponentCount)
	})
}

func (r *extinction) doubt(w *review) {
	acts := r.result != definition.NoResult || settingsOf[*pseudoRoyals](w.variant).on
	w.needs("extinctionValue", acts, "extinctionPieceTypes", "extinctionPieceCount", "extinctionOpponentPieceCount", "extinctionClaim")
	w.needs("extinctionPieceTypes", r.vital(w.variant).Any(), "extinctionValue")
}

// vital returns the rule's kinds, but for those that the game no longer has.
func (r *extinction) vital(v *variant) definition.Kinds {
	return r.kinds.And(v.kinds.With(definition.AnyKind))
}

// hope asks whether the side that must outlast the other could have enough of a kind to do so.
func (r *extinction) hope(p *Position, c core.Color) bool {
	if r.result == definition.Draw {
		return false
	}
	survivor := c
	if r.result == definition.Win {
		survivor = c.Other()
	}
	for kind := range r.vital(p.variant).All {
		if p.mayOwn(survivor, r.opponentCount, kind.Set()) {
			return true
		}
	}
	return false
}

func (r *extinction) ending(p *Position) core.Ending {
	for _, c := range [...]core.Color{p.turn.Other(), p.turn} {
		needed := r.opponentCount
		if r.claim && c == p.turn {
			// The side may yet even the score with its move.
			needed++
		}
		for kind := range r.vital(p.variant).All {
			if p.owned(c, kind) <= r.count && p.owned(c.Other(), kind) >= needed {
				return r.result.For(c, core.Extinction)
			}
		}
	}
	return core.Ending{}
}
