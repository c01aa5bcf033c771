package rules

import (
	"sync"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// compiled is a variant made ready for use. A Game keeps the one that it began with, even if the cache lets that go.
type compiled struct {
	*Variant
	def      *core.Variant
	san, uci notation.Notation
	readers  notation.Readers
	choices  []notation.Choice
}

// prepare returns the variant's rules, which are enough to describe it. Their tables are built when it is first played.
func (v *Variant) prepare() *compiled {
	if c := v.ready.Load(); c != nil {
		return c
	}
	def := v.compile()
	c := &compiled{Variant: v, def: def, san: notation.Named(def, "san"), uci: notation.Named(def, "uci")}
	if c.readers, c.choices = notation.Of(def); !v.ready.CompareAndSwap(nil, c) {
		return v.prepare()
	}
	return c
}

func (v *Variant) definition() *core.Variant { return v.prepare().def }

// play is prepare for a game that is about to begin.
func (v *Variant) play() *compiled {
	if v.tableBytes > 0 && !v.cached.Load() {
		return tables.admit(v)
	}
	v.played.Store(true)
	return v.prepare()
}

// CompileBytes is for a server that budgets its memory. It estimates from above what the next [Variant.NewGame]
// takes to compile a game from a file or from [Catalog.Define]. It is 0 for a built-in game, and for one that is
// still in the cache of 64 MiB that the others share.
func (v *Variant) CompileBytes() int {
	if v.cached.Load() {
		return 0
	}
	return v.tableBytes
}

// tableCache bounds the memory of compiled games that are not built in.
type tableCache struct {
	mutex       sync.Mutex
	queue       []*Variant // oldest first
	bytes, most int
}

var tables = tableCache{most: 64 << 20}

// admit makes room for a game. One that has been played since its turn last came goes to the back of the
// queue, so a flood of games that are played once does not drive out those in use.
func (t *tableCache) admit(v *Variant) *compiled {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !v.cached.Load() {
		for spared := 0; t.bytes+v.tableBytes > t.most && len(t.queue) > 0; {
			oldest := t.queue[0]
			t.queue[0], t.queue = nil, t.queue[1:]
			if oldest.played.Swap(false) && spared <= len(t.queue) {
				t.queue, spared = append(t.queue, oldest), spared+1
				continue
			}
			oldest.cached.Store(false)
			oldest.ready.Store(nil)
			t.bytes -= oldest.tableBytes
		}
		t.queue, t.bytes = append(t.queue, v), t.bytes+v.tableBytes
		v.cached.Store(true)
	}
	return v.prepare()
}
