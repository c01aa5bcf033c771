package translate

import (
	"errors"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestRefusalsAreInTheTermsOfTheirGame(t *testing.T) {
	const hands = "4k4/9/9/9/9/9/4P4/9/4K4[PN] w"
	for _, test := range []struct{ name, language, variant, position, move, want string }{
		{"chess keeps its names", "zh", "standard", "", "Ra3", "a2的兵挡住了去路。"},
		{"shogi has its own for the same pieces", "zh", "shogi", "", "h2h5", "h3的步兵挡住了去路。"},
		{"and uses them to say how they move", "zh", "shogi", "", "b2b5", "角行沿斜线走。"},
		{"each side has its soldier", "zh", "xiangqi", "", "a7a6", "现在轮到红方走棋，而a7的卒是黑方的。"},
		{"a blocker is named for its own side", "zh", "xiangqi", "3k5/9/9/9/9/9/9/p8/9/R3K4 w", "a1a5", "a3的卒挡住了去路。"},
		{"a general is the mover's, and its attacker the enemy's", "zh", "xiangqi", "3k5/9/9/9/9/9/9/9/5p3/R3K4 w", "e1f1",
			"这步棋之后，f1的帅会被f2的卒将军。"},
		{"Black's general is another", "zh", "xiangqi", "3k5/9/9/9/9/9/9/9/9/4K4 b", "d10c10", "黑方的将不能走出九宫，而c10在九宫之外。"},
		{"a second pawn is nifu", "ja", "shogi", hands, "P@e5", "二歩です。e筋にはすでに先手の歩があります。"},
		{"a dead piece has its name", "ja", "shogi", hands, "N@a9", "行き所のない駒です。a9では桂が二度と動けなくなります。"},
		{"Japanese chess terms are not shogi's", "ja", "standard", "", "Ra3", "a2のポーンが進路をふさいでいます。"},
		{"sente is singular", "es", "shogi", "", "G@e5", "Sente no tiene ningún general de oro en la reserva."},
		{"Red is plural", "fr", "xiangqi", "", "e5e6", "Les Rouges n’ont pas de pièce en e5."},
		{"and so a verb agrees", "fr", "shogi", "", "e5e6", "Sente n’a pas de pièce en e5."},
	} {
		variant, err := rules.Lookup(test.variant)
		if err != nil {
			t.Fatal(err)
		}
		game, err := variant.NewGame(test.position)
		if err != nil {
			t.Fatalf("%s: %v", test.name, err)
		}
		if refusal, ok := errors.AsType[*rules.Rejection](game.Push(test.move)); !ok {
			t.Errorf("%s: the move is legal", test.name)
		} else if got := Match(test.language).Message(refusal); got != test.want {
			t.Errorf("%s:\ngot  %s\nwant %s", test.name, got, test.want)
		}
	}
}
