package defined

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// A short search finds few wins, and so misses most faults. These tests hold each step of the proofs against the engine.

func TestNoMoveTakesAManOutsideItsFate(t *testing.T) {
	moves := 0
	for i, v := range slices.Concat(builtInVariants(), randomVariants()) {
		random := rand.New(rand.NewPCG(uint64(i), 23))
		for range *sparsePositions {
			p := newSketch(v, random).scatter()
			if p == nil || p.hasHope(core.White) && p.hasHope(core.Black) {
				continue
			}
			before := slices.Collect(p.fates)
			if slices.Contains(before, boundless) {
				continue
			}
			for _, a := range p.Moves(nil) {
				var next Position
				p.Play(a, &next)
				if moves++; !next.isWithin(before) {
					t.Fatalf("no fate of %s leads to %s\n%s", p.AppendText(nil), next.AppendText(nil), v.Definition)
				}
			}
		}
	}
	if moves < 1000 {
		t.Errorf("%d moves are too few to show anything", moves)
	}
}

func TestNoMoveBreaksALock(t *testing.T) {
	moves := 0
	for i, v := range slices.Concat(builtInVariants(), randomVariants()) {
		random := rand.New(rand.NewPCG(uint64(i), 25))
		for range *sparsePositions / 2 {
			start := newSketch(v, random).wall()
			if start == nil || start.hasHope(core.White) && start.hasHope(core.Black) {
				continue
			}
			l, holds := start.lock()
			p, men := start, v.unchanging(l.men)
			for ply := 0; holds && ply < 40; ply++ {
				legal, next := p.Moves(nil), new(Position)
				if len(legal) == 0 {
					break
				}
				a := legal[random.IntN(len(legal))]
				p.Play(a, next)
				if moves++; !next.isWithin(men) || l.fixed.Has(p.victim(a)) {
					t.Fatalf("%s is said to be locked, but leads to %s\n%s", start.AppendText(nil), next.AppendText(nil), v.Definition)
				}
				p = next
			}
		}
	}
	if moves < 1000 {
		t.Errorf("%d moves are too few to show anything", moves)
	}
}

// isWithin reports whether each man, on the board or in hand, is one that some fates allow.
func (p *Position) isWithin(fates []*fate) bool {
	allowed := func(piece core.Piece, squares grid.Set) bool {
		return slices.ContainsFunc(fates, func(man *fate) bool {
			return slices.ContainsFunc(man.forms, func(f form) bool { return f.piece == piece && !squares.Minus(f.reach).Any() })
		})
	}
	for s := range p.occupied().All {
		if !allowed(p.at(s), grid.Of(s)) {
			return false
		}
	}
	for _, c := range colors {
		for role, held := range p.hands[c] {
			if held > 0 && !allowed(core.Role(role).Of(c), p.variant.board) {
				return false
			}
		}
	}
	return true
}

func TestTheMenOfAWinAreNeverTooFew(t *testing.T) {
	games, wins := slices.Concat(builtInVariants(), randomVariants()), 0
	for i, v := range games {
		random := rand.New(rand.NewPCG(uint64(i), 24))
		for range *sparsePositions / 2 {
			p := newSketch(v, random).besiege()
			if p == nil {
				continue
			}
			p = p.stripped()
			winner := p.Ending(nil).Winner()
			if p.hasHope(winner) {
				continue
			}
			// This leaves out the guess that spares the proof. Men that are held to their squares have no other trap to find.
			found := func(t trap) bool {
				return v.arrange(v.unchanging(p.standing()), t, grid.Set{}, proofEffort, nil) != impossible
			}
			if wins++; !p.mayTrap(winner) || !slices.ContainsFunc(v.traps[winner], found) {
				t.Fatalf("%s is said to be unable, but has won %s\n%s", winner, p.AppendText(nil), v.Definition)
			}
		}
	}
	if t.Logf("%d wins", wins); wins < len(games) {
		t.Error("that is too few to show anything")
	}
}

// stripped returns a win without the men that it can spare.
func (p *Position) stripped() *Position {
	for square := range p.occupied().Minus(p.kings).All {
		s := sketch{Position: *p}
		s.lift(square)
		if fewer := s.finish(); fewer != nil && fewer.Ending(nil) == p.Ending(nil) {
			return fewer.stripped()
		}
	}
	return p
}
