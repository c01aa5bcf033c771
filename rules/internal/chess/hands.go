package chess

import (
	"fmt"
	"math"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// hand counts, by role, the pieces that a side holds. It is as short as chess's roles allow, for every move copies it.
type hand [8]uint8

// held returns both hands as the seam has them.
func (s *state) held() (hands [2]core.Hand) {
	copy(hands[core.White][:], s.hands[core.White][:])
	copy(hands[core.Black][:], s.hands[core.Black][:])
	return hands
}

// takeInHand gives the captor the piece on the victim's square, if the variant keeps it.
func (p *Position) takeInHand(victim bitboard.Set, next *state) {
	role := core.Pawn
	if p.promoted&victim == 0 {
		role = p.roleAt(victim.First())
	}
	if p.variant.hand.Has(role) {
		next.hands[p.turn][role]++
	}
}

// dropSquares returns where a role may be dropped on an empty board.
func (v *variant) dropSquares(role core.Role) bitboard.Set {
	if role == core.Pawn {
		return v.board &^ v.endRanks()
	}
	return v.board
}

func (v *variant) endRanks() bitboard.Set { return v.homeRanks[core.White] | v.homeRanks[core.Black] }

func (p *Position) listDrops(list *moveList, n uint, g guard) uint {
	held, open := &p.hands[p.turn&1], g.allowed&^p.occupied()
	if *held == (hand{}) {
		return n
	}
	for role := core.Pawn; role < core.King; role++ {
		if held[role] > 0 {
			n = list.addToward(n, core.NewAction(core.Drop, role, core.NoSquare, 0), open&p.variant.dropSquares(role))
		}
	}
	return n
}

func (p *Position) explainDrop(in *core.Intent) core.Refusal {
	v, role := p.variant, in.Mover()
	switch {
	case p.hands[p.turn][role] == 0:
		return v.RefuseNotInHand(p, role)
	case p.occupied().Has(in.To):
		return v.RefuseOccupied(p, in.To, say.DropOccupied)
	case !v.dropSquares(role).Has(in.To):
		return core.Refuse(core.SquareForbidden, say.PawnDropOnEndRank).At(in.To)
	}
	return p.explainExposure(core.NewAction(core.Drop, role, core.NoSquare, in.To), 0)
}

// count returns how many pieces of a role there are, on the board and in both hands.
func (p *Position) count(role core.Role) int {
	return p.roles[role].Count() + int(p.hands[core.White][role]) + int(p.hands[core.Black][role])
}

// material returns how many pieces there are besides kings, on the board and in both hands.
func (p *Position) material() int {
	count := (p.occupied() &^ p.roles[core.King]).Count()
	for role := core.Pawn; role <= core.King; role++ {
		count += int(p.hands[core.White][role]) + int(p.hands[core.Black][role])
	}
	return count
}

func (p *Position) validateHands() error {
	v := p.variant
	for role := core.Pawn; role <= core.King; role++ {
		if !v.hand.Has(role) && p.count(role) > p.roles[role].Count() {
			return fmt.Errorf("a hand holds a %s, which is never held in %s", v.RoleName(role), v.ID)
		}
	}
	// One hand could come to hold them all.
	if p.material() > math.MaxUint8 {
		return fmt.Errorf("the board and hands hold more than %d pieces", math.MaxUint8)
	}
	return nil
}
