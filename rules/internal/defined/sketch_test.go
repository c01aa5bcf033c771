package defined

import (
	"math/rand/v2"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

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

// scatter adds one or two men anywhere, on the board or in hand.
func (s *sketch) scatter() *Position {
	for range 1 + s.IntN(2) {
		if role, c := s.anyRole(), colors[s.IntN(2)]; s.variant.HasHands && !role.IsPromoted() && s.IntN(4) == 0 {
			s.hands[c][role]++
		} else {
			s.add(role.Of(c), []grid.Set{s.variant.board, s.kingsNeighbors()}[s.IntN(2)])
		}
	}
	return s.finish()
}

// besiege adds men that give the side to move no more moves, until the game is won. It returns nil if that does not come about.
func (s *sketch) besiege() *Position {
	fewest, usual := core.MaxMoves, s.anyRole()
	for range 60 {
		before := s.Position
		s.add([]core.Role{usual, s.anyRole()}[s.IntN(2)].Of(colors[s.IntN(2)]), []grid.Set{s.near, s.kingsNeighbors()}[s.IntN(2)])
		p := s.finish()
		switch {
		case p == nil || len(p.generate(nil)) > fewest:
			s.Position = before
		case p.Ending(nil).Decisive():
			return p
		default:
			fewest = len(p.generate(nil))
		}
	}
	return nil
}

// finish returns the position, or nil if the game refuses it.
func (s *sketch) finish() *Position {
	p := &Position{variant: s.variant}
	if _, err := p.Parse(string(s.AppendText(nil))); err != nil {
		return nil
	}
	return p
}
