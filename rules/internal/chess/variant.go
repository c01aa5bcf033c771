// Package chess is one bitboard engine for every game on 8×8 squares or fewer.
//
// A variant starts from orthodox and changes what differs: data where that is
// enough, hooks where it is not. Nothing here asks for a variant by name.
package chess

import (
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// variant holds all that can differ between the games of this engine.
type variant struct {
	core.Variant

	jumpers       []jumper        // roles that do not move as in chess
	doubleSteps   [2]bitboard.Set // where each side's pawns may step two squares from
	enPassant     bool
	promotions    core.RoleSet
	promotionRule say.Key      // a sentence for refusals, where the choice is not obvious
	castling      *castling    // nil in a game without it
	shuffledAs    string       // the variant to suggest for castling rights that hold only on a shuffled rank
	hand          core.RoleSet // roles that go to the captor's hand
	demotes       bool         // a promoted piece is marked, and is a pawn again when captured
	unguarded     bool         // the generator lets a king stand attacked
	stalemateWins bool
	endless       bool // the halfmove clock draws nothing

	// The hooks that judge. Those not set by orthodox may be nil.

	// ending returns the variant's own ending.
	ending func(p *Position) core.Ending
	// cannotWin reports whether a side lacks the material to win.
	cannotWin func(p *Position, c core.Color) bool
	// shelter returns the squares on which a side's king is never in check. Only an unguarded game has it.
	shelter func(p *Position, c core.Color) bitboard.Set

	// The hooks that change the moves.

	// promotable narrows the promotions in one position.
	promotable func(p *Position) core.RoleSet
	// forbids takes single moves out of the list, and amend changes it as a whole.
	forbids func(p *Position, a core.Action) bool
	amend   func(p *Position, moves []core.Action) []core.Action
	// afterMove finishes next, in which the pieces have moved as in chess.
	afterMove func(p *Position, a core.Action, next *Position)
	// explainRemoved refuses a move that forbids or amend takes out.
	explainRemoved func(p *Position, a core.Action) core.Refusal
	// explainAdded refuses a failed attempt at a kind of move that amend adds.
	explainAdded func(p *Position, in *core.Intent, from core.Square) core.Refusal

	// The hooks that read and write positions.

	// readOwnFields takes the variant's own fields, and returns the rest as a FEN has them.
	readOwnFields func(p *Position, fields []string) ([]string, error)
	// appendOwnFields writes what stands between en passant and the counters.
	appendOwnFields func(p *Position, dst []byte) []byte
	// readRight returns the square that a letter of the rights field gives a right: none if its piece is not there.
	readRight    func(p *Position, c core.Color, letter byte) bitboard.Set
	appendRights func(p *Position, c core.Color, dst []byte) []byte
	// validate refuses material that the game does not allow.
	validate func(p *Position) error

	// Derived by build.
	board       bitboard.Set
	homeRanks   [2]bitboard.Set
	forfeits    [2][8]bitboard.Set // by side and role, the rights that a move loses besides its own piece's
	courts      [64]court          // by the king's square
	altersMoves bool               // it has drops, forbids or amend
	altersPlay  bool               // it has hands, afterMove or no draw clock
	start       state

	// aims is set if the pieces move as in chess, and these are all the ways to win besides mate.
	aims *Aims
}

// A jumper is a role that lands on fixed squares, over anything.
type jumper struct {
	role    core.Role
	targets *bitboard.Table
}

// build derives what follows from a variant's data, and returns its public face.
func (v *variant) build() *core.Variant {
	for square := range v.Squares {
		v.board |= bitboard.Of(square)
	}
	v.homeRanks = [2]bitboard.Set{bitboard.Rank(0), bitboard.Rank(v.Ranks - 1)}
	if v.castling != nil {
		v.forfeits[core.White][core.King], v.forfeits[core.Black][core.King] = v.homeRanks[core.White], v.homeRanks[core.Black]
	}
	for king := range v.Squares {
		v.courts[king] = v.courtOf(king)
	}
	v.altersMoves = v.hand != 0 || v.forbids != nil || v.amend != nil
	v.altersPlay = v.hand != 0 || v.afterMove != nil || v.endless
	v.HasHands = v.hand != 0
	v.CastlesOntoRook = v.castling != nil && v.castling.shuffled
	v.NewPositions = core.Slab(Position{variant: v})

	start := Position{variant: v}
	if warnings, err := start.Parse(v.Start); err != nil || len(warnings) > 0 {
		panic(fmt.Sprintf("the start position of %s: %v %v", v.ID, err, warnings))
	}
	v.start = start.state
	return &v.Variant
}

// homeSquare returns the square of a file on a side's first rank.
func (v *variant) homeSquare(c core.Color, file int) core.Square {
	return core.SquareAt(file, int(c)*(v.Ranks-1))
}

// fromHome returns the nth rank as a side sees it, counted from 0.
func (v *variant) fromHome(c core.Color, n int) bitboard.Set {
	if c == core.Black {
		n = v.Ranks - 1 - n
	}
	return bitboard.Rank(n)
}
