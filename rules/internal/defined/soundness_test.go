package defined

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/winnable"
)

var (
	sparsePositions = flag.Int("sparse", 40, "how many seeded positions of each game to hold against the search")
	searchEffort    = flag.Int("effort", 150, "how many positions each such search visits")
)

func TestNoSearchBeatsAProofInABuiltInGame(t *testing.T) {
	if byLock := holdAgainstSearch(t, builtInVariants()); byLock == 0 {
		t.Error("no position was locked")
	}
}

func TestNoSearchBeatsAProofInARandomGame(t *testing.T) { holdAgainstSearch(t, randomVariants()) }

func randomVariants() (games []*variant) {
	for seed := range *randomDefinitions {
		games = append(games, variantOf(randomGame(seed, false)))
	}
	return games
}

// holdAgainstSearch has a search that knows no proof look for a win wherever one says that there is none.
func holdAgainstSearch(t *testing.T, games []*variant) (byLock int) {
	byMaterial := 0
	for i, v := range games {
		random := rand.New(rand.NewPCG(uint64(i), 22))
		for n := range *sparsePositions {
			draw := (*sketch).huddle
			if n%4 == 0 {
				draw = (*sketch).wall
			}
			p := draw(newSketch(v, random))
			if p == nil {
				continue
			}
			for _, c := range colors {
				switch {
				case p.CannotWin(c):
					byMaterial++
				case !p.Ending(nil).Over() && p.Locked(c):
					byLock++
				default:
					continue
				}
				if result := searchUnaided(t, p, c, *searchEffort); result.Answer == winnable.Yes {
					t.Fatalf("%s: %s is said to be unable, but wins in %d plies\n%s", p.AppendText(nil), c, len(result.Line), v.Definition)
				}
			}
		}
	}
	if t.Logf("%d proofs from material and %d from locked men", byMaterial, byLock); byMaterial < len(games) {
		t.Error("that is too few to show anything")
	}
	return byLock
}

func searchUnaided(t *testing.T, p *Position, winner core.Color, effort int) winnable.Result {
	result, err := winnable.Question{Variant: &p.variant.Variant, Position: p, Winner: winner, Unaided: true}.Search(t.Context(), effort)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
