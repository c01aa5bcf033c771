package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/pgn"
)

// A Tree is the [Scanner] of a game whose moves are listed in any order, each after its parent.
type Tree struct {
	// Before are the tags, and After is a result or damage.
	Before, After []Token
	Comment       string
	Nodes         []pgn.Node
	// Offsets say where each node is written. With no text, its number stands in.
	Offsets []int

	children [][]int
	given    int      // of Before and After
	steps    []int    // nodes, the next one last; negated where their variation starts, and 0 where it ends
	last     pgn.Node // whose notes are still to come
}

// Reset implements [Scanner].
func (t *Tree) Reset(string) {
	t.children, t.given, t.last = ChildrenOf(t.Nodes), 0, pgn.Node{Comment: t.Comment}
	t.steps = slices.Clone(t.children[0][:min(len(t.children[0]), 1)])
}

// Next implements [Scanner].
func (t *Tree) Next(notes NoteTaker) Token {
	if t.given < len(t.Before) {
		t.given++
		return t.Before[t.given-1]
	}
	keepNotes(notes, t.last.NAGs, t.last.Clock, t.last.Comment)
	if t.last = (pgn.Node{}); len(t.steps) > 0 {
		return t.step(notes)
	}
	if t.given++; t.given <= len(t.Before)+len(t.After) {
		return t.After[t.given-len(t.Before)-1]
	}
	return Token{}
}

func (t *Tree) step(notes NoteTaker) Token {
	number := t.steps[len(t.steps)-1]
	if t.steps = t.steps[:len(t.steps)-1]; number == 0 {
		return Token{Kind: pgn.VariationEnd}
	}
	offset := max(number, -number)
	if t.Offsets != nil {
		offset = t.Offsets[offset-1]
	}
	if number < 0 {
		return Token{Kind: pgn.VariationStart, Start: offset, End: offset}
	}
	t.last = t.Nodes[number-1]
	t.steps = append(t.steps, t.children[number][:min(len(t.children[number]), 1)]...)
	if siblings := t.children[t.last.Parent]; siblings[0] == number {
		for _, sibling := range slices.Backward(siblings[1:]) {
			t.steps = append(t.steps, 0, sibling, -sibling)
		}
	}
	keepNotes(notes, nil, "", t.last.CommentBefore)
	return Token{Kind: pgn.Move, Text: cmp.Or(t.last.Move.UCI, t.last.Move.SAN), Start: offset, End: offset}
}

// keepNotes passes on a move's notes. Its clock goes ahead of any other in the comment.
func keepNotes(notes NoteTaker, nags []int, clock, comment string) {
	if notes == nil {
		return
	}
	for _, nag := range nags {
		notes.TakeNote(pgn.Note{Kind: pgn.Sign, NAG: nag})
	}
	if clock != "" {
		comment = "[%clk " + clock + "] " + comment
	}
	if strings.Trim(comment, " \t\r\n") != "" {
		notes.TakeNote(pgn.Note{Kind: pgn.Comment, Text: comment})
	}
}

// ChildrenOf lists the children of the start and of each node, by number.
func ChildrenOf(nodes []pgn.Node) [][]int {
	children := make([][]int, len(nodes)+1)
	for i, node := range nodes {
		children[node.Parent] = append(children[node.Parent], i+1)
	}
	return children
}
