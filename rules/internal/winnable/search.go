// Package winnable answers whether a side can win by any series of legal moves, with both players helping.
//
// The quick proof (quick.go) is cheap enough for every request. The search visits each position that
// can be reached, the most promising first: it ends with a line that wins, or with nothing left to visit,
// which is a proof. A guide sets only the order, so a poor one costs effort and never gives a wrong answer.
package winnable

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/blockade"
	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
)

// The bounds on a search's memory. One that meets either is undetermined, unless it finds a win.
const (
	maxTableBytes = 96 << 20
	maxPlies      = 2000
)

// Question asks whether a side can win from a position, which is left as it was.
type Question struct {
	Variant  *core.Variant
	Position core.Position
	Winner   core.Color
	// Unaided makes the search trust no rule of material and no other proof, so that it can test them.
	Unaided bool
	Meter   *core.Meter // that of the position, if it has one
}

// Answer is what a search has found out.
type Answer uint8

// The answers.
const (
	Undetermined Answer = iota
	Yes
	No
)

// Result is an answer, with the line that shows a Yes and the number of positions that it took.
type Result struct {
	Answer    Answer
	Line      []core.Action
	Positions int
}

// search is the state of one call of Search.
type search struct {
	Question
	limit    int
	table    table
	frontier frontier
	guide    guide
	blockade blockade.Prover
	lockable bool // its proofs are then costly, so even material waits until a position is expanded
	cut      bool // some position was left out, so running out of them proves nothing

	// line[n] is the position of node path[n], and each node of path is the parent of the next.
	line []core.Position
	path []nodeID

	moves, replies []core.Action
}

// childWork is what a meter is charged for looking a position up.
const childWork = 256

// mostLaps ends the search of a paced game, while its caller still has patience for the answer.
const mostLaps = 10_000

// Search answers the question within a number of positions. Its only error is the context's.
func (q Question) Search(ctx context.Context, limit int) (Result, error) {
	s := search{Question: q, limit: limit, moves: make([]core.Action, 0, core.MaxMoves), replies: make([]core.Action, 0, core.MaxMoves)}
	switch ending := q.ending(q.Position, s.moves); {
	case q.Variant.HasBall: // nothing on the pitch ends a match
		return Result{}, nil
	case ending.WonBy(q.Winner):
		return Result{Answer: Yes, Positions: 1}, nil
	case ending.Over(), !q.Unaided && q.Refuted(s.moves):
		return Result{Answer: No, Positions: 1}, nil
	}
	_, s.lockable = q.Position.(core.Lockable)
	s.guide, s.cut = newGuide(q), !q.Refutable()
	root, _ := s.table.add(q.keyOf(q.Position), node{changed: true})
	s.line, s.path = []core.Position{q.Position}, []nodeID{root}
	s.frontier.push(root, priorities{}, 0)

	for {
		if err := fair.Yield(ctx); err != nil {
			return Result{}, err
		}
		id, ok := s.frontier.pop(&s.table)
		if !ok && !s.cut {
			return Result{Answer: No, Positions: s.table.size()}, nil
		}
		if !ok {
			return Result{Positions: s.table.size()}, nil
		}
		if result, done := s.expand(id); done {
			return result, nil
		}
	}
}

// Refutable reports whether the answer can be No while the game goes on. It cannot where a side
// may win by repeating positions, or with pieces from another board, for the search sees neither.
// Nor does it try every square for a duck.
func (q Question) Refutable() bool {
	return !q.Variant.History.RepetitionWins() && !q.Variant.TwoBoards && !q.Variant.HasBall && !q.Variant.HasDuck
}

// movesToTry leaves out all but one of the duck's squares, which would multiply the positions and bring a win no nearer.
func movesToTry(v *core.Variant, p core.Position, buf []core.Action) []core.Action {
	if v.HasDuck {
		return p.(core.Sampler).SomeMoves(buf)
	}
	return p.Moves(buf)
}

