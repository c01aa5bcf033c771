package formats

import (
	"slices"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A walk goes through the nodes of a tree in PGN's order. They are numbered from 1, and 0 is the start.
type walk struct {
	child, sibling []int  // each node's first, and its next
	steps          []step // the next one last
}

// A step is a move, or an end of a variation. Its zero value ends the walk.
type step struct {
	kind      pgn.Kind
	node      int
	continues bool // the move is its parent's first
}

func (w *walk) start(nodes int, parentOf func(node int) int) {
	w.child, w.sibling = slices.Grow(w.child[:0], nodes+1)[:nodes+1], slices.Grow(w.sibling[:0], nodes+1)[:nodes+1]
	clear(w.child)
	for node := nodes; node > 0; node-- {
		parent := parentOf(node)
		w.child[parent], w.sibling[node] = node, w.child[parent]
	}
	w.steps = w.steps[:0]
	w.push(step{pgn.Move, w.child[0], true})
}

func (w *walk) push(next step) {
	if next.node > 0 {
		w.steps = append(w.steps, next)
	}
}

func (w *walk) next() (now step) {
	if len(w.steps) == 0 {
		return step{}
	}
	now, w.steps = w.steps[len(w.steps)-1], w.steps[:len(w.steps)-1]
	alternative := step{kind: pgn.VariationStart, node: w.sibling[now.node]}
	switch now.kind {
	case pgn.Move:
		if w.push(step{pgn.Move, w.child[now.node], true}); now.continues {
			w.push(alternative)
		}
	case pgn.VariationStart:
		w.push(alternative)
		w.push(step{kind: pgn.VariationEnd, node: now.node})
		w.push(step{kind: pgn.Move, node: now.node})
	}
	return now
}
