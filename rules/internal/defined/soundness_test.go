package defined

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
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

func builtInVariants() (games []*variant) {
	for _, game := range BuiltIn() {
		games = append(games, variantOf(game))
	}
	return games
}

func randomVariants() (games []*variant) {
	for seed := range *randomDefinitions {
		games = append(games, variantOf(randomGame(seed, false)))
	}
	return games
}

func variantOf(game *Game) *variant { return game.Variant().NewPositions(1)[0].(*Position).variant }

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

// sketch is a seeded position in the making. It starts with the kings that the game has, or what castles as one.
type sketch struct {
	Position
	*rand.Rand
	near grid.Set // the squares around a king in a corner of its region, where wins with little material are
}

func newSketch(v *variant, random *rand.Rand) *sketch {
	s := &sketch{Position: v.start, Rand: random, near: v.board}
	s.state = state{rights: [2]rights{noRights, noRights}, passer: grid.NoSquare, turn: colors[random.IntN(2)]}
	s.counts = v.start.counts
	first := colors[random.IntN(2)]
	for _, c := range []core.Color{first, first.Other()} {
		kind := definition.King
		if v.start.owned(c, kind) == 0 {
			kind = v.def.Castling.King[c]
		}
		if v.start.owned(c, kind) == 0 {
			continue
		}
		king := v.role(kind).Of(c)
		if region := v.pieces[king].region; c == first && random.IntN(4) > 0 {
			s.near = grid.Of([]grid.Square{region.First(), region.Last()}[random.IntN(2)])
		}
		s.add(king, s.near)
		for range 2 {
			for square := range s.near.All {
				s.near = s.near.Or(grid.Neighbors(square))
			}
		}
	}
	return s
}

// add puts a piece on an empty square of its region, and if it can on one of some.
func (s *sketch) add(piece core.Piece, preferred grid.Set) {
	free := s.variant.pieces[piece].region.Minus(s.occupied())
	if free.Meets(preferred) {
		free = free.And(preferred)
	}
	if squares := slices.Collect(free.All); squares != nil {
		s.put(squares[s.IntN(len(squares))], piece)
	}
}

func (s *sketch) anyRole() core.Role {
	v := s.variant
	roles := slices.DeleteFunc(slices.Clone(v.Order), func(role core.Role) bool { return role == v.role(definition.King) })
	return roles[s.IntN(len(roles))]
}

// huddle adds a few men, most of one kind and near the kings.
func (s *sketch) huddle() *Position {
	usual := s.anyRole()
	for range 1 + s.IntN(4) {
		role, c := []core.Role{usual, s.anyRole()}[s.IntN(2)], colors[s.IntN(2)]
		switch {
		case s.variant.HasHands && !role.IsPromoted() && s.IntN(4) == 0:
			s.hands[c][role]++
		case s.IntN(2) == 0:
			s.add(role.Of(c), s.kingsNeighbors())
		default:
			s.add(role.Of(c), s.near)
		}
	}
	return s.finish()
}

func (s *sketch) kingsNeighbors() (squares grid.Set) {
	for king := range s.kings.All {
		squares = squares.Or(grid.Neighbors(king))
	}
	return squares
}

// wall sets men that cannot go back against each other on every other file, with each king behind its own, and adds a few anywhere.
func (s *sketch) wall() *Position {
	v := s.variant
	for square := range s.kings.All {
		king := s.at(square)
		s.lift(square)
		s.add(king, grid.Rank(v.rankOf(king.Color(), 0)))
	}
	i := slices.IndexFunc(v.Order, func(role core.Role) bool { return v.pieces[role.Of(core.White)].forwardOnly })
	for file := s.IntN(2); i >= 0 && file < v.Files; file += 2 {
		rank := max(v.Ranks/2-1-s.IntN(8)/7, 0)
		s.add(v.Order[i].Of(core.White), grid.Of(grid.At(file, rank)))
		s.add(v.Order[i].Of(core.Black), grid.Of(grid.At(file, rank+1)))
	}
	for range s.IntN(3) {
		s.add(s.anyRole().Of(colors[s.IntN(2)]), v.board)
	}
	return s.finish()
}

// finish returns the position, or nil if the game refuses it.
func (s *sketch) finish() *Position {
	p := &Position{variant: s.variant}
	if _, err := p.Parse(string(s.AppendText(nil))); err != nil {
		return nil
	}
	return p
}
