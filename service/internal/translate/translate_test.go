package translate

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestMatch(t *testing.T) {
	for _, test := range []struct{ name, header, want string }{
		{"no header is English", "", ""},
		{"a region makes no difference", "es-419", "es"},
		{"nor does a script", "zh-Hant-TW", "zh"},
		{"nor do letter case and an underscore", "FR_ca", "fr"},
		{"the first of equals wins", "ru, de", "ru"},
		{"weight counts before order", "de;q=0.5, fr;q=0.8", "fr"},
		{"a weight may have a capital", "de ; Q=0.5, fr;Q=0.8", "fr"},
		{"English may be preferred", "en-GB, de;q=0.9", ""},
		{"a language that is not shipped is passed over", "fi, de;q=0.1", "de"},
		{"a neighbor does not stand in", "uk", ""},
		{"a weight of nothing refuses", "de;q=0", ""},
		{"a wildcard is English", "*", ""},
		{"a bad entry hides no other", "xx-!, ;, fr;q=high, de;q=0.2", "de"},
		{"a huge header is read in part", "de;q=0.2," + strings.Repeat("a-", 1<<20), "de"},
	} {
		var want *Language
		if test.want != "" {
			want = languages[test.want]()
		}
		if Match(test.header) != want {
			t.Errorf("%s: the match is not %q", test.name, test.want)
		}
	}
}

func TestSentencesAgreeWithTheirArguments(t *testing.T) {
	type args = map[string]string
	pin := func(piece, enemy string) args {
		return args{"piece": piece, "square": "c3", "enemy_piece": enemy, "enemy_square": "b4"}
	}
	for _, test := range []struct {
		name, language, key string
		args                args
		want                string
	}{
		{"an article has gender and case", "de", "pinned", pin("queen", "bishop"), "Die Dame auf c3 ist durch den Läufer auf b4 an den König gefesselt."},
		{"a noun may decline", "de", "missing_in_hand", args{"color": "black", "piece": "pawn"}, "Schwarz hat keinen Bauern in der Reserve."},
		{"each item of a list declines", "de", "promotion_limited", args{"pieces": "queen,rook,knight"},
			"Der Bauer kann nur in eine Dame, einen Turm oder einen Springer umgewandelt werden."},
		{"a participle agrees", "es", "pinned", pin("rook", "bishop"), "La torre de c3 está clavada contra el rey por el alfil de b4."},
		{"an article is elided", "fr", "blocked", args{"piece": "alphyn", "square": "c1"}, "L’alfil en c1 barre le passage."},
		{"an adjective declines with its noun", "de", "missing_on_board", args{"color": "white", "piece": "promoted knight"},
			"Weiß hat keinen beförderten Springer auf dem Brett."},
		{"a color joins its preposition", "fr", "wrong_turn", args{"color": "white"}, "Le trait est aux Blancs."},
		{"an agent is in the instrumental", "ru", "pinned", pin("rook", "queen"), "Ладья на c3 связана ферзём на b4 и прикрывает короля."},
		{"attackers are listed", "ru", "exposes_king", args{"attackers": "rook@a1,knight@f3"},
			"После этого хода король окажется под ударом ладьи на a1 и коня на f3."},
		{"the square may come first", "zh", "into_check", args{"square": "e2", "attackers": "rook@e8,pawn@d3"}, "王走到e2会被e8的车和d3的兵将军。"},
		{"a termination is translated", "de", "game_won", args{"color": "white", "termination": "checkmate"}, "Die Partie ist beendet: Weiß hat gewonnen (Schachmatt)."},
		{"notes follow as whole sentences", "es", "none_can_reach", args{"piece": "bishop", "square": "e5", "notes": "bishop_moves"},
			"Ningún alfil puede llegar a e5. El alfil se mueve en diagonal."},
		{"a user's own name is quoted, and not declined", "ru", "pinned", pin("Wyvern", "imp"),
			"Фигура «Wyvern» на c3 связана фигурой «imp» на b4 и прикрывает короля."},
		{"a piece with no name goes by its letter", "es", "blocked", args{"piece": "C-piece", "square": "c1"}, "La pieza «C» de c1 bloquea el paso."},
		{"a user's text is no template", "de", "blocked", args{"piece": "{{.square}}{name}", "square": "c1"}, "Die Figur „{{.square}}{name}“ auf c1 steht im Weg."},
		{"an unknown key is English", "de", "from_a_newer_replica", nil, "English"},
		{"a missing argument is English", "de", "blocked", args{"square": "c1"}, "English"},
	} {
		if got := Match(test.language).Message(&rules.Rejection{Message: "English", Key: test.key, Args: test.args}); got != test.want {
			t.Errorf("%s:\ngot  %s\nwant %s", test.name, got, test.want)
		}
	}
}
