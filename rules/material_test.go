package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/winnable"
)

// Wherever a game's rule of material says that a side cannot win, a search that does not know the rule must find no win.
func TestNoSearchBeatsARuleOfMaterial(t *testing.T) {
	const bareKings, effort = 20, 100
	for _, v := range Variants() {
		t.Run(v.ID(), func(t *testing.T) {
			def, random := v.definition(), rand.New(rand.NewPCG(12, 0))
			p, searched := def.NewPositions(1)[0], map[string]int{}
			positions := 3000
			if def.Definition != "" || strings.HasSuffix(v.ID(), "960") {
				positions = 100 // Defined games share one proof, which has tests of its own, and a shuffled game has its plain one's.
			}
			for range positions {
				text, material := littleMaterial(def, random)
				if _, err := p.Parse(text); err != nil || p.Ending(nil).Over() {
					continue
				}
				for _, side := range []core.Color{core.White, core.Black} {
					// A bare king is the commonest case by far, and needs no more than a few looks.
					if !p.CannotWin(side) || len(material[side]) <= 1 && searched[material[side]] >= bareKings {
						continue
					}
					searched[material[side]]++
					result, err := winnable.Question{Variant: def, Position: p, Winner: side, Unaided: true}.Search(t.Context(), effort)
					if err != nil || result.Answer == winnable.Yes {
						t.Fatalf("%s: %s is said to lack the material, but wins in %d plies (%v)", text, side, len(result.Line), err)
					}
				}
			}
		})
	}
}

// littleMaterial returns a position of up to four pieces besides the kings, and each side's letters.
// They are of at most two kinds and huddle around one king in a corner, where wins with little material are.
func littleMaterial(def *core.Variant, random *rand.Rand) (text string, material [2]string) {
	var setup core.Setup
	defender, mirrored := core.Color(random.IntN(2)), random.IntN(2) == 0
	put := func(piece core.Piece, within int) {
		file, rank := random.IntN(min(within, def.Files)), random.IntN(min(within, def.Ranks))
		if mirrored {
			file = def.Files - 1 - file
		}
		if defender == core.Black {
			rank = def.Ranks - 1 - rank
		}
		if square := core.SquareAt(file, rank); setup.Board[square] == core.NoPiece {
			setup.Board[square] = piece
			material[piece.Color()] += piece.String()
		}
	}
	if def.Pieces[core.King].Name != "" && random.IntN(8) > 0 {
		put(core.King.Of(defender), []int{1, 1, 2, def.Files}[random.IntN(4)])
		put(core.King.Of(defender.Other()), []int{4, def.Ranks}[random.IntN(2)])
	}
	roles := slices.DeleteFunc(slices.Clone(def.OrderedRoles()), func(role core.Role) bool { return role == core.King })
	kinds := [2]core.Role{roles[random.IntN(len(roles))], roles[random.IntN(len(roles))]}
	for range random.IntN(3) {
		put(kinds[random.IntN(4)/3].Of(defender), 2)
	}
	for range 1 + random.IntN(2) {
		put(kinds[0].Of(defender.Other()), 5)
	}
	return string(def.AppendSetup(nil, &setup)) + []string{" w", " b"}[random.IntN(2)], material
}
