package rules

import (
	"cmp"
	"encoding/binary"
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
	g.moves = before.Moves(g.moves)
	g.text = g.appendNotations(g.text[:0], before, a, g.now().Position)
	var move Move
	g.describe(&move, before, a, string(g.text), make([]string, 0, 2))
	return move, true
}

// listMoves gives all the moves one string and one list of squares to share, so that its allocations do not grow with them.
func (g *Game) listMoves(wanted func(core.Action) bool) []Move {
	if g.halted() {
		return nil
	}
	p, next := g.now().Position, g.line[g.plies+1].Position
	g.moves, g.text = p.Moves(g.moves), g.text[:0]
	g.sortByUCI(g.moves)
	count := 0
	for _, a := range g.moves {
		if wanted(a) {
			p.Play(a, next)
			g.text = g.appendNotations(g.text, p, a, next)
			count++
		}
	}
	moves, text, squares := make([]Move, 0, count), string(g.text), make([]string, 0, 2*count)
	for _, a := range g.moves {
		if wanted(a) {
			moves = moves[:len(moves)+1]
			text, squares = g.describe(&moves[len(moves)-1], p, a, text, squares)
		}
	}
	return moves
}

// sortByUCI sorts before any move is described, while each is still one integer.
func (g *Game) sortByUCI(actions []core.Action) {
	type keyed struct {
		uci    [2]uint64
		action core.Action
	}
	const usualMoves = 128
	list := make([]keyed, 0, usualMoves)
	for _, a := range actions {
		var uci [16]byte
		notation.AppendUCI(uci[:0], a, g.variant.def)
		list = append(list, keyed{[2]uint64{binary.BigEndian.Uint64(uci[:8]), binary.BigEndian.Uint64(uci[8:])}, a})
	}
	slices.SortFunc(list, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.uci[0], b.uci[0]), cmp.Compare(a.uci[1], b.uci[1])) })
	for i := range list {
		actions[i] = list[i].action
	}
}

// appendNotations appends a move's UCI and SAN, each with a space after it. g.moves holds p's legal moves.
func (g *Game) appendNotations(dst []byte, p core.Position, a core.Action, next core.Position) []byte {
	dst = append(notation.AppendUCI(dst, a, g.variant.def), ' ')
	return append(p.AppendSAN(dst, a, g.moves, next), ' ')
}

// describe fills in a move. It takes the notations off the front of text, and puts the squares at the end of squares.
func (g *Game) describe(move *Move, p core.Position, a core.Action, text string, squares []string) (restOfText string, allSquares []string) {
	move.UCI, text, _ = strings.Cut(text, " ")
	move.SAN, text, _ = strings.Cut(text, " ")
	move.Kind = kinds[a.Kind()]
	if a == core.PassAction {
		return text, squares
	}
	move.Piece = a.Role().Of(p.Turn()).String()
	move.Captured = p.Captured(a).String()
	move.Promotion = a.Promotion().Of(p.Turn()).String()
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
	return text, squares
}
