package core

import "testing"

func TestAnActionHoldsAllItsPartsAtOnce(t *testing.T) {
	last := RoleOf('Z')
	for square := range (Size{MaxFiles, MaxRanks}).Squares {
		from, to, rookFrom, rookTo := square^1, square^2, square^3, square^4
		castle := NewAction(CastleOntoRook, last.Promote(), from, to).Then(last.Promote(), rookFrom, rookTo).Promoting(last.Promote())
		if _, on := castle.Placed(); on != NoSquare || castle.Second().Role() != last.Promote() {
			t.Fatalf("%x places on %d, with the second role %d", castle, on, castle.Second().Role())
		}
		a := castle.Placing(Knight, square)
		role, on := a.Placed()
		if a.Kind() != CastleOntoRook || a.Role() != last.Promote() || a.From() != from || a.To() != to || a.Promotion() != last.Promote() ||
			a.Second().From() != rookFrom || a.Second().To() != rookTo || role != Knight || on != square || a.Demotes() {
			t.Fatalf("placing a knight on %s gives %x", square, a)
		}
	}
}

func TestADemotionIsNotTheChoiceOfTheSamePiece(t *testing.T) {
	a := NewAction(Normal, Rook.Promote(), SquareAt(0, 0), SquareAt(0, 1))
	if demotion := a.Demoting(); !demotion.Demotes() || demotion.Promotion() != Rook || demotion.Kind() != Normal || a.Promoting(Rook).Demotes() {
		t.Errorf("the demotion is %x, and the choice %x", demotion, a.Promoting(Rook))
	}
}
