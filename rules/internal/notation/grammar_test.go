package notation

import (
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func gameWith(files int, letters string) *core.Variant {
	v := &core.Variant{Size: core.Size{Files: files, Ranks: 10}}
	for _, letter := range []byte(letters) {
		v.Pieces[core.RoleOf(letter)].Name = string(letter)
	}
	return v
}

// spell writes an intent as [piece][file][rank], a sign, the destination and [=promotion].
func spell(in *core.Intent) string {
	text := in.Role.Of(core.White).String()
	if in.File != core.Any {
		text += string('a' + rune(in.File))
	}
	if in.Rank != core.Any {
		text += core.SquareAt(0, int(in.Rank)).String()[1:]
	}
	switch {
	case in.Form == core.FormDrop:
		text += "@"
	case in.Captures:
		text += "x"
	default:
		text += "-"
	}
	switch text += in.To.String(); in.Promotion {
	case core.NoRole:
		return text
	case core.Promoted:
		return text + "=+"
	}
	return text + "=" + in.Promotion.Of(core.White).String()
}

func TestAGameIsReadInItsOwnLetters(t *testing.T) {
	wide, shogi, xiangqi, lettered := gameWith(12, "ACKOXY"), gameWith(9, "PBGHL"), gameWith(9, "NBC"), gameWith(8, "SPC")
	shogi.Pieces[core.Pawn.Promote()].Name = "tokin"
	xiangqi.Synonyms = map[byte]core.Role{'H': core.Knight, 'E': core.Bishop}
	lettered.Unlettered = core.RoleOf('S')
	for _, row := range []struct {
		name                string
		game                *core.Variant
		text, first, second string
	}{
		{"files run to l and ranks to 10", wide, "l10k9", "l10-k9", ""},
		{"any letter promotes", wide, "j7j8a", "j7-j8=A", ""},
		{"a small letter is a file first, and then a piece", wide, "axb3", "axb3", "Axb3"},
		{"a capital before a rank is a piece first, and then a file", wide, "C1c3", "C1-c3", "c1-c3"},
		{"capitals throughout are UCI", wide, "K2K4", "k2-k4", ""},
		{"a piece may be called O", wide, "Oe3", "O-e3", ""},
		{"a piece called X does not capture by its name", wide, "Xe3", "X-e3", ""},
		{"a piece called X captures", wide, "Xxe3", "Xxe3", ""},
		{"a letter of another alphabet is no piece", wide, "Фe3", errForeignLetter.Error(), ""},
		{"a letter that the game lacks is no piece", wide, "Ze3", errForeignLetter.Error(), ""},
		{"a plus is a check sign where nothing promotes so", wide, "b2h8+", "b2-h8", ""},
		{"a plus after UCI promotes", shogi, "b2h8+", "b2-h8=+", ""},
		{"a plus after capitalized UCI promotes", shogi, "B2h8+", "B2-h8", "b2-h8=+"},
		{"a plus after SAN is a check sign", shogi, "Bxh8+", "Bxh8", ""},
		{"SAN promotes by a letter", shogi, "Bxh8=H+", "Bxh8=H", ""},
		{"a promotion may be named with its plus", shogi, "e7=+P", "-e7=+P", ""},
		{"a promoted piece may be named with its plus", shogi, "+Pe5", "+P-e5", ""},
		{"a promoted piece is not dropped", shogi, "+P@e5", errNotAMove.Error(), ""},
		{"a drop's letter is never a file", shogi, "g@e5", "G@e5", ""},
		{"a synonym is its piece", xiangqi, "Hc3", "N-c3", ""},
		{"no letter means the game's own pawn", lettered, "cxd5", "Scxd5", "Cxd5"},
	} {
		t.Run(row.name, func(t *testing.T) {
			g, in := GrammarOf(row.game), new(core.Intent)
			var first, second string
			if err := g.Parse(row.text, in); err != nil {
				first = err.Error()
			} else if first = spell(in); g.Reread(row.text, in) {
				second = spell(in)
			}
			if first != row.first || second != row.second {
				t.Errorf("%s is read as %q and %q, want %q and %q", row.text, first, second, row.first, row.second)
			}
		})
	}
}

func TestIsMoveKeepsToTheLettersOfChess(t *testing.T) {
	for _, text := range []string{"Ae3", "j4", "i2i4", "+Pe5", "L@a1"} {
		if IsMove(text) {
			t.Errorf("%s is taken for a move", text)
		}
	}
}
