package pgn

import (
	"strings"
	"testing"
)

func TestPieceLetters(t *testing.T) {
	tests := []struct{ name, letters, moves, want string }{
		{"nothing is English", "", "Sf3 Re2", "Sf3 Re2"},
		{"a language is its code, with any region", "DE-at", "Kd2 Dxd4 T1e2 Lb5+ Sg1-f3 S@f3", "Kd2 Qxd4 R1e2 Bb5+ Ng1-f3 N@f3"},
		{"five letters spell out a language", "RDTFC", "Re2 Te1 Cc6", "Ke2 Re1 Nc6"},
		{"a promotion has a letter too", "de", "e8=D e8D+ exd8(S)", "e8=Q e8Q+ exd8(N)"},
		{"so has each half of a joint move", "de", "Kg3/Db3", "Kg3/Qb3"},
		{"a king may have two letters", "ru", "Крe2 Кf3 Фd4", "Ke2 Nf3 Qd4"},
		{"castling and UCI have none", "KDOLS", "O-O D2D4 d2d4", "O-O D2D4 d2d4"},
		{"other letters stay", "de", "Ah3 Nf3", "Ah3 Nf3"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			letters, err := ParsePieceLetters(test.letters)
			moves := strings.Fields(test.moves)
			for i, move := range moves {
				moves[i] = letters.English(move)
			}
			if got := strings.Join(moves, " "); err != nil || got != test.want {
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			}
		})
	}
}

func TestSpellingIsReadBackInEveryLanguage(t *testing.T) {
	for _, language := range Languages() {
		letters, _ := ParsePieceLetters(language)
		for move := range strings.FieldsSeq("Ke2 Qxd4# R1e2 Bb5+ Nbd2 N@f3 exd8=R+ O-O Kg3/Qb3 b4") {
			if spelled := letters.Spell(move); letters.English(spelled) != move {
				t.Errorf("in %s, %s is spelled %s and read as %s", language, move, spelled, letters.English(spelled))
			}
		}
	}
}

func TestPieceLettersMustBeKnownOrFive(t *testing.T) {
	for _, name := range []string{"xx", "KDTL", "KDTLSB", "kdtls", "KDTLL", "KD-LS"} {
		if _, err := ParsePieceLetters(name); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: got %v", name, err)
		}
	}
}
