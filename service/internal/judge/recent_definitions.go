package judge

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/arbiter/arbiter/rules"
)

// recentDefinitions spares a game's next call the reading of its definition. Only the same text finds one again.
type recentDefinitions struct {
	mutex  sync.Mutex
	byText *simplelru.LRU[string, *rules.Definitions]
	bytes  int
}

func newRecentDefinitions() *recentDefinitions {
	recent := new(recentDefinitions)
	recent.byText, _ = simplelru.NewLRU(math.MaxInt, func(text string, _ *rules.Definitions) { recent.bytes -= readBytes(text) })
	return recent
}

func (r *recentDefinitions) get(text string) (*rules.Definitions, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.byText.Get(text)
}

func (r *recentDefinitions) add(text string, defined *rules.Definitions) {
	const mostBytes = 32 << 20
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if bytes := readBytes(text); bytes <= mostBytes/2 && !r.byText.Contains(text) {
		r.byText.Add(text, defined)
		for r.bytes += bytes; r.bytes > mostBytes; {
			r.byText.RemoveOldest()
		}
	}
}
