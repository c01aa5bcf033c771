package varianttag

import "testing"

func TestRead(t *testing.T) {
	for _, row := range []struct {
		value, name string
		castling    Castling
	}{
		{"", "", MayBe960}, {"From Position", "From Position", MayBe960}, {"Giveaway", "Giveaway", MayCastle},
		{" WILD/FR ", Chess960, AsNamed}, {"wild/8a", "standard", AsNamed}, {"wild/0", "standard", Unplayable},
		{"Standard", "Standard", AsNamed}, {"wild/9", "wild/9", AsNamed},
	} {
		if name, castling := Read(row.value); name != row.name || castling != row.castling {
			t.Errorf("%q: got %q and %d, want %q and %d", row.value, name, castling, row.name, row.castling)
		}
	}
}
