package rules_test

import (
	"testing"

	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestARefusalHasItsKeyAndArguments(t *testing.T) {
	type args = map[string]string
	for _, row := range []struct {
		name, variant, position, history, move string
		key                                    string
		args                                   args
		message                                string
	}{
		{"pieces and squares stand apart", "standard", "", "e4 e6 d4 d5 Nc3 Bb4", "Nxd5",
			"pinned", args{"piece": "knight", "square": "c3", "enemy_piece": "bishop", "enemy_square": "b4"},
			"The knight on c3 is pinned to the king by the bishop on b4."},
		{"a color is in lower case", "standard", "", "", "Ne2",
			"own_piece", args{"color": "white", "piece": "pawn", "square": "e2"},
			"White's pawn stands on e2, and a side does not capture its own pieces."},
		{"attackers are listed with their squares", "standard", "4r2k/8/8/8/8/5n2/P7/4K3 w - -", "", "a3",
			"still_in_check", args{"attackers": "knight@f3,rook@e8"},
			"The king is in check from the knight on f3 and the rook on e8, and this move does not end it."},
		{"alternatives have no article", "standard", "8/5P2/8/8/8/k7/8/4K3 w - -", "", "f8",
			"promotion_missing", args{"pieces": "queen,rook,bishop,knight"},
			"Say what the pawn becomes: a queen, rook, bishop or knight."},
		{"a further sentence is a note", "standard", "", "", "Ne5",
			"none_can_reach", args{"piece": "knight", "square": "e5", "notes": "knight_moves"},
			"No knight can reach e5. A knight jumps two squares one way and one square across."},
		{"a sentence may have no argument", "medieval", "", "", "c1c3",
			"alphyn_moves", nil, "The alphyn jumps exactly two squares diagonally."},
		{"a user's text is escaped, and its braces stay text", "standard", "", "", "{color}\n\xff",
			"not_a_move", args{"text": `{color}\n\xff`, "last_square": "h8"},
			`"{color}\n\xff" is not a move. Write one in SAN (Nf3) or UCI (g1f3), with squares from a1 to h8.`},
		{"a termination is its id", "standard", "4k3/8/8/8/8/8/8/R3K3 w - - 150 90", "", "Ra2",
			"game_drawn", args{"termination": "seventy_five_moves"},
			"The game is over: it is drawn (seventy-five moves)."},
		{"a winner is a color", "standard", "", "f3 e5 g4 Qh4", "a3",
			"game_won", args{"color": "black", "termination": "checkmate"},
			"The game is over: Black has won (checkmate)."},
	} {
		t.Run(row.name, func(t *testing.T) {
			r := Rejection(t, NewGame(t, row.variant, row.position, row.history).Push(row.move))
			Equal(t, "key", r.Key, row.key)
			Equal(t, "args", r.Args, row.args)
			Equal(t, "message", r.Message, row.message)
		})
	}
}
