package definition

import (
	"slices"
	"testing"
)

func TestASetOfKindsHasRoomFor128(t *testing.T) {
	all := []Kind{Pawn, 63, 64, 127}
	set := Pawn.Set().With(63).With(64).Or(Kind(127).Set())
	for kind := range Kind(128) {
		if has := slices.Contains(all, kind); set.Has(kind) != has || set.And(kind.Set()).Any() != has || set.Without(kind).Has(kind) {
			t.Errorf("kind %d is mistaken in %v", kind, set)
		}
	}
	if got := slices.Collect(set.All); !slices.Equal(got, all) {
		t.Errorf("the kinds are %v, want %v", got, all)
	}
}
