package defined

import (
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

func isOfKind(kind core.Kind) func(core.Action) bool {
	return func(a core.Action) bool { return a.Kind() == kind }
}

func TestAPassIsAMoveOfItsOwn(t *testing.T) {
	def := sampleDefinition(t, "chess", "pass = true")
	start := positionOf(t, def, "")
	for _, text := range []string{"e1e1", "--"} {
		if meant := uciOf(&start.variant.Variant, start.Matches(intentOf(start, text), nil)...); !slices.Equal(meant, []string{"e1e1"}) {
			t.Errorf("%s means %v", text, meant)
		}
	}
	p, effect := after(t, start, isOfKind(core.Pass))
	if p.turn != core.Black || p.board != start.board || p.rights != start.rights || !effect.Reversible || effect.ChangesMaterial {
		t.Errorf("the pass gives %s and %+v", p.AppendText(nil), effect)
	}
	var idle Position
	if p.Play(core.PassAction, &idle); idle.Ending(nil).Over() {
		t.Error("the null move counts as a pass")
	}
	if p, _ = after(t, p, isOfKind(core.Pass)); p.Ending(nil) != core.Drawn(core.DoublePass) || len(p.Moves(nil)) > 0 {
		t.Errorf("the second pass gives %v", p.Ending(nil))
	}
	if p.Key() != start.Key() || p.Digest() != start.Digest() {
		t.Error("a timer keeps the position from repeating")
	}
	checked := positionOf(t, def, "4k3/8/8/8/8/8/8/r3K3 w - - 0 1")
	if got := refusalOf(checked, "--").Key; got != say.PassInCheck || slices.ContainsFunc(checked.Moves(nil), isOfKind(core.Pass)) {
		t.Errorf("a pass in check is refused as %q", got)
	}
}

func TestAPassIsToldFromCastlingOnTheSpot(t *testing.T) {
	const board = "4k3/8/8/8/8/8/8/R1K5 w Q - 0 1"
	testPlacings(t, "pass = true", []placingCase{
		{"king's own square passes", board, "c1c1", "c1c1 Kc1 4k3/8/8/8/8/8/8/R1K5 b Q - 1 1", ""},
		{"castling takes the rook", board, "O-O-O", "c1a1 O-O-O 4k3/8/8/8/8/8/8/2KR4 b - - 1 1", ""},
	})
}
