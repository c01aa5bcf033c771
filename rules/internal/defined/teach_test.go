package defined

import (
	"strings"
	"testing"
)

func TestASentenceFitsItsGame(t *testing.T) {
	for _, row := range []struct{ name, parent, keys, want string }{
		{"draw odds name xiangqi's first player", "xiangqi", "materialCounting = whitedrawodds", "is won instead by Red."},
		{"and chess's second", "chess", "materialCounting = blackdrawodds", "is won instead by Black."},
		{"a race names shogi's second player", "minishogi", "flagPiece = k\nflagRegion = *3\nflagMove = true", "that move gote arrives too"},
		{"an article goes by the sound", "chess", "pieceNames = r:unicorn", "with a unicorn"},
		{"shuttling spares what cannot meet the king", "janggimodern", "", "where the enemy's general can."},
		{"and nothing in a game with no king", "extinction", "moveRepetitionIllegal = true", "before the last move. The double-step"},
	} {
		t.Run(row.name, func(t *testing.T) {
			games, refusals := load(t, "[a:"+row.parent+"]\n"+row.keys)
			if refusals != nil {
				t.Fatal(refusals)
			}
			if got := strings.Join(games[0].Variant().Rules, " "); !strings.Contains(got, row.want) {
				t.Errorf("%q is not in: %s", row.want, got)
			}
		})
	}
}
