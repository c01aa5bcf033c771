package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Move describes a legal move.
type Move struct {
	UCI, SAN  string
	Kind      MoveKind
	Piece     string // the piece that acts: the king in castling and joint moves, the holder in a kick
	Captured  string
	Promotion string
	From      string   // empty for a drop or a pass
	To        string   // where Piece ends, or in a kick the ball
	Squares   []string // the squares in UCI, in order: what a player taps
}

// MoveKind says what sort of move a [Move] is.
type MoveKind string

// The kinds of move.
const (
	KindNormal    MoveKind = "normal"
	KindCastle    MoveKind = "castle"
	KindEnPassant MoveKind = "en_passant"
	KindDrop      MoveKind = "drop"   // a piece from hand
	KindLeap      MoveKind = "leap"   // a medieval king's or queen's first move
	KindJoint     MoveKind = "joint"  // a medieval king leads the queen
	KindTackle    MoveKind = "tackle" // football
	KindKick      MoveKind = "kick"   // football
	KindGoal      MoveKind = "goal"   // a kick that scores
	KindPass      MoveKind = "pass"   // football's pass, or a null move
)

var kinds = [...]MoveKind{
	core.Normal: KindNormal, core.Castle: KindCastle, core.EnPassant: KindEnPassant, core.Drop: KindDrop,
	core.Leap: KindLeap, core.Joint: KindJoint,
	core.Tackle: KindTackle, core.Kick: KindKick, core.Goal: KindGoal, core.Pass: KindPass,
}

// LegalMoves returns the moves that the game would accept, sorted by UCI. A game that is over has none.
func (g *Game) LegalMoves() []Move { return g.listMoves(func(core.Action) bool { return true }) }

// LegalMovesFrom returns those of [Game.LegalMoves] that start on a square. The error says that it is no square of this board.
func (g *Game) LegalMovesFrom(square string) ([]Move, error) {
	def := g.variant.def
	from, ok := def.ParseSquare(strings.TrimSpace(square))
	if !ok {
		return nil, fmt.Errorf("%s is not a square from a1 to %s", core.Quote(square), def.LastSquare())
	}
	return g.listMoves(func(a core.Action) bool { return a.From() == from && a != core.PassAction }), nil
}

// LastMove describes the move that led to the current position, and reports whether there is one.
func (g *Game) LastMove() (Move, bool) {
	if g.plies == 0 {
		return Move{}, false
	}
	before, a := g.line[g.plies-1].Position, g.now().action
	g.text = notation.AppendUCI(g.text[:0], a, g.variant.def)
	split := len(g.text)
	g.text = before.AppendSAN(g.text, a, g.moves[:0], g.now().Position)
	text := string(g.text)
	move := Move{UCI: text[:split], SAN: text[split:]}
	g.describe(&move, before, a, make([]string, 0, 2))
	return move, true
}

// written is a move whose UCI and then SAN stand in a shared text.
type written struct {
	action            core.Action
	start, split, end int32
}

// listMoves gives all the moves one string and one list of squares to share, so that its allocations do not grow with them.
func (g *Game) listMoves(wanted func(core.Action) bool) []Move {
	if g.halted() {
		return nil
	}
	const usualMoves, indexBits = 128, 64 - notation.OrderBits
	p, next := g.now().Position, g.line[g.plies+1].Position
	legal, buf := p.Moves(g.moves), g.text[:0]
	list, order := make([]written, 0, usualMoves), make([]uint64, 0, usualMoves)
	for _, a := range legal {
		if !wanted(a) {
			continue
		}
		start := len(buf)
		buf = notation.AppendUCI(buf, a, g.variant.def)
		split := len(buf)
		order = append(order, notation.Order(buf[start:])<<indexBits|uint64(len(list)))
		p.Play(a, next)
		buf = p.AppendSAN(buf, a, legal, next)
		list = append(list, written{a, int32(start), int32(split), int32(len(buf))})
	}
	g.text = buf
	slices.Sort(order)

	moves, text, squares := make([]Move, len(list)), string(buf), make([]string, 0, 2*len(list))
	for i := range moves {
		w, move := list[order[i]%(1<<indexBits)], &moves[i]
		move.UCI, move.SAN = text[w.start:w.split], text[w.split:w.end]
		squares = g.describe(move, p, w.action, squares)
	}
	return moves
}

// describe fills in all of a move but its notations. Its squares go at the end of the list, which it returns.
func (g *Game) describe(move *Move, p core.Position, a core.Action, squares []string) []string {
	move.Kind = kinds[a.Kind()]
	if a == core.PassAction {
		return squares
	}
	turn := p.Turn()
	move.Piece = a.Role().Of(turn).String()
	move.Captured = p.Captured(a).String()
	move.Promotion = a.Promotion().Of(turn).String()
	move.From, move.To = a.From().String(), a.To().String()
	if a.Kind() == core.Tackle {
		move.To = a.Second().To().String()
	}
	first := len(squares)
	var buf [4]core.Square
	for _, square := range notation.AppendSquares(buf[:0], a, g.variant.def) {
		squares = append(squares, square.String())
	}
	move.Squares = slices.Clip(squares[first:])
	return squares
}
