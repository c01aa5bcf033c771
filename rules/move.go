package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Move describes a legal move.
type Move struct {
	UCI, SAN  string
	Kind      MoveKind
	Piece     string // the piece that acts: the king in castling and joint moves, the holder in a kick
	Captured  string
	Promotion string   // the piece that Piece becomes
	From      string   // empty for a drop or a pass
	To        string   // where Piece ends, or in a kick the ball
	Squares   []string // the squares in UCI, in order: what a player taps
	ToPartner string   // on one board of two, the piece that a capture sends to the other
	Text      string   // in the notation of Game.SetNotation; empty if none is chosen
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
	core.Normal: KindNormal, core.Castle: KindCastle, core.CastleOntoRook: KindCastle, core.EnPassant: KindEnPassant, core.Drop: KindDrop,
	core.Leap: KindLeap, core.Joint: KindJoint,
	core.Tackle: KindTackle, core.Kick: KindKick, core.Goal: KindGoal, core.Pass: KindPass,
}

// LastMove describes the move that led to the current position, and reports whether there is one.
func (g *Game) LastMove() (Move, bool) {
	if g.plies == 0 {
		return Move{}, false
	}
	before, a := &g.line[g.plies-1].Moment, g.now().Previous
	g.text = g.variant.uci.Append(g.text[:0], a, before, nil, nil)
	split := len(g.text)
	g.text = g.AppendLastSAN(g.text)
	text := string(g.text)
	move := Move{UCI: text[:split], SAN: text[split:]}
	if g.chosen != nil {
		g.text = g.readers[0].Append(g.text[:0], a, before, g.now().Position, g.moves[:0])
		move.Text = string(g.text)
	}
	g.describe(&move, before.Position, a, make([]string, 0, 2))
	return move, true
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
	if g.variant.def.TwoBoards {
		move.ToPartner = p.(core.Partnered).ToPartner(a).String()
	}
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
