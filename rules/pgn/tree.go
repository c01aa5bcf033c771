package pgn

import "github.com/arbiter/arbiter/rules"

// A Tree is a game with its notes and variations. Package audit imports and
// exports one.
//
// It is a flat list, so that no depth of variations needs recursion. Its
// comments are words with single spaces, in paragraphs that a blank line parts.
type Tree struct {
	// Variant is the id of the game's rules, and Position where it starts.
	Variant, Position string
	Tags              []Tag
	Result            string
	// Comment stands before the first move.
	Comment string
	// Nodes are numbered from 1. An import lists the main line first, and after
	// each line its variations, in the order of the text.
	Nodes []Node
}

// A Node is one move of a [Tree].
type Node struct {
	// Parent is the number of the node before this one, or 0 for the start. Of a
	// parent's children the first continues its line, and the others are variations.
	Parent int
	// Move is read on export by its UCI, or else by its SAN.
	Move rules.Move
	// Label, such as "31...", and the Position after the move are not read on export.
	Label, Position string
	// Comment follows the move. CommentBefore precedes the first move of a variation.
	Comment, CommentBefore string
	// NAGs are numeric annotation glyphs, from 0 to [MaxNAG].
	NAGs []int
	// Clock is the time in the comment's [%clk 1:30:57] command, which Comment leaves out.
	Clock string
}

// MaxNAG is the highest numeric annotation glyph.
const MaxNAG = 255
