package defined

import (
	"math"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// How many boards are set up.
const (
	glanceEffort = 150    // for a guess
	lockEffort   = 1000   // for one position of a search
	proofEffort  = 30_000 // for fewMen, whose endings are few and are remembered
	crowdEffort  = 5000   // for more

	fewMen = 4
)

// trap is a side to move that has no move.
type trap struct {
	victim  core.Color
	checked bool // whether it must be in check too
}

// arrangement is how an attempt at a trap ends.
type arrangement uint8

const (
	impossible arrangement = iota
	possible               // as far as can be told
	abandoned              // the effort ran out
)

// setter tries to set men up in a trap, each in one of its forms. It starts from the victim's king and asks the engine
// what keeps the board from being the trap, such as a legal move. A trap that holds the men so far has one more that
// removes this obstacle, so it tries each man on each square where it might. By induction it misses no trap.
//
// Its boards have no hands, rights or en passant, and it ignores the moves that rules add. That only makes trapping easier.
type setter struct {
	trap
	board  Position
	king   grid.Square // the victim's, or its one ward
	men    []*fate
	used   uint64 // a bit for each of the men
	effort int
	moves  []core.Action
}

// obstacle tells where one more man might remove it.
type obstacle struct {
	anyone, friend grid.Set    // where a man of either side would stand, or one of the victim's
	target         grid.Square // that one of the enemy's would attack, or NoSquare
}

// arrange tries for a trap within an effort. The men whose reach is one of the fixed squares are never captured.
func (v *variant) arrange(men []*fate, t trap, fixed grid.Set, effort int, meter *core.Meter) arrangement {
	s := setter{trap: t, men: men, effort: effort, moves: make([]core.Action, 0, 64)}
	s.board = Position{variant: v, meter: meter, state: state{turn: t.victim, rights: [2]rights{noRights, noRights}, passer: grid.NoSquare}}
	var kings []int
	for i, man := range men {
		switch own := man.forms[0]; {
		case v.royals.Has(own.kind) && own.piece.Color() == t.victim:
			kings = append(kings, i)
		case fixed.Meets(own.reach):
			s.board.put(own.reach.First(), own.piece)
			s.used |= 1 << i
		}
	}
	switch {
	case len(kings) == 0 && t.checked:
		return impossible
	case len(kings) != 1:
		return possible
	}
	// A king is never captured, so every trap has it.
	king := men[kings[0]]
	for s.king = range king.reach.Minus(s.board.occupied()).All {
		if result := s.place(kings[0], king.piece, s.king); result != impossible {
			return result
		}
	}
	return impossible
}

// place tries for the trap with one more man on the board.
func (s *setter) place(man int, piece core.Piece, on grid.Square) arrangement {
	if s.effort--; s.effort < 0 {
		return abandoned
	}
	s.board.put(on, piece)
	s.used |= 1 << man
	result := s.complete()
	s.used &^= 1 << man
	s.board.lift(on)
	return result
}

func (s *setter) complete() arrangement {
	o, found := s.hardestObstacle()
	if !found {
		return possible
	}
	for i, man := range s.men {
		if !s.isNext(i) {
			continue
		}
		for _, f := range man.forms {
			for on := range s.posts(&f, o).All {
				if result := s.place(i, f.piece, on); result != impossible {
					return result
				}
			}
		}
	}
	return impossible
}

// isNext reports whether a man is off the board, and the first of those that share its fate.
func (s *setter) isNext(i int) bool {
	return s.used>>i&1 == 0 && (i == 0 || s.men[i-1] != s.men[i] || s.used>>(i-1)&1 != 0)
}

// posts returns the squares on which a form might remove an obstacle.
func (s *setter) posts(f *form, o obstacle) grid.Set {
	posts := o.anyone
	if f.piece.Color() == s.victim {
		posts = posts.Or(o.friend)
	} else if o.target != grid.NoSquare {
		posts = posts.Or(f.aims[o.target])
	}
	return posts.And(f.reach).Minus(s.board.occupied())
}

func (s *setter) countPosts(o obstacle) (count int) {
	s.board.meter.Spend(len(s.men) * maxForms / 2)
	for i, man := range s.men {
		if s.isNext(i) {
			for f := range man.forms {
				count += s.posts(&man.forms[f], o).Count()
			}
		}
	}
	return count
}

// hardestObstacle returns one of the things that keep the board from being the trap. Any would do, and fewer posts are quicker.
func (s *setter) hardestObstacle() (hardest obstacle, found bool) {
	p := &s.board
	// No move leaves a king of its own side attacked, and more men can only get in the attacker's way.
	for king := range p.find(s.victim.Other(), p.variant.royals).All {
		if attackers := p.threats(king); attackers.Any() {
			return obstacle{anyone: p.wayBetween(attackers.First(), king), target: grid.NoSquare}, true
		}
	}
	if s.checked && !p.threats(s.king).Any() {
		return s.unattacked(s.king), true
	}
	// A filter may forbid a move for a reason that no obstacle tells of.
	if v := p.variant; len(v.filters) > v.dropFilters {
		return obstacle{}, false
	}
	fewest := math.MaxInt
	s.moves, _ = p.boardMoves(s.moves[:0], grid.Everywhere(), grid.Everywhere())
	for _, a := range s.moves {
		// More men could fill the limit of a promotion from anywhere.
		if a.Promotion() != core.NoRole {
			continue
		}
		o := s.legal(source(a), destination(a))
		if count := s.countPosts(o); count < fewest {
			if hardest, fewest = o, count; count == 0 {
				break
			}
		}
	}
	return hardest, fewest != math.MaxInt
}

// legal is the obstacle of a legal move. A man must stand in its way or on its destination, or have the king attacked after it.
func (s *setter) legal(from, to grid.Square) obstacle {
	p, king := &s.board, s.king
	if from == king {
		king = to
	}
	o := s.unattacked(king)
	o.anyone, o.friend = o.anyone.Or(p.wayBetween(from, to)), grid.Of(to)
	// An enemy on the destination of a leap that captures would only be captured.
	if !p.pieceOn(from).from[from].captures.Has(to) {
		o.anyone = o.anyone.With(to)
	}
	return o
}

// unattacked is the obstacle of a square that no enemy attacks. One more must, or one on the board must get a man to hop over.
func (s *setter) unattacked(square grid.Square) obstacle {
	p, o := &s.board, obstacle{target: square}
	for from := range p.side(s.victim.Other()).All {
		for _, g := range p.pieceOn(from).gaits {
			if g.manner != betza.Ride && g.manner != betza.Lame && g.reach[from].Has(square) {
				o.anyone = o.anyone.Or(span(from, square))
			}
		}
	}
	return o
}

// wayBetween returns the squares on which a man might keep the piece on one square from another.
func (p *Position) wayBetween(from, to grid.Square) grid.Set {
	leaps := p.pieceOn(from).from[from].leaps
	if p.at(to) != core.NoPiece {
		leaps = p.pieceOn(from).from[from].captures
	}
	if leaps.Has(to) {
		return grid.Set{}
	}
	return span(from, to)
}

// span returns all that a move can pass over: the line between two squares, or else the rectangle that they are corners of.
func span(from, to grid.Square) grid.Set {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	if files == 0 || ranks == 0 || files == ranks || files == -ranks {
		return grid.Between(from, to)
	}
	return grid.Rectangle(from, to).Without(from).Without(to)
}
