//go:build peers

package defined

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/winnable"
)

// Wherever the peer draws a position of up to four men for lack of material, so do we, or a side can win it. With -v the wins are shown.
func TestMaterialDrawsAllThatFairyStockfishRightlyDoes(t *testing.T) {
	for i, game := range BuiltIn() {
		t.Run(game.ID, func(t *testing.T) {
			v, random := variantOf(game), rand.New(rand.NewPCG(uint64(i), *peerSeed))
			var positions []*Position
			for range 10 * *sparsePositions {
				s := newSketch(v, random)
				for range random.IntN(5 - s.kings.Count()) {
					s.add(s.anyRole().Of(colors[random.IntN(2)]), v.board)
				}
				if p := s.finish(); p != nil && !p.Ending(nil).Over() {
					positions = append(positions, p)
				}
			}
			shown, agreed := map[string]bool{}, 0
			for n, drawn := range peerLacksMaterial(t, game.ID, positions) {
				switch p := positions[n]; {
				case !drawn:
				case p.Dead(true):
					agreed++
				case !shown[menOf(p)]:
					shown[menOf(p)] = showWin(t, p)
				}
			}
			t.Logf("%d positions, %d drawn by both", len(positions), agreed)
		})
	}
}

func menOf(p *Position) string {
	var men []string
	for s := range p.occupied().All {
		men = append(men, p.at(s).String())
	}
	slices.Sort(men)
	return strings.Join(men, "")
}

// showWin logs how a side wins a position, and fails the test if neither is known to.
func showWin(t *testing.T, p *Position) bool {
	if p.variant.History.RepetitionWins() || p.variant.TwoBoards {
		return true
	}
	var undecided bool
	for _, c := range colors {
		result := searchUnaided(t, p, c, 300_000)
		if undecided = undecided || result.Answer == winnable.Undetermined; result.Answer == winnable.Yes {
			end := *p
			for _, a := range result.Line {
				before := end
				before.Play(a, &end)
			}
			t.Logf("%s: %s wins by %s in %s", p.AppendText(nil), c, end.Ending(make([]core.Action, 0, 64)).Termination, end.AppendText(nil))
			return true
		}
	}
	// A forced capture can rule out a win that the material allows, so another position of these men may yet show one.
	if !slices.ContainsFunc(p.Moves(nil), func(a core.Action) bool { return !p.isCapture(a) }) {
		return false
	}
	t.Errorf("%s: only the peer draws it, and no win is found (undecided: %v)", p.AppendText(nil), undecided)
	return true
}

func peerLacksMaterial(t *testing.T, id string, positions []*Position) (drawn []bool) {
	texts := make([]string, len(positions))
	for i, p := range positions {
		texts[i] = string(p.AppendText(nil))
	}
	request, err := json.Marshal(map[string]any{"id": id, "positions": texts})
	if err != nil {
		t.Fatal(err)
	}
	node := exec.CommandContext(t.Context(), "node", "testdata/material.js")
	node.Stdin = bytes.NewReader(request)
	reply, err := node.Output()
	if err != nil || json.Unmarshal(reply, &drawn) != nil || len(drawn) != len(positions) {
		t.Fatalf("ffish: %v", err)
	}
	return drawn
}
