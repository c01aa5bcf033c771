package rules

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/fair"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// A Fix replaces one move of a record, so that more of the record is legal.
type Fix struct {
	Ply       int    // of the move to replace, from 1
	MoveLabel string // such as "31..."
	Written   string // the move as the record has it
	SAN       string // the move to put in its place; where that is in a notation of the game's own, so is this
}

const (
	mostFixes = 3
	// fixBudget is how many moves one search may try: several times what a game of usual length needs.
	fixBudget = 200_000
	// fixHorizon is how far past the refused move a fix is followed, so that a few cannot use up the budget.
	fixHorizon = 400
	// longestMove is more bytes than any spelling of a move needs.
	longestMove = 64
)

// SuggestFixes looks for the slip behind a refused move, which often comes earlier than that move.
//
// The line is a record's whole main line, as written. The game has played its first [Game.Plies]
// moves and refused the next, and is left as it was. Up to three fixes are returned, best first:
// by how much of the line becomes legal, then by how little the text changes, then by nearness to
// the refused move. The work is bounded, so in a very long game the earliest moves are not tried.
func (g *Game) SuggestFixes(line []string) []Fix {
	fixes, _ := g.SuggestFixesContext(context.Background(), line)
	return fixes
}

// SuggestFixesContext is [Game.SuggestFixes] that stops when a context ends, and then returns its error.
func (g *Game) SuggestFixesContext(ctx context.Context, line []string) ([]Fix, error) {
	if g.plies >= len(line) {
		return nil, nil
	}
	search := fixSearch{ctx: ctx, game: g, line: line[:min(len(line), g.plies+fixHorizon)], refused: g.plies, budget: fixBudget}
	playOn, event := g.playOn, g.event
	g.playOn, g.event = true, core.Ending{}

	var undone []core.Action
	search.tryAll()
	for g.plies > 0 && search.budget > 0 {
		undone = append(undone, g.now().Previous)
		g.Undo()
		search.tryAll()
	}
	for _, a := range slices.Backward(undone) {
		g.advance(a)
	}
	g.playOn, g.event = playOn, event

	if search.abandoned {
		return nil, ctx.Err()
	}
	var fixes []Fix
	for _, found := range search.best {
		fixes = append(fixes, found.Fix)
	}
	return fixes, nil
}

type fixSearch struct {
	ctx       context.Context
	game      *Game
	line      []string
	refused   int // its index in line
	budget    int
	moves     int  // played so far
	abandoned bool // the context has ended
	legal     []core.Action
	best      []rankedFix
}

type rankedFix struct {
	Fix
	reach  int // how many moves of the line are legal with it
	change int // how much text must change with it
}

func compareFixes(a, b rankedFix) int {
	return cmp.Or(b.reach-a.reach, a.change-b.change, b.Ply-a.Ply, cmp.Compare(a.SAN, b.SAN))
}

// tryAll puts each legal move in the place of the line's next one.
func (s *fixSearch) tryAll() {
	g := s.game
	ply := g.plies
	s.legal = append(s.legal[:0], g.now().Moves(g.moves)...)
	for _, a := range s.legal {
		if s.budget <= 0 {
			return
		}
		s.play(a)
		s.follow()
		s.budget--
		if g.plies > s.refused && (len(s.best) < mostFixes || g.plies >= s.best[mostFixes-1].reach) {
			s.keep(s.weigh(ply))
		}
		for g.plies > ply {
			g.Undo()
		}
	}
}

// follow plays on along the line for as long as it is legal.
func (s *fixSearch) follow() {
	g := s.game
	for _, text := range s.line[g.plies:] {
		if len(text) > longestMove || s.abandoned {
			return
		}
		a, ok := g.find(text)
		if !ok {
			return
		}
		s.play(a)
	}
}

// play makes a move at the cost of one from the budget. Now and then it lets others work.
func (s *fixSearch) play(a core.Action) {
	const movesAtOnce = 64
	s.game.advance(a)
	s.budget--
	if s.moves++; s.moves%movesAtOnce == 0 && fair.Yield(s.ctx) != nil {
		s.budget, s.abandoned = 0, true
	}
}

// weigh describes the fix at an index of the line, which has just been followed, and takes it back.
func (s *fixSearch) weigh(ply int) rankedFix {
	g := s.game
	found := rankedFix{reach: g.plies}
	for ; g.plies > ply+1; g.Undo() {
		// The marks of later moves are text that would have to change too.
		captures := g.line[g.plies-1].Captured(g.now().Previous) != core.NoPiece
		found.change += marksChange(s.line[g.plies-1], captures, len(g.now().Checkers()) > 0)
	}
	move, _ := g.LastMove()
	a := g.now().Previous
	g.Undo()
	if own := g.notationOf(s.line[ply]); own != nil {
		text := string(own.Append(nil, a, &g.now().Moment, nil, nil))
		found.Fix = Fix{Ply: ply + 1, MoveLabel: g.MoveLabel(), Written: s.line[ply], SAN: text}
		found.change = editCost(core.Clip(s.line[ply], longestMove), text)
		return found
	}
	found.Fix = Fix{Ply: ply + 1, MoveLabel: g.MoveLabel(), Written: s.line[ply], SAN: move.SAN}
	found.change += textChange(s.line[ply], move)
	return found
}

// notationOf is the notation of the game's own that a move is written in, or else the chosen one. It is nil for SAN and UCI.
func (g *Game) notationOf(text string) notation.Notation {
	var in core.Intent
	switch reader, err := g.readers.Read(text, &g.now().Moment, &in); {
	case err == nil && reader != g.variant.readers[0]:
		return reader
	case g.chosen != nil:
		return g.readers[0]
	}
	return nil
}

func (s *fixSearch) keep(found rankedFix) {
	at, _ := slices.BinarySearchFunc(s.best, found, compareFixes)
	s.best = slices.Insert(s.best, at, found)
	s.best = s.best[:min(len(s.best), mostFixes)]
}
