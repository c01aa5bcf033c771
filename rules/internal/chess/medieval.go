package chess

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

const queenFile, kingFile = 3, 4

var (
	diagonalSteps = bitboard.Steps(core.Diagonals, 1)
	diagonalLeaps = bitboard.Steps(core.Diagonals, 2)
	kingLeaps     = bitboard.Steps(core.Compass, 2)
)

// Medieval returns the chess of Caxton's The Game and Playe of the Chesse.
// Its rights are the squares of the kings and queens that still have their leap.
func Medieval() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "medieval", "Medieval Chess"
	v.Group = core.GroupOld
	v.Aliases = []string{"Caxton", "Caxton chess", "mediaeval", "mediaeval chess"}
	v.Summary = "Chess as Caxton printed it in 1474, with a one-step queen, jumping alphyns and first-move leaps."
	v.Rules = []string{
		"Checkmate the enemy king to win. There is no castling and no en passant.",
		"On his first move the king may leap two squares, straight or diagonally, to an empty square. He may not leap while in check, over an enemy, or across an attacked square.",
		"On her first move the queen may leap two squares diagonally, over anything, to an empty square.",
		"While neither has moved and he is not in check, the king may lead the queen: one turn is a first move of his and then one of hers. Neither captures.",
		"A pawn on the last rank becomes a queen, and she too may leap on her first move.",
		"Draws are as in standard chess.",
	}
	v.Pieces[core.King].Pattern = say.MedievalKingMoves
	v.Pieces[core.Queen].Pattern = say.MedievalQueenMoves
	v.Pieces[core.Bishop] = core.PieceInfo{Name: "alphyn", Kind: "alfil", Pattern: say.AlphynMoves}
	v.jumpers = []jumper{{core.Queen, &diagonalSteps}, {core.Bishop, &diagonalLeaps}}
	v.castling, v.enPassant = nil, false
	v.promotions, v.Dialect.ImpliedPromotion = core.Roles(core.Queen), core.Queen
	v.amend, v.explainAdded = appendFirstMoves, explainFirstMove
	v.afterMove = grantLeap
	v.readRight, v.appendRights = readLeapRight, appendLeapRights
	v.cannotWin = cannotWinMedieval
	return v.build()
}

func appendFirstMoves(p *Position, moves []core.Action) []core.Action {
	leapers := p.rights & p.side(p.turn)
	if leapers == 0 {
		return moves
	}
	g, empty := p.guard(), ^p.occupied()
	for queens := leapers & p.roles[core.Queen]; queens != 0; queens = queens.Rest() {
		from := queens.First()
		moves = appendToward(moves, core.NewAction(core.Leap, core.Queen, from, 0), diagonalLeaps.From(from)&empty&g.permits(from))
	}
	if !leapers.Has(g.king) || g.inCheck() {
		return moves
	}
	safe := p.unattacked(bitboard.King.From(g.king)|kingLeaps.From(g.king), ^empty)
	leaps := kingLeaps.From(g.king) & safe & empty
	for rest := leaps; rest != 0; rest = rest.Rest() {
		if bitboard.Between(g.king, rest.First())&safe&^p.side(p.turn.Other()) == 0 {
			leaps &^= rest & -rest
		}
	}
	moves = appendToward(moves, core.NewAction(core.Leap, core.King, g.king, 0), leaps)

	if queen := p.variant.homeSquare(p.turn, queenFile); leapers.Has(queen) {
		steps := bitboard.King.From(g.king) & safe & empty
		for targets := steps | leaps; targets != 0; targets = targets.Rest() {
			moves = p.appendJointMoves(moves, core.NewAction(core.Joint, core.King, g.king, targets.First()), queen)
		}
	}
	return moves
}

// appendJointMoves completes a legal first move of the king with each that the queen can make after it.
func (p *Position) appendJointMoves(moves []core.Action, king core.Action, queen core.Square) []core.Action {
	occupied := p.occupied() ^ bitboard.Of(king.From()) ^ bitboard.Of(king.To())
	// If her leaving uncovers no attack, it does not matter where she lands.
	uncovers := p.attackers(king.To(), p.turn, occupied^bitboard.Of(queen)) != 0
	for targets := queenFirstMoves(queen) &^ occupied; targets != 0; targets = targets.Rest() {
		if a := king.Then(core.Queen, queen, targets.First()); !uncovers || p.jointThreats(a) == 0 {
			moves = append(moves, a)
		}
	}
	return moves
}

func queenFirstMoves(from core.Square) bitboard.Set {
	return diagonalSteps.From(from) | diagonalLeaps.From(from)
}

func (p *Position) jointThreats(a core.Action) bitboard.Set {
	queen := a.Second()
	return p.attackers(a.To(), p.turn, p.occupied()&^bitboard.Of(a.From())&^bitboard.Of(queen.From())|bitboard.Of(queen.To()))
}

func grantLeap(_ *Position, a core.Action, next *Position) {
	if a.Promotion() != core.NoRole {
		next.rights |= bitboard.Of(a.To())
	}
}

