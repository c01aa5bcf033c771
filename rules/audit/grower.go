package audit

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/formats"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A grower is the keeper that makes a tree. Until finish, its nodes are in the
// order of the text, and node 0 stands for the start.
type grower struct {
	nodes     []pgn.Node
	comments  [][]string // the pieces of each node's comment
	lines     []branch   // the main line, and each open variation
	firstMove int        // of the main line
	vacant    bool       // the main line goes on in a variation
	// Notes that wait for a line's first move.
	earlyComments []string
	earlyNAGs     []int

	notation  string // of each move's Text, whichever the record is read in
	maxNodes  int
	overgrown bool
}

// A branch is a line that is being read.
type branch struct {
	last int // the node of its last move, or 0 before the first
	fork int // the parent of that move, and so of a variation that starts now
}

func (g *grower) reset() {
	*g = grower{nodes: make([]pgn.Node, 1), comments: make([][]string, 1), lines: make([]branch, 1), notation: g.notation, maxNodes: g.maxNodes}
}

func (g *grower) line() *branch { return &g.lines[len(g.lines)-1] }

func (g *grower) note(note pgn.Note) {
	switch note.Kind {
	case pgn.Sign:
		g.earlyNAGs = append(g.earlyNAGs, note.NAG)
	case pgn.Comment:
		g.earlyComments = append(g.earlyComments, note.Text)
	}
	g.attachNotes()
}

// attachNotes gives the waiting notes to the last move, if their line has one.
func (g *grower) attachNotes() {
	last := g.line().last
	if last > 0 || len(g.lines) == 1 {
		g.comments[last], g.earlyComments = append(g.comments[last], g.earlyComments...), g.earlyComments[:0]
	}
	if last > 0 {
		g.nodes[last].NAGs, g.earlyNAGs = append(g.nodes[last].NAGs, g.earlyNAGs...), g.earlyNAGs[:0]
	}
}

func (g *grower) move(game *rules.Game, label []byte) {
	if g.overgrown = len(g.nodes) > g.maxNodes; g.overgrown {
		return
	}
	line := g.line()
	if line.last > 0 {
		line.fork = line.last
	} else if len(g.lines) == 1 {
		g.firstMove = len(g.nodes)
	}
	line.last = len(g.nodes)
	readIn := game.Notation()
	setNotation(game, g.notation)
	move, _ := game.LastMove()
	setNotation(game, readIn)
	g.nodes = append(g.nodes, pgn.Node{
		Parent: line.fork, Move: move, Label: string(label), Position: game.Position(), CommentBefore: joinComments(g.earlyComments),
	})
	g.comments, g.earlyComments = append(g.comments, nil), g.earlyComments[:0]
	g.attachNotes()
}

func (g *grower) vacancy() { g.line().fork, g.vacant = g.line().last, true }

func (g *grower) startVariation() { g.lines = append(g.lines, branch{fork: g.line().fork}) }

func (g *grower) endVariation() {
	g.lines = g.lines[:len(g.lines)-1]
	g.attachNotes()
}

// finish lists the nodes line by line. Without a main line there are none, since
// a variation would take its place.
func (g *grower) finish() pgn.Tree {
	tree := pgn.Tree{Comment: joinComments(g.comments[0])}
	children := formats.ChildrenOf(g.nodes[1:])
	// A variation may be written before the first move.
	if g.firstMove > 0 || !g.vacant {
		children[0] = putFirst(children[0], func(node int) bool { return node == g.firstMove })
	}
	for last := g.line().last; g.vacant; last = children[last][0] {
		children[last] = putFirst(children[last], func(node int) bool { return !isNull(g.nodes[node].Move.SAN) })
		if children[last] == nil {
			break
		}
	}
	if children[0] == nil {
		return tree
	}

	tree.Nodes = make([]pgn.Node, 0, len(g.nodes)-1)
	numbers := make([]int, len(g.nodes))
	for waiting := []int{children[0][0]}; len(waiting) > 0; {
		below := len(waiting) - 1
		line := []int{waiting[below]}
		for waiting = waiting[:below]; len(line) > 0; line = children[line[0]] {
			node := g.nodes[line[0]]
			if siblings := children[node.Parent]; siblings[0] == line[0] {
				waiting = append(waiting, siblings[1:]...)
			}
			node.Parent = numbers[node.Parent]
			node.Clock, node.Comment = cutClock(joinComments(g.comments[line[0]]))
			tree.Nodes = append(tree.Nodes, node)
			numbers[line[0]] = len(tree.Nodes)
		}
		slices.Reverse(waiting[below:])
	}
	return tree
}

// putFirst makes the first node that fits continue its line. If none does, the line ends.
func putFirst(nodes []int, fits func(node int) bool) []int {
	at := slices.IndexFunc(nodes, fits)
	if at < 0 {
		return nil
	}
	return slices.Concat(nodes[at:at+1], nodes[:at], nodes[at+1:])
}

// joinComments makes one comment of several.
func joinComments(pieces []string) string {
	return strings.Join(slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" }), " ")
}
