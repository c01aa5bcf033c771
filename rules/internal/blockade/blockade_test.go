package blockade_test

import (
	"math/rand/v2"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/blockade"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/winnable"
)

var standard = chess.Standard()

// Each row says whether it is proved that White cannot mate.
var rows = []struct {
	name, position string
	proved         bool
}{
	{"kings on either side of a wall", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", true},
	{"a king gets through a gap", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - -", false},
	{"a king behind the wall takes a pawn", "4k3/8/2K5/p1p1p1p1/P1P1P1P1/8/8/8 w - -", false},
	{"a pawn stops behind a wall of its own", "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w - -", true},
	{"two pawns that can move cannot pass each other", "4k3/p1p1p1p1/P1P1P1Pp/8/7P/p1p1p1p1/P1P1P1P1/4K3 w - -", true},
	{"a pawn can capture its way out", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/1P6/4K3 w - -", false},
	{"a knight can be offered to a pawn", "4k1n1/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", false},
	{"a capture en passant is no wall", "4k3/8/7p/p1p1p1pP/P1P1P1P1/8/8/4K3 w - g6", false},
	{"a bishop checks, but nothing takes the flights", "4k3/8/2B5/p1p1p1p1/P1P1P1P1/8/8/4K3 b - -", true},
	{"one blocker is too few", "4k3/4b3/2B5/p1p1p1p1/P1P1P1P1/8/8/4K3 b - -", true},
	{"two blockers are enough", "3bk3/4b3/2B5/p1p1p1p1/P1P1P1P1/8/8/4K3 b - -", false},
	{"a king's capture that stalemates frees nothing", "k1b5/1p1p4/1P1P4/2K5/8/8/8/8 b - -", true},
	{"nor does a bishop that checks make it a mate", "k1b5/1p1p4/1P1P4/B7/8/8/8/K7 w - -", true},
	{"nor a king who starts beside the wall", "1kbK4/1p1p4/1P1P4/8/8/8/8/8 w - -", true},
	{"a king cannot guard the square that the other has just left", "8/8/1p6/1Pp5/k1P3B1/p1P5/P7/7K w - -", true},
	{"unless he was there before the game began", "8/8/Kp6/1Pp5/k1P5/p1P2B2/P7/8 w - -", false},
	{"castling is not reasoned about", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K2R w K -", false},
}

func parse(text string) (*chess.Position, bool) {
	p := standard.NewPositions(1)[0]
	_, err := p.Parse(text)
	return p.(*chess.Position), err == nil && !p.Ending(nil).Over()
}

func TestProofs(t *testing.T) {
	var prover blockade.Prover
	for _, row := range rows {
		if p, ok := parse(row.position); !ok || prover.CannotMate(p, core.White) != row.proved {
			t.Errorf("%s: playable is %t, and proved should be %t", row.name, ok, row.proved)
		}
	}
}

// Near the rows lie positions that a single piece opens. No proof may hold anywhere on a line that mates.
func TestNoProofHoldsOnTheWayToAMate(t *testing.T) {
	var prover blockade.Prover
	random, lines := rand.New(rand.NewPCG(12, 0)), 0
	for range 600 {
		p, ok := parse(disturb(rows[random.IntN(len(rows))].position, random))
		if !ok {
			continue
		}
		winner := core.Color(random.IntN(2))
		result, err := winnable.Question{Variant: standard, Position: p, Winner: winner, Unaided: true}.Search(t.Context(), 1500)
		if err != nil {
			t.Fatal(err)
		}
		lines += min(len(result.Line), 1)
		for _, a := range result.Line {
			if prover.CannotMate(p, winner) {
				t.Fatalf("%s mates from %s, where it is proved that it cannot", winner, p.AppendText(nil))
			}
			next := standard.NewPositions(1)[0]
			p.Play(a, next)
			p = next.(*chess.Position)
		}
	}
	if lines < 50 {
		t.Errorf("only %d lines were found to test", lines)
	}
}

// disturb moves or adds a few pieces.
func disturb(text string, random *rand.Rand) string {
	p, _ := parse(text)
	var setup core.Setup
	var occupied []core.Square
	for square := range standard.Squares {
		if setup.Board[square] = p.PieceAt(square); setup.Board[square] != core.NoPiece {
			occupied = append(occupied, square)
		}
	}
	for range 1 + random.IntN(2) {
		from, to := occupied[random.IntN(len(occupied))], core.Square(random.IntN(64))
		if random.IntN(2) == 0 {
			setup.Board[from], setup.Board[to] = setup.Board[to], setup.Board[from]
		} else {
			setup.Board[to] = []core.Role{core.Pawn, core.Bishop, core.Bishop, core.Knight}[random.IntN(4)].Of(core.Color(random.IntN(2)))
		}
	}
	return string(standard.AppendSetup(nil, &setup)) + []string{" w", " b"}[random.IntN(2)]
}
