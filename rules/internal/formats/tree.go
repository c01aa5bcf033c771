package formats

import (
	"cmp"
	"strings"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A Tree is the [Scanner] of a game that has nodes, and no text. A node's number stands in for its offset.
type Tree struct {
	Comment string
	Nodes   []pgn.Node

	walk walk
	last pgn.Node // whose notes are still to come
}

// Reset implements [Scanner].
func (t *Tree) Reset(string) {
	t.last = pgn.Node{Comment: t.Comment}
	t.walk.start(len(t.Nodes), func(node int) int { return t.Nodes[node-1].Parent })
}

// Next implements [Scanner].
func (t *Tree) Next(notes NoteTaker) Token {
	keepNotes(notes, t.last.NAGs, t.last.Clock, t.last.Comment)
	t.last = pgn.Node{}
	step := t.walk.next()
	token := Token{Kind: step.kind, Start: step.node, End: step.node}
	if step.kind == pgn.Move {
		t.last = t.Nodes[step.node-1]
		keepNotes(notes, nil, "", t.last.CommentBefore)
		token.Text = cmp.Or(t.last.Move.UCI, t.last.Move.SAN)
	}
	return token
}

// keepNotes passes on a move's notes. Its clock goes ahead of any other in the comment.
func keepNotes(notes NoteTaker, nags []int, clock, comment string) {
	if notes == nil {
		return
	}
	for _, nag := range nags {
		notes.TakeNote(pgn.Note{Kind: pgn.Sign, NAG: nag})
	}
	if comment = withClock(clock, comment); strings.Trim(comment, " \t\r\n") != "" {
		notes.TakeNote(pgn.Note{Kind: pgn.Comment, Text: comment})
	}
}

func withClock(clock, comment string) string {
	if clock == "" {
		return comment
	}
	return "[%clk " + clock + "] " + comment
}

// ChildrenOf lists the children of the start and of each node, by number.
func ChildrenOf(nodes []pgn.Node) [][]int {
	children := make([][]int, len(nodes)+1)
	for i, node := range nodes {
		children[node.Parent] = append(children[node.Parent], i+1)
	}
	return children
}
