package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// pseudoRoyals has the last of extinction's vital pieces checked and mated like kings.
type pseudoRoyals struct{ on, duple bool }

func (r *pseudoRoyals) Keys() []definition.Key {
	return []definition.Key{
		definition.One("extinctionPseudoRoyal", definition.ReadBool, &r.on),
		definition.One("dupleCheck", definition.ReadBool, &r.duple),
	}
}

func (r *pseudoRoyals) install(v *variant) {
	v.doubt(r.doubt)
	if !r.on {
		return
	}
	vital := settingsOf[*extinction](v)
	v.ward(&lastOfKinds{vital.kinds, vital.count, r.duple}, vital.kinds, wardsDiffer)
	if name := v.kindWords(vital.vital(v)); name != "" {
		v.tell(aboutRoyals, func(l *lesson) {
			all := vital.count >= v.board.Count()
			l.sayIf(vital.count == 0, "A side's only %s may not be left in check.", name)
			l.sayIf(vital.count > 0 && !all, "No %s may be left in check while its side has at most %d of that kind.", name, vital.count+1)
			l.sayIf(all, "No %s may be left in check.", name)
			l.sayIf(r.duple, "With more of them, a side is in check when all are attacked at once.")
		})
	}
}

func (r *pseudoRoyals) doubt(w *review) {
	w.needs("extinctionPieceTypes", settingsOf[*extinction](w.variant).vital(w.variant).Any(), "extinctionPseudoRoyal")
	w.needs("extinctionPseudoRoyal", r.on, "dupleCheck")
}

// wardsDiffer is the hope of mating wards, where they are not just as kings are: one a side, never captured, and never gained.
// A man that might become one has no fate, and so the proof gives up by itself.
func wardsDiffer(p *Position, c core.Color) bool {
	if p.hasMightyMan(c) {
		return true
	}
	v := p.variant
	waiting := p.find(p.turn.Other(), v.royals)
	return v.royals.Has(definition.AnyKind) || waiting.Rest().Any() || p.find(p.turn, v.royals).Rest().Any() || p.threatened(waiting).Any()
}

// lastOfKinds is the warden of the pieces that a side cannot spare.
type lastOfKinds struct {
	kinds definition.Kinds
	count int // at which a side has run out of a kind
	duple bool
}

func (r *lastOfKinds) wards(p *Position, c core.Color) wards {
	var w wards
	for kind := range r.kinds.All {
		pieces := p.find(c, kind.Set())
		if pieces.Count() <= r.count+1 {
			w.royal = w.royal.Or(pieces)
		}
		if r.duple {
			w.duple = w.duple.Or(pieces)
		}
	}
	return w
}

// wardsAfter follows Fairy-Stockfish: they are those that were wards before the move, and a vital piece
// that it drops. Only a pawn's promotion has them counted anew.
func (r *lastOfKinds) wardsAfter(p *Position, a core.Action) wards {
	v, to, promotion := p.variant, destination(a), a.Promotion()
	w := r.wards(p, p.turn)
	w.royal, w.duple = follow(w.royal, a), follow(w.duple, a)
	if a.Kind() == core.Drop && r.kinds.Has(v.pieces[a.Role()].kind) {
		w.royal = w.royal.With(to)
	}
	if !choosesPiece(a) || !r.kinds.Has(v.pieces[promotion].kind) {
		return w
	}
	if fellows := p.find(p.turn, v.pieces[promotion].kind.Set()); fellows.Count() > r.count {
		w.royal = w.royal.Minus(fellows)
	} else {
		w.royal = w.royal.With(to)
	}
	if r.duple {
		w.duple = w.duple.With(to)
	}
	return w
}

// follow returns where some of the mover's pieces stand after its move.
func follow(pieces grid.Set, a core.Action) grid.Set {
	after := pieces.Without(source(a))
	if rook := a.Second(); isCastle(a) && pieces.Has(source(rook)) {
		after = after.Without(source(rook)).With(destination(rook))
	}
	if pieces.Has(source(a)) {
		after = after.With(destination(a))
	}
	return after
}
