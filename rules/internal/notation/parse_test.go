package notation_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/notation"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestMovesAsPeopleTypeThem(t *testing.T) {
	const castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	const promotes, twoWays = "8/4P3/8/8/8/k7/8/4K3 w - -", "4k3/8/8/8/8/2p5/1P1B4/4K3 w - -"
	for _, row := range []struct{ name, position, history, uci, texts string }{
		{"a pawn's push", "", "", "e2e4", "e4|E4|e2e4|E2E4|E2e4|e2-e4|e2 e4|e2xe4|Pxe4|Pe4|pe4|♙e4|♟️e4| e4\n|e4!?|e4#|e2–e4"},
		{"a knight's move", "", "", "g1f3", "Nf3|nf3|NF3|Ngf3|N1f3|Ng1f3|Ng1-f3|Nxf3|N:f3|N×f3|♘f3|♞f3|Nf3++|g1f3|N f3"},
		{"UCI from the b-file", "", "", "b1c3", "b1c3|B1C3|B1c3"},
		{"the b-pawn", "", "", "b2b4", "b4|B4|b2b4|B2B4"},
		{"a pawn's capture", "", "e4 d5", "e4d5", "exd5|ed5|e:d5|e4xd5|e4d5|Pexd5|Pxd5|♙xd5|xd5"},
		{"en passant", "", "e4 a6 e5 d5", "e5d6", "exd6|exd6 e.p.|exd6ep|exd6e.p.+|exd6+ e.p.|e5d6|Pxd6"},
		{"short castling", castles, "", "e1g1", "O-O|0-0|o-o|OO|00|O–O|O-O+|Kg1|Ke1-g1|e1g1|e1h1|E1H1"},
		{"long castling", castles, "", "e1c1", "O-O-O|0-0-0|OOO|000|0—0—0|Kc1|e1a1"},
		{"promotion", promotes, "", "e7e8q", "e8=Q|e8Q|e8(Q)|e8/Q|e8=q|e7e8q|E7E8Q|e7-e8=Q+|e8=♕"},
		{"promotion to a bishop", promotes, "", "e7e8b", "e8=B|e8b|e7e8b"},
		{"a leading b is the pawn if that is legal", twoWays, "", "b2c3", "bxc3|bc3"},
		{"a capital B is the bishop", twoWays, "", "d2c3", "Bxc3|Bc3|BXC3|bd2c3|B2c3"},
		{"a leading b is else a bishop", "", "e4 e5", "f1c4", "bc4|bxc4|bf1c4"},
	} {
		t.Run(row.name, func(t *testing.T) {
			g := NewGame(t, "standard", row.position, row.history)
			for text := range strings.SplitSeq(row.texts, "|") {
				move, err := g.Play(text)
				if err != nil || move.UCI != row.uci || !notation.IsMove(text) {
					t.Fatalf("%q = %s, %v; want %s", text, move.UCI, err, row.uci)
				}
				g.Undo()
			}
		})
	}
}

func TestACaptureSignStandsForAPawnsFile(t *testing.T) {
	for variant, position := range map[string]string{
		"standard":   "1r5k/P7/8/3p2p1/2P1P2P/8/8/K7 w - -",
		"capablanca": "1r7k/P9/10/3p2p3/2P1P2P2/10/10/K9 w - -",
	} {
		for _, check := range []func(*testing.T, *rules.Game){
			Plays("Pxg5", "h4g5", "hxg5"),
			Plays("Pxb8=N", "a7b8n", "axb8=N"),
			All(Refuses("Pxd5", rules.ReasonAmbiguous, "c4", "e4"), Offers("Pxd5", "c4d5", "e4d5")),
			Refuses("Pxb8", rules.ReasonPromotionRequired),
			Refuses("Pg5", rules.ReasonNoPiece),
		} {
			check(t, NewGame(t, variant, position, ""))
		}
	}
}

func TestTextThatIsNoMove(t *testing.T) {
	g := NewGame(t, "standard", "", "")
	for _, text := range []string{"", " ", "+", "e", "4", "hello", "i2i4", "e0", "e12", "e2e4e5", "O", "O-", "O--O", "OOOO", "1-0", "1/2", "N@", "Ng@f3", "e4/", "e4)", "-e4", "\xff", strings.Repeat("e4", 99)} {
		Refuses(text, rules.ReasonUnreadable)(t, g)
		Equal(t, "IsMove "+text, notation.IsMove(text), false)
	}
	for _, text := range []string{"Sf3", "Cf3", "Hf3", "Dxd8", "Lc4", "Tad1", "sf3", "Кf3", "Крe2", "e8=D"} {
		All(Refuses(text, rules.ReasonUnreadable), Says(text, "another language"))(t, g)
	}
	All(Refuses("e9", rules.ReasonUnreadable), Says("e9", "off the board"))(t, g)
}
