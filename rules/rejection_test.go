package rules_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestRefusals(t *testing.T) {
	const promotes = "6r1/5P2/8/8/8/k7/8/4K3 w - -"
	RunRules(t, "standard", []Rule{
		{"nothing is played after mate", "", "f3 e5 g4 Qh4", All(Refuses("a3", rules.ReasonGameOver), Refuses("??", rules.ReasonUnreadable))},
		{"the opponent's piece", "", "", Refuses("e7e5", rules.ReasonWrongTurn)},
		{"two knights fit", "4k3/8/8/8/4N3/8/4N3/4K2R w - -", "", All(Refuses("Nc3", rules.ReasonAmbiguous, "e2", "e4"), Offers("Nc3", "e2c3", "e4c3"))},
		{"two bishops fit a leading b", "4k3/8/8/4B3/8/8/3B4/4K2R w - -", "", Refuses("bc3", rules.ReasonAmbiguous, "d2", "e5")},
		{"an empty square", "", "", Refuses("e4e5", rules.ReasonNoPiece)},
		{"another piece on the square", "", "", Refuses("Bg1f3", rules.ReasonNoPiece)},
		{"no such piece", castles, "", Refuses("Qd4", rules.ReasonNoPiece)},
		{"a king moves one square", "", "e4 e5", All(Refuses("Ke3", rules.ReasonIllegalPattern), Says("Ke3", "A king moves one square."))},
		{"a pawn goes diagonally only to capture", "", "", Refuses("e2d3", rules.ReasonIllegalPattern)},
		{"en passant is at once or never", "", "e4 a6 e5 d5 a3 a5", Refuses("exd6", rules.ReasonIllegalPattern)},
		{"no drops, passes, kicks or joint moves", "", "", All(Refuses("N@f3", rules.ReasonIllegalPattern), Refuses("--", rules.ReasonIllegalPattern),
			Refuses("N>f3", rules.ReasonIllegalPattern), Refuses("Nf3/Nc3", rules.ReasonIllegalPattern))},
		{"the first blocker is named", "", "a4 a6", All(Refuses("Ra8", rules.ReasonPathBlocked, "a4"), Refuses("Bc4", rules.ReasonPathBlocked, "e2"))},
		{"a pawn does not jump", "", "Nf3 e5", Refuses("f4", rules.ReasonPathBlocked, "f3")},
		{"one's own piece", "", "", Refuses("Ne2", rules.ReasonOccupied, "e2")},
		{"a pawn's move with no file is a push", "4k3/8/8/3p4/3PP3/8/8/4K3 w - -", "", All(Refuses("d5", rules.ReasonOccupied, "d5"), Says("d5", "with the file"))},
		{"a pin", "", "e4 e6 d4 d5 Nc3 Bb4", All(Refuses("Nxd5", rules.ReasonKingInCheck, "b4"), Says("Nxd5", "The knight on c3 is pinned to the king by the bishop on b4."))},
		{"a check that goes unanswered", "", "e4 e5 d4 Bb4", All(Refuses("Nf3", rules.ReasonKingInCheck, "b4"), Says("Nf3", "is in check from the bishop on b4"))},
		{"a king does not shelter behind himself", "4r2k/8/8/8/8/8/4K3/8 w - -", "", Refuses("Ke1", rules.ReasonKingInCheck, "e8")},
		{"en passant may not expose the king", "8/2p5/8/KP5r/8/8/8/4k3 b - -", "c5", Refuses("bxc6", rules.ReasonKingInCheck, "h5")},
		{"castling needs empty squares", "", "", All(Refuses("O-O", rules.ReasonPathBlocked, "f1"), Refuses("O-O-O", rules.ReasonPathBlocked, "d1"))},
		{"castling needs an unmoved rook", castles, "Rh2 Rh7 Rh1 Rh8", All(Refuses("O-O", rules.ReasonNoRight), Refuses("e1h1", rules.ReasonNoRight), Plays("O-O-O", "e1c1", "O-O-O"))},
		{"castling needs an unmoved king", castles, "Ke2 Ke7 Ke1 Ke8", Refuses("O-O-O", rules.ReasonNoRight)},
		{"no castling out of check", "4r2k/8/8/8/8/8/8/R3K3 w Q -", "", Refuses("O-O-O", rules.ReasonKingInCheck, "e8")},
		{"no castling into check", "k5r1/8/8/8/8/8/8/4K2R w K -", "", Refuses("O-O", rules.ReasonKingInCheck, "g8")},
		{"no castling across check", "k4r2/8/8/8/8/8/8/4K2R w K -", "", Refuses("e1g1", rules.ReasonCrossesCheck, "f1")},
		{"the rook may cross an attacked square", "1r5k/8/8/8/8/8/8/R3K3 w Q -", "", Plays("O-O-O", "e1c1", "O-O-O")},
		{"a promotion is never a silent queen", promotes, "", All(Refuses("f8", rules.ReasonPromotionRequired), Offers("f8", "f7f8b", "f7f8n", "f7f8q", "f7f8r"))},
		{"no promotion to a king", promotes, "", Refuses("f8=K", rules.ReasonPromotionUnavailable)},
		{"no promotion short of the last rank", "", "", All(Refuses("e2e4q", rules.ReasonPromotionUnavailable), Offers("e2e4q", "e2e4"))},
		{"no promotion in castling", castles, "", All(Refuses("e1g1q", rules.ReasonPromotionUnavailable), Offers("e1g1q", "e1g1"))},
	})
}

func TestAMoveSentByTheWrongSide(t *testing.T) {
	g := NewGame(t, "standard", castles, "")
	_, err := g.PlayAs(rules.Black, "O-O")
	Equal(t, "reason", Rejection(t, err).Reason, rules.ReasonWrongTurn)
	_, err = g.PlayAs(rules.Black, "hello")
	Equal(t, "reason", Rejection(t, err).Reason, rules.ReasonUnreadable)
	_, err = g.PlayAs(rules.White, "O-O")
	Equal(t, "error", err, nil)
}