func cannotWinMedieval(p *Position, c core.Color) bool {
	army := p.army(c)
	oneKnight := army.Single() && army&p.roles[core.Knight] != 0
	colorBound := army&^(p.roles[core.Queen]|p.roles[core.Bishop]) == 0 && army.OneColor()
	return army == 0 || p.army(c.Other()) == 0 && (oneKnight || colorBound)
}

// leapHome returns the piece that a letter of the rights field names, and its square. A file names a promoted queen.
func (v *variant) leapHome(c core.Color, letter byte) (core.Role, core.Square) {
	switch letter {
	case 'K':
		return core.King, v.homeSquare(c, kingFile)
	case 'Q':
		return core.Queen, v.homeSquare(c, queenFile)
	}
	return core.Queen, v.homeSquare(c.Other(), int(letter-'A'))
}

func readLeapRight(p *Position, c core.Color, letter byte) bitboard.Set {
	role, square := p.variant.leapHome(c, letter)
	return p.pieces(c, role) & bitboard.Of(square)
}

func appendLeapRights(p *Position, c core.Color, dst []byte) []byte {
	for _, letter := range []byte(leapLetters) {
		if p.rights&readLeapRight(p, c, letter) != 0 {
			dst = append(dst, inColor(letter, c))
		}
	}
	return dst
}

const leapLetters = "KQABCDEFGH"

func explainFirstMove(p *Position, in *core.Intent, from core.Square) core.Refusal {
	switch {
	case in.Form == core.FormCompound:
		return p.explainJoint(in, from)
	case in.Form == core.FormMove && p.isLeap(from, in.To):
		return core.First(p.explainQuietMove(from, in.To, say.LeapOccupied), p.variant.RefuseStrayPromotion(core.WithoutPromotion(p, in)))
	}
	return core.Refusal{}
}

// isLeap reports whether a move has the shape of a leap, from a square where its piece could have the right.
func (p *Position) isLeap(from, to core.Square) bool {
	atHome := slices.ContainsFunc([]byte(leapLetters), func(letter byte) bool { return readLeapRight(p, p.turn, letter).Has(from) })
	if p.roleAt(from) == core.King {
		return atHome && kingLeaps.From(from).Has(to)
	}
	return atHome && diagonalLeaps.From(from).Has(to)
}

// explainQuietMove refuses a leap, or the king's part of a joint move.
func (p *Position) explainQuietMove(from, to core.Square, noCapture say.Key) core.Refusal {
	v, role := p.variant, p.roleAt(from)
	crossed := bitboard.Between(from, to)
	switch {
	case !p.rights.Has(from):
		return core.Refuse(core.NoRight, say.NotFirstMove, v.RoleName(role), from)
	case role == core.King && crossed&p.side(p.turn.Other()) != 0:
		return core.Refuse(core.PathBlocked, say.LeapOverEnemy, v.NameAt(p, crossed.First()), crossed.First()).At(crossed.First())
	case p.occupied().Has(to):
		return v.RefuseOccupied(p, to, noCapture)
	}
	exposure := p.explainExposure(core.NewAction(core.Leap, role, from, to), bitboard.Of(from))
	if role != core.King {
		return exposure
	}
	return core.First(p.explainInCheck(say.LeapInCheck), exposure, p.explainCrossing(from, to))
}

func (p *Position) explainJoint(in *core.Intent, king core.Square) core.Refusal {
	v, queen, to := p.variant, p.variant.homeSquare(p.turn, queenFile), in.Second.To
	queens := v.Sources(p, in.Second)
	switch {
	case len(queens) == 0:
		return v.RefuseMissing(p, in.Second)
	case p.roleAt(king) != core.King || p.roleAt(queens[0]) != core.Queen:
		return core.Refuse(core.IllegalPattern, say.JointOtherPieces)
	case !bitboard.King.From(king).Has(in.To) && !p.isLeap(king, in.To):
		return v.RefusePattern(core.King)
	case !slices.ContainsFunc(queens, func(from core.Square) bool { return queenFirstMoves(from).Has(to) }):
		return v.RefusePattern(core.Queen)
	case !slices.Contains(queens, queen) || !p.rights.Has(queen) || !queenFirstMoves(queen).Has(to):
		return core.Refuse(core.NoRight, say.JointQueenHasLeft, queen)
	}
	var landing core.Refusal
	if to == in.To {
		landing = core.Refuse(core.Occupied, say.JointSameSquare, to).At(to)
	} else if p.occupied().Has(to) {
		landing = v.RefuseOccupied(p, to, say.JointOccupied)
	}
	a := core.NewAction(core.Joint, core.King, king, in.To).Then(core.Queen, queen, to)
	return core.First(p.explainQuietMove(king, in.To, say.JointOccupied), landing,
		p.explainKingAttacked(in.To, p.jointThreats(a)), p.variant.RefuseStrayPromotion(core.WithoutPromotion(p, in)))
}
