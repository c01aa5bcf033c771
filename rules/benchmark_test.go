package rules_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const operaGame = `e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5
	Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#`

func BenchmarkPerft(b *testing.B) {
	for _, row := range []struct {
		name, variant, position string
		depth                   int
	}{
		{"start", "standard", "", 5},
		{"kiwipete", "standard", kiwipete, 4},
		{"medieval", "medieval", "", 4},
		{"dragonfly", "dragonfly", "", 6},
		{"football", "football", pitch + " w attack e6 1-0", 4},
		{"crazyhouse", "crazyhouse", "", 5},
	} {
		b.Run(row.name, func(b *testing.B) {
			g := NewGame(b, row.variant, row.position, "")
			var nodes uint64
			for b.Loop() {
				nodes += g.Perft(row.depth)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(nodes), "ns/node")
		})
	}
}

func benchmarkReplay(b *testing.B, g *rules.Game, moves []string) {
	for b.Loop() {
		if err := g.Reset(""); err != nil {
			b.Fatal(err)
		}
		Push(b, g, moves...)
		g.Status()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(moves)), "ns/ply")
}

func BenchmarkReplay(b *testing.B) {
	benchmarkReplay(b, NewGame(b, "standard", "", ""), strings.Fields(operaGame))
}

// The time for a ply must not grow with the length of a history that has no irreversible move.
func BenchmarkLongHistory(b *testing.B) {
	g := NewGame(b, "crazyhouse", "", "")
	for random := rand.New(rand.NewPCG(1, 2)); g.Plies() < 20_000; {
		if moves := g.LegalMoves(); len(moves) > 0 {
			Push(b, g, moves[random.IntN(len(moves))].UCI)
			continue
		}
		for range 4 {
			g.Undo()
		}
	}
	history := g.History()
	for _, plies := range []int{2000, 20_000} {
		b.Run(strconv.Itoa(plies), func(b *testing.B) { benchmarkReplay(b, g, history[:plies]) })
	}
}

func BenchmarkLegalMoves(b *testing.B) {
	g := NewGame(b, "standard", kiwipete, "")
	for b.Loop() {
		g.LegalMoves()
	}
}

// BenchmarkJudge does what the service does for one move.
func BenchmarkJudge(b *testing.B) {
	g := NewGame(b, "standard", "", "")
	for b.Loop() {
		if err := g.Reset(kiwipete); err != nil {
			b.Fatal(err)
		}
		if _, err := g.Play("Nxf7"); err != nil {
			b.Fatal(err)
		}
		g.Changes()
		g.Status()
		g.Position()
		g.Resume()
	}
}
