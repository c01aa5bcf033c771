package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// Grammar is the letters in which a game's moves are written.
type Grammar struct {
	roles      [256]core.Role // by letter, in either case
	files      byte
	unlettered core.Role // the role that goes without a letter, if it is not P
	plus       bool      // some pieces promote to one that is written with a plus
	unorthodox bool      // either of those two gives everyday text another meaning than it has in chess

	gates, duck, turnsOver, passes bool // the game has such moves
}

// Chess has the six English letters and the files a to h. Every grammar has these too,
// so that a piece or square that a game lacks is refused as missing, not as unreadable.
var Chess = func() *Grammar {
	g := &Grammar{files: 8}
	for role := core.Pawn; role <= core.King; role++ {
		g.learn(role.Letter(), role)
	}
	return g
}()

// GrammarOf returns the grammar of a game. It is Chess itself if the game adds nothing.
func GrammarOf(v *core.Variant) *Grammar {
	g := *Chess
	g.files, g.plus = max(g.files, byte(v.Files)), v.HasPromotedPieces()
	g.gates, g.duck, g.turnsOver, g.passes = v.HasGates, v.HasDuck, v.TurnsOver, v.HasPasses && !v.HasBall
	if v.Unlettered > core.Pawn {
		g.unlettered = v.Unlettered
	}
	g.unorthodox = g.plus || g.unlettered != core.NoRole
	for letter := byte('A'); letter <= 'Z'; letter++ {
		if piece := v.PieceOf(letter); piece != core.NoPiece {
			g.learn(letter, piece.Role())
		}
	}
	if g == *Chess {
		return Chess
	}
	return &g
}

func (g *Grammar) learn(letter byte, role core.Role) {
	g.roles[letter], g.roles[lower(letter)] = role, role
}

// isFileAndPiece reports whether a letter, in either case, names both a file and a piece, as b does in chess.
func (g *Grammar) isFileAndPiece(letter byte) bool {
	return lower(letter)-'a' < g.files && g.roles[letter] != core.NoRole
}

func isUpper(c byte) bool { return c-'A' < 26 }

func lower(c byte) byte {
	if isUpper(c) {
		return c + ('a' - 'A')
	}
	return c
}

func upper(c byte) byte {
	if c-'a' < 26 {
		return c - ('a' - 'A')
	}
	return c
}
