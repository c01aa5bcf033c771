package rules

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// LegalMoves returns the moves that the game would accept, sorted by UCI. A game that is over has none.
func (g *Game) LegalMoves() []Move { return g.listMoves(core.NoSquare) }

// LegalMovesFrom returns those of [Game.LegalMoves] that start on a square. The error says that it is no square of this board.
func (g *Game) LegalMovesFrom(square string) ([]Move, error) {
	from, err := g.parseSquare(square)
	if err != nil {
		return nil, err
	}
	return g.listMoves(from), nil
}

// LegalUCI returns the UCI of [Game.LegalMoves] alone, in a fraction of the time.
func (g *Game) LegalUCI() []string { return g.listUCI(core.NoSquare) }

// LegalUCIFrom returns the UCI of [Game.LegalMovesFrom] alone.
func (g *Game) LegalUCIFrom(square string) ([]string, error) {
	from, err := g.parseSquare(square)
	if err != nil {
		return nil, err
	}
	return g.listUCI(from), nil
}

func (g *Game) parseSquare(name string) (core.Square, error) {
	def := g.variant.def
	square, ok := def.ParseSquare(strings.TrimSpace(name))
	if !ok {
		return core.NoSquare, fmt.Errorf("%s is not a square from a1 to %s", core.Quote(name), def.LastSquare())
	}
	return square, nil
}

// written is a move whose UCI, and then any SAN, stand in a text that a whole list shares.
type written struct {
	action            core.Action
	start, split, end int32
}

// usualMoves is room for most lists, and little enough for the stack.
const usualMoves = 128

// describeWork is what a meter is charged for a move of a list, which its caller goes on to copy and encode.
const describeWork = 512

// listMoves gives all the moves one string and one list of squares to share, so that its allocations do not grow with them.
func (g *Game) listMoves(from core.Square) []Move {
	if g.closed() {
		return nil
	}
	list := g.writeMoves(make([]written, 0, usualMoves), from, true)
	g.meter.Spend(len(list) * describeWork)
	moves, text, squares := make([]Move, len(list)), string(g.text), make([]string, 0, 2*len(list))
	var legal []core.Action
	if g.chosen != nil {
		legal = g.now().Moves(g.moves)
	}
	for i, place := range sortByUCI(make([]uint64, 0, usualMoves), list, g.text) {
		w, move := list[place], &moves[i]
		move.UCI, move.SAN = text[w.start:w.split], text[w.split:w.end]
		squares = g.describe(move, g.now().Position, w.action, squares)
		if g.chosen != nil {
			move.Text = g.textOf(w.action, legal)
		}
	}
	return moves
}

func (g *Game) listUCI(from core.Square) []string {
	if g.closed() {
		return nil
	}
	list := g.writeMoves(make([]written, 0, usualMoves), from, false)
	moves, text := make([]string, len(list)), string(g.text)
	for i, place := range sortByUCI(make([]uint64, 0, usualMoves), list, g.text) {
		moves[i] = text[list[place].start:list[place].split]
	}
	return moves
}

// writeMoves writes into g.text the legal moves from a square, or all for NoSquare, and appends where each stands.
func (g *Game) writeMoves(list []written, from core.Square, withSAN bool) []written {
	p, next := &g.now().Moment, g.line[g.plies+1].Position
	// An engine may cut off the room behind its list, which writing SAN needs for the replies.
	legal, text := append(g.moves[:0], p.Moves(g.moves)...), g.text[:0]
	for _, a := range legal {
		if !startsOn(a, from) {
			continue
		}
		start := len(text)
		text = notation.AppendUCI(text, a, g.variant.def)
		split := len(text)
		if withSAN {
			p.Play(a, next)
			text = g.variant.san.Append(text, a, p, next, legal)
		}
		list = append(list, written{a, int32(start), int32(split), int32(len(text))})
	}
	g.text = text
	return list
}

// startsOn reports whether a move starts on a square. Every move does on NoSquare.
func startsOn(a core.Action, from core.Square) bool {
	return from == core.NoSquare || a.From() == from && a != core.PassAction
}

// sortByUCI returns the places of a list in the order of its UCI, using buf for them.
func sortByUCI(buf []uint64, list []written, text []byte) []uint64 {
	// A place has 22 bits, and 120 squares with 26 promotions give under half a million moves.
	const placeBits = 64 - notation.OrderBits
	uci := func(place uint64) []byte { return text[list[place].start:list[place].split] }
	places, longest := buf[:0], 0
	for place := range uint64(len(list)) {
		places = append(places, notation.Order(uci(place))<<placeBits|place)
		longest = max(longest, len(uci(place)))
	}
	slices.Sort(places)
	for i := range places {
		places[i] %= 1 << placeBits
	}
	if longest > notation.OrderLength {
		slices.SortFunc(places, func(a, b uint64) int { return bytes.Compare(uci(a), uci(b)) })
	}
	return places
}
