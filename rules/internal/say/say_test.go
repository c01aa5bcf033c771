package say

import (
	"regexp"
	"strings"
	"testing"
)

func TestEverySentenceIsWholeAndItsArgumentsHaveKinds(t *testing.T) {
	snakeCase := regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`)
	for _, key := range Keys() {
		if !snakeCase.MatchString(string(key)) || !strings.HasSuffix(key.Template(), ".") {
			t.Errorf("%q: %q is no whole sentence under a snake-case key", key, key.Template())
		}
		for _, name := range key.Args() {
			if !snakeCase.MatchString(name) || kinds[KindOf(name)] == nil {
				t.Errorf("%s: the argument %q does not end in a kind", key, name)
			}
		}
	}
}

func TestASentenceInEnglish(t *testing.T) {
	type args = map[string]string
	for _, row := range []struct {
		name string
		key  Key
		args args
		want string
	}{
		{"an article agrees with a vowel", DropMates, args{"piece": "archbishop"}, "An archbishop may not be dropped to give checkmate."},
		{"by its sound", DropMates, args{"piece": "unicorn"}, "A unicorn may not be dropped to give checkmate."},
		{"and with the first of a list", PromotionLimited, args{"pieces": "amazon,rook"}, "The pawn can become only an amazon or rook."},
		{"a color has a capital", WrongTurn, args{"color": "black"}, "It is Black's turn."},
		{"a game's own name for a side has none", WrongTurn, args{"color": "gote"}, "It is gote's turn."},
		{"unless it begins the sentence", NoKing, args{"color": "gote"}, "Gote has no king."},
		{"a value is never a template", NoCastling, args{"game": "{game}"}, "There is no castling in {game}."},
		{"notes follow in their order", NoClaim, args{Notes: "rook_moves,king_moves"},
			"No draw can be claimed in this position. A rook moves along a rank or file. A king moves one square."},
	} {
		if got := row.key.English(row.args); got != row.want {
			t.Errorf("%s: %q, want %q", row.name, got, row.want)
		}
	}
}