// ending returns how a position ends the game, counting a win that the winner may claim there.
func (q Question) ending(p core.Position, buf []core.Action) core.Ending {
	ending := p.Ending(buf)
	if q.Variant.Claims.Wins != nil && !ending.Over() && p.Turn() == q.Winner {
		return q.Variant.Claims.Win(p)
	}
	return ending
}

// keyOf tells apart the positions that repeat each other, but from which a pass leads to different ends.
func (q Question) keyOf(p core.Position) core.Key {
	key := p.Key()
	if !q.Variant.HasPasses {
		return key
	}
	// Football's passes end nothing, so it does not count them.
	if passer, counts := p.(core.Passer); counts {
		key.Packed += string(rune(passer.Passes()))
	}
	return key
}

// expand adds the positions one move from a node, and reports whether that ends the search.
func (s *search) expand(id nodeID) (Result, bool) {
	parent := *s.table.node(id)
	p, next := s.walkTo(id)
	locked, unsettled := s.judgeBlockade(p, parent.changed)
	if locked {
		return Result{}, false
	}
	if parent.ply == maxPlies {
		s.cut = true
		return Result{}, false
	}
	s.guide.enter(p)
	for _, a := range movesToTry(s.Variant, p, s.moves) {
		s.Meter.Spend(childWork)
		effect := p.Play(a, next)
		child, isNew := s.table.add(s.keyOf(next), node{parent: id, action: a, ply: parent.ply + 1, changed: !effect.Reversible || unsettled})
		if !isNew {
			continue
		}
		if s.table.size() > s.limit || s.table.bytes > maxTableBytes || s.Meter.Laps() > mostLaps {
			return Result{Positions: s.table.size() - 1}, true
		}
		ending := s.ending(next, s.replies)
		if ending.WonBy(s.Winner) {
			return Result{Answer: Yes, Line: s.lineTo(child), Positions: s.table.size()}, true
		}
		if !ending.Over() && (s.Unaided || s.lockable || !effect.ChangesMaterial || !next.CannotWin(s.Winner)) {
			s.frontier.push(child, s.guide.rate(next, a), parent.ply)
		}
	}
	return Result{}, false
}

// judgeBlockade reports whether locked pawns rule out a win from a position. That changes only with an irreversible move,
// or once a check or a right has passed; unsettled says that the position has one.
func (s *search) judgeBlockade(position core.Position, changed bool) (locked, unsettled bool) {
	if !changed || s.Unaided {
		return false, false
	}
	if s.lockable {
		return position.CannotWin(s.Winner) || position.(core.Lockable).Locked(s.Winner), false
	}
	p := position.(*chess.Position)
	switch {
	case s.Variant.UnderLaws:
		locked = !hasOpenRoad(p, s.Winner) && s.blockade.CannotMate(p, s.Winner)
	case p.Aims() != nil:
		locked = looksLocked(p, s.Winner) && s.blockade.CannotWin(p, s.Winner, p.Aims())
	default:
		return false, false
	}
	return locked, p.InCheck() || p.HasRights()
}

// walkTo returns a node's position, and a spare one. Nodes are too many to hold a position each,
// so it replays the moves from the last ancestor that the node shares with the one before.
func (s *search) walkTo(id nodeID) (p, spare core.Position) {
	ply := int(s.table.node(id).ply)
	if missing := ply + 2 - len(s.line); missing > 0 {
		s.line = append(s.line, s.Variant.NewPositions(max(missing, len(s.line), 16))...)
	}
	for len(s.path) <= ply {
		s.path = append(s.path, noNode)
	}
	s.path = s.path[:ply+1]
	shared := ply
	for ; s.path[shared] != id; shared-- {
		s.path[shared], id = id, s.table.node(id).parent
	}
	for n := shared; n < ply; n++ {
		s.line[n].Play(s.table.node(s.path[n+1]).action, s.line[n+1])
	}
	return s.line[ply], s.line[ply+1]
}

func (s *search) lineTo(id nodeID) []core.Action {
	var line []core.Action
	for n := s.table.node(id); n.ply > 0; n = s.table.node(n.parent) {
		line = append(line, n.action)
	}
	slices.Reverse(line)
	return line
}
