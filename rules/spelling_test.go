package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/notation"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestMovesAsPeopleTypeThem(t *testing.T) {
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

func TestSANIsTheShortestThatIsClear(t *testing.T) {
	RunRules(t, "standard", []Rule{
		{"by file", "4k3/8/8/8/8/8/8/R4RK1 w - -", "", Plays("a1d1", "a1d1", "Rad1")},
		{"by rank", "4k3/8/8/R7/8/8/8/R5K1 w - -", "", Plays("a1a3", "a1a3", "R1a3")},
		{"by both", "6k1/8/8/8/8/Q7/8/Q1Q4K w - -", "", Plays("a1b2", "a1b2", "Qa1b2")},
		{"a pinned piece is no rival", "", "e4 e6 d4 d5 Nc3 Bb4", Plays("Ne2", "g1e2", "Ne2")},
		{"check", "", "e4 f5", Plays("Qh5", "d1h5", "Qh5+")},
		{"mate", "", "f3 e5 g4", Plays("Qh4", "d8h4", "Qh4#")},
		{"castling with check", "5k2/8/8/8/8/8/8/4K2R w K -", "", Plays("e1g1", "e1g1", "O-O+")},
	})
}

func TestMovesAreDescribed(t *testing.T) {
	for _, row := range []struct {
		variant, position, history string
		move, changes              string
	}{
		{"standard", "", "e4 a6 e5 d5 exd6", "{e5d6 exd6 en_passant P p  e5 d6 [e5 d6]}", "[{d5 } {d6 P} {e5 }]"},
		{"standard", "4k3/8/8/8/8/8/1p6/R3K3 b - -", "bxa1=N", "{b2a1n bxa1=N normal p R n b2 a1 [b2 a1]}", "[{a1 n} {b2 }]"},
		{"chess960", castles, "O-O", "{e1h1 O-O castle K   e1 g1 [e1 h1]}", "[{e1 } {f1 R} {g1 K} {h1 }]"},
		{"medieval", "", "Kg3/Qb3", "{e1g3/d1b3 Kg3/Qb3 joint K   e1 g3 [e1 g3 d1 b3]}", "[{b3 Q} {d1 } {e1 } {g3 K}]"},
		{"dragonfly", "3k3/7/7/7/7/7/3K3[Rn] b - -", "n@d4", "{N@d4 N@d4 drop n    d4 [d4]}", "[{d4 n}]"},
		{"football", pitch + " b defend e6 1-0", "e9e6/f5", "{e9e6/f5 Qxe6/f5 tackle q   e9 f5 [e9 e6 f5]}", "[{e9 } {f5 q}]"},
		{"football", pitch + " w kick e6 1-0", "e6e8", "{e6e8 Q>e8 kick Q   e6 e8 [e6 e8]}", "[]"},
		{"football", pitch + " w kick e6 1-0", "--", "{0000 -- pass      []}", "[]"},
	} {
		g := NewGame(t, row.variant, row.position, row.history)
		move, _ := g.LastMove()
		described := fmt.Sprintf("{%s %s %s %s %s %s %s %s %s}", move.UCI, move.SAN, move.Kind, move.Piece, move.Captured, move.Promotion, move.From, move.To, move.Squares)
		Equal(t, "move", described, row.move)
		Equal(t, "changes", fmt.Sprint(g.Changes()), row.changes)
	}
}
