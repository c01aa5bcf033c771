package bitboard

import "github.com/arbiter/arbiter/rules/internal/core"

var board = core.Size{Files: 8, Ranks: 8}

// Table gives a set for each square.
type Table [64]Set

// From returns the set for a square.
func (t *Table) From(s core.Square) Set { return t[s&63] }

// The squares that pieces attack on an empty board.
var (
	King       = Steps(core.Compass, 1)
	Knight     = Steps(core.Jumps, 1)
	RookRays   = rays(core.Straights)
	BishopRays = rays(core.Diagonals)

	pawns = [2]Table{
		core.White: Steps([]core.Direction{{Files: -1, Ranks: 1}, {Files: 1, Ranks: 1}}, 1),
		core.Black: Steps([]core.Direction{{Files: -1, Ranks: -1}, {Files: 1, Ranks: -1}}, 1),
	}
	between, lines [64]Table
)

// Pawn returns the squares that a pawn attacks.
func Pawn(c core.Color, s core.Square) Set { return pawns[c&1].From(s) }

// Between returns the squares strictly between two on one line, and none if no line joins them.
func Between(a, b core.Square) Set { return between[a&63].From(b) }

// Line returns the whole line through two squares, and none if no line joins them.
func Line(a, b core.Square) Set { return lines[a&63].From(b) }

// Steps returns the table of a piece that lands exactly distance steps away, over anything.
func Steps(directions []core.Direction, distance int) (table Table) {
	for from := range board.Squares {
		for _, direction := range directions {
			if ray := board.Ray(from, direction); len(ray) >= distance {
				table[from] |= Of(ray[distance-1])
			}
		}
	}
	return table
}

func rays(directions []core.Direction) (table Table) {
	for from := range board.Squares {
		for _, direction := range directions {
			table[from] |= setOf(board.Ray(from, direction))
		}
	}
	return table
}

func setOf(squares []core.Square) (set Set) {
	for _, square := range squares {
		set |= Of(square)
	}
	return set
}

func init() {
	fillLines()
	fillSliders()
}

func fillLines() {
	for from := range board.Squares {
		for _, direction := range core.Compass {
			ray := board.Ray(from, direction)
			back := board.Ray(from, core.Direction{Files: -direction.Files, Ranks: -direction.Ranks})
			for i, to := range ray {
				between[from][to] = setOf(ray[:i])
				lines[from][to] = setOf(ray) | Of(from) | setOf(back)
			}
		}
	}
}
