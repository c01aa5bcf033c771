package winnable

// queues is how many orders the frontier keeps. They take turns, so that a
// search which is stuck in one order is soon freed by another.
const queues = 3

// priorities places a node in each queue. The lowest goes first.
type priorities [queues]int

const maxPriority = 1023

// frontier holds the nodes whose moves have not been tried. Each is in every queue.
type frontier struct {
	queues [queues]queue
	turn   int
}

// queue has a stack for each priority.
type queue struct {
	stacks [][]nodeID
	lowest int // no stack before this one holds anything
}

// push adds a node. Each few plies set it back a little, which keeps lines short.
func (f *frontier) push(id nodeID, rated priorities, ply uint16) {
	for i := range f.queues {
		q, priority := &f.queues[i], min(max(rated[i]+int(ply/8), 0), maxPriority)
		for len(q.stacks) <= priority {
			q.stacks = append(q.stacks, nil)
		}
		q.stacks[priority] = append(q.stacks[priority], id)
		q.lowest = min(q.lowest, priority)
	}
}

// pop returns the next node to expand, and marks it. When one queue is empty, every node has been.
func (f *frontier) pop(t *table) (nodeID, bool) {
	q := &f.queues[f.turn]
	f.turn = (f.turn + 1) % queues
	for ; q.lowest < len(q.stacks); q.lowest++ {
		for stack := &q.stacks[q.lowest]; len(*stack) > 0; {
			id := (*stack)[len(*stack)-1]
			*stack = (*stack)[:len(*stack)-1]
			if n := t.node(id); !n.expanded {
				n.expanded = true
				return id, true
			}
		}
	}
	return noNode, false
}
