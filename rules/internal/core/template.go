package core

// Template is a definition's variantTemplate: the tradition in which a game is written.
type Template string

// The templates that have notations of their own.
const (
	ShogiTemplate   Template = "shogi"
	XiangqiTemplate Template = "xiangqi"
)

// A Reacher is a position that knows where pieces go, legally or not. Those of a game with a Template are.
type Reacher interface {
	// Reaches reports whether the piece on a square could go to another, if it had no king to care for.
	Reaches(from, to Square) bool
}
