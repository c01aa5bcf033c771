package core

import (
	"strings"
	"testing"
)

func wideGame(files int) *Variant {
	v := &Variant{ID: "wide", Size: Size{Files: files, Ranks: 2}, HasHands: true, Synonyms: map[byte]Role{'H': Knight}}
	v.Order = []Role{RoleOf('Z'), Knight, Pawn, Pawn.Promote()}
	for _, role := range v.Order {
		v.Pieces[role].Name = role.Of(White).String()
	}
	return v
}

func TestASetupIsReadAndWritten(t *testing.T) {
	for _, row := range []struct {
		name       string
		files      int
		text, want string
	}{
		{"a gap has two digits", 12, "12/10Pz", "12/10Pz[]"},
		{"digits add up where no rank is that wide", 10, "118/55", "10/10[]"},
		{"a plus and a tilde reach the last file", 12, "11+p/11Z~", "11+p/11Z~[]"},
		{"a synonym is read, and not written", 9, "h8/8H[h]", "n8/8N[n]"},
		{"a hand is written in the game's order", 9, "9/9[pPzNZ]", "9/9[ZNPzp]"},
		{"only some pieces promote", 9, "+N8/9", `rank 2 holds "+N", which is no piece of wide`},
		{"a plus needs its letter", 9, "9/8+", `rank 1 holds "+", which is no piece of wide`},
		{"a hand holds no promoted piece", 9, "9/9[+P]", `the hands hold "+P", but a piece in hand is never promoted`},
		{"a rank may not overrun", 12, "12/" + strings.Repeat("P~", 300), "rank 1 has 300 files, not 12"},
	} {
		t.Run(row.name, func(t *testing.T) {
			v, setup := wideGame(row.files), new(Setup)
			var got string
			if err := v.ParseSetup(row.text, setup); err != nil {
				got = err.Error()
			} else {
				got = string(v.AppendSetup(nil, setup))
			}
			if got != row.want {
				t.Errorf("got %s, want %s", got, row.want)
			}
		})
	}
}

func TestEverySquareKeepsItsFileAndRank(t *testing.T) {
	for rank := range MaxRanks {
		for file := range MaxFiles {
			if s := SquareAt(file, rank); s.File() != file || s.Rank() != rank || s == NoSquare {
				t.Errorf("file %d and rank %d give %d, which is %s", file, rank, s, s)
			}
		}
	}
}
