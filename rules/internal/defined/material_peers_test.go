//go:build peers

package defined

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Wherever the peer draws a position of up to four men for lack of material, so do we, or its men can be set up as a win. With -v the wins are shown.
func TestMaterialDrawsAllThatFairyStockfishRightlyDoes(t *testing.T) {
	var positions []*Position
	for i, game := range BuiltIn() {
		v, random := variantOf(game), rand.New(rand.NewPCG(uint64(i), *peerSeed))
		// Where repetition wins, or pieces arrive from another board, no material rules a win out.
		for n := 0; n < 10**sparsePositions && !v.History.RepetitionWins() && !v.TwoBoards; n++ {
			s := newSketch(v, random)
			for range random.IntN(5 - s.occupied().Count()) {
				s.add(s.anyRole().Of(colors[random.IntN(2)]), v.board)
			}
			if p := s.finish(); p != nil && !p.Ending(nil).Over() {
				positions = append(positions, p)
			}
		}
	}
	shown, agreed := map[string]bool{}, 0
	for n, drawn := range peerLacksMaterial(t, positions) {
		switch p := positions[n]; {
		case !drawn:
		case p.Dead(true):
			agreed++
		case !shown[menOf(p)]:
			shown[menOf(p)] = true
			if win := winWithMenOf(p); win != nil {
				t.Logf("%s: %s has the men for %s", p.variant.ID, p.AppendText(nil), win.AppendText(nil))
			} else {
				t.Errorf("%s: only the peer draws %s, and no win is found", p.variant.ID, p.AppendText(nil))
			}
		}
	}
	if t.Logf("%d positions, %d drawn by both", len(positions), agreed); agreed == 0 {
		t.Error("nothing was compared")
	}
}

// menOf tells men apart by their reach too: a win with bishops of two colors says nothing of those on one.
func menOf(p *Position) string {
	var men []string
	for s := range p.occupied().All {
		men = append(men, fmt.Sprint(p.at(s), p.variant.fateOf(p.at(s), s).reach))
	}
	slices.Sort(men)
	return p.variant.ID + " " + strings.Join(men, "")
}

// winWithMenOf scatters the men of a position, each where it could go, until a side has won. It returns nil if none does.
func winWithMenOf(p *Position) *Position {
	v, random := p.variant, rand.New(rand.NewPCG(0, 0))
	for range 300_000 {
		s := &sketch{Position: *p, Rand: random}
		s.state = state{rights: p.rights, passer: grid.NoSquare, memory: p.memory, turn: colors[random.IntN(2)]}
		for square := range p.occupied().All {
			if forms := v.fateOf(p.at(square), square).forms; forms != nil {
				f := forms[random.IntN(len(forms))]
				s.add(f.piece, f.reach)
			}
		}
		if s.occupied().Count() == p.occupied().Count() && s.Ending(nil).Decisive() && s.finish() != nil {
			return &s.Position
		}
	}
	return nil
}

func peerLacksMaterial(t *testing.T, positions []*Position) (drawn []bool) {
	var asked [][2]string
	definitions := map[string]string{}
	for _, p := range positions {
		definitions[p.variant.ID] = p.variant.Definition
		asked = append(asked, [2]string{p.variant.ID, string(p.AppendText(nil))})
	}
	request, err := json.Marshal(map[string]any{"definitions": definitions, "positions": asked})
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
