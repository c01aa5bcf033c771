package core

// Template is a definition's variantTemplate: the tradition in which a game is written.
type Template string

// The templates that have notations of their own.
const (
	ShogiTemplate   Template = "shogi"
	XiangqiTemplate Template = "xiangqi"
)

// An Inspector is a position that answers what their notations ask. Those of a game with a Template are.
type Inspector interface {
	// Reaches reports whether the piece on a square could go to another, if it had no king to care for.
	Reaches(from, to Square) bool
	// InCheck reports whether there are any Checkers, and allocates nothing.
	InCheck() bool
}
