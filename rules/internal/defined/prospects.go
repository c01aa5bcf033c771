package defined

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// maxVerdicts bounds the answers that a game remembers.
const maxVerdicts = 2048

// prospects remembers what has been worked out about a game's material. It starts empty, and changes no answer, only its cost.
type prospects struct {
	fates [2 * core.RoleLimit]atomic.Pointer[[grid.Limit]atomic.Pointer[fate]] // by piece and square
	aims  [2 * core.RoleLimit]atomic.Pointer[aims]

	lineages sync.Map // of *fate by all its forms, so that men with one fate share it

	mutex    sync.RWMutex
	verdicts map[question]bool
}

// question asks whether some men can be set up in a trap.
type question struct {
	army army
	trap trap
}

// filled returns what a slot holds, and builds that if it holds nothing.
func filled[T any](slot *atomic.Pointer[T], build func() *T) *T {
	if slot.Load() == nil {
		slot.CompareAndSwap(nil, build())
	}
	return slot.Load()
}

// fateOf returns the fate of a piece on a square, or inHand.
func (v *variant) fateOf(piece core.Piece, s grid.Square) *fate {
	row := filled(&v.prospects.fates[piece%(2*core.RoleLimit)], func() *[grid.Limit]atomic.Pointer[fate] {
		return new([grid.Limit]atomic.Pointer[fate])
	})
	return filled(&row[s%grid.Limit], func() *fate { return v.newFate(piece, s) })
}

func (v *variant) newFate(piece core.Piece, s grid.Square) *fate {
	forms, known := v.formsOf(piece, s)
	if !known {
		return boundless
	}
	var key [maxForms]lineage
	copy(key[:], forms)
	shared, found := v.prospects.lineages.Load(key)
	if !found {
		man := &fate{lineage: forms[0]}
		for _, f := range forms {
			man.forms = append(man.forms, v.formOf(f))
		}
		man.mighty = !v.royals.Covers(man.forms[0].kind) && v.isMighty(man)
		shared, _ = v.prospects.lineages.LoadOrStore(key, man)
	}
	return shared.(*fate)
}

func (v *variant) formOf(l lineage) form {
	pc := v.pieces[l.piece]
	return form{l, pc.kind, filled(&v.prospects.aims[l.piece], func() *aims { return v.aimsOf(pc) })}
}

// decide reports whether the men might be set up in the trap.
func (v *variant) decide(q *question, meter *core.Meter) bool {
	pr := &v.prospects
	pr.mutex.RLock()
	possible, known := pr.verdicts[*q]
	pr.mutex.RUnlock()
	if known {
		return possible
	}
	effort := proofEffort
	if q.army.count > fewMen {
		effort = crowdEffort
	}
	possible = v.arrange(slices.Clone(q.army.all()), q.trap, grid.Set{}, effort, meter) != impossible

	pr.mutex.Lock()
	defer pr.mutex.Unlock()
	if pr.verdicts == nil || len(pr.verdicts) == maxVerdicts {
		pr.verdicts = make(map[question]bool)
	}
	pr.verdicts[*q] = possible
	return possible
}
