package defined

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

func TestAnEndingSaysWhoMayStillWinByIt(t *testing.T) {
	for keys, want := range map[string][2]bool{
		"":                     {true, true},
		"flagRegionBlack = *1": {true, false},
		"flagRegionWhite = *8": {false, true},
	} {
		p := positionOf(t, sampleDefinition(t, "chess", keys), "4k3/8/8/8/8/8/8/4K3 w - - 0 1")
		if got := [2]bool{p.CannotWin(core.White), p.CannotWin(core.Black)}; got != want {
			t.Errorf("with %q the bare kings cannot win: %v, want %v", keys, got, want)
		}
	}
}

func TestAPieceIsDemotedWhereItStands(t *testing.T) {
	start := positionOf(t, sampleDefinition(t, "minishogi", "sampleTurningBack = true"), "k4/5/2+S2/5/4K[] w - - 0 1")
	p, effect := after(t, start, core.Action.Demotes)
	if got, want := string(p.AppendText(nil)), "k4/5/2S2/5/4K[] b - - 0 1"; got != want || !effect.ChangesMaterial || !effect.Reversible {
		t.Errorf("the demotion gives %s and %+v, want %s", got, effect, want)
	}
	if found := start.candidates(nil, core.FormMove, start.side(core.White), grid.Of(grid.At(2, 2))); len(found) != 1 || !found[0].Demotes() {
		t.Errorf("the moves to c3 are %x", found)
	}
}

func TestRulesThatOutgrowAPositionAreRefused(t *testing.T) {
	def := sampleDefinition(t, "chess", "pass = true")
	for range len(Position{}.timers) {
		def.Rules = append(def.Rules, &passing{freely: [2]bool{true, true}})
	}
	if _, err := newVariant(def); err == nil || !strings.Contains(err.Error(), "no room") {
		t.Errorf("error = %v", err)
	}
}

func TestAChildLeavesItsParentsSettingsAlone(t *testing.T) {
	games, _ := load(t, "[a:chess]\nflagRegion = d4\n[b:a]\nflagRegionBlack = e5\nflagPieceCount = 2")
	parent, child := settingsOf[*flagRace](mustPrepare(games[0].def)), settingsOf[*flagRace](mustPrepare(games[1].def))
	d4, e5 := grid.Of(grid.At(3, 3)), grid.Of(grid.At(4, 4))
	if parent.region != [2]grid.Set{d4, d4} || parent.count != 1 || child.region != [2]grid.Set{d4, e5} || child.count != 2 {
		t.Errorf("the parent has %+v, and the child %+v", parent, child)
	}
}

func TestNoTwoRulesShareAKey(t *testing.T) {
	keys := slices.Sorted(slices.Values(format().Keys()))
	for i, key := range keys[1:] {
		if key == keys[i] {
			t.Errorf("%s is declared twice", key)
		}
	}
}
