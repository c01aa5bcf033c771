package chess

import (
	"fmt"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Dragonfly returns Christian Freeling's game of 1983.
func Dragonfly() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "dragonfly", "Dragonfly"
	v.Group = core.GroupDrops
	v.Aliases = []string{"Dragonfly Chess"}
	v.Summary = "Christian Freeling's chess on 7×7 squares, without queens, where captured pieces are dropped back in."
	v.promotionRule = say.PromotionFromHand
	v.Rules = []string{
		"Checkmate the enemy king to win.",
		"A captured rook, bishop or knight goes to the captor's hand. A captured pawn leaves the game.",
		"Instead of moving, a player may drop a piece from hand on any empty square, even to give mate.",
		v.promotionRule.Template() + " While that hand is empty, no pawn may go to the last rank, though it still attacks it.",
		"The king castles two squares toward a rook, under the usual conditions. A dropped rook cannot castle.",
		"Draws are as in standard chess, and a position can repeat even after a capture.",
	}
	v.Size = core.Size{Files: 7, Ranks: 7}
	v.Start = "rbbknnr/ppppppp/7/7/7/PPPPPPP/RBBKNNR[] w KQkq - 0 1"
	v.Pieces[core.Queen] = core.PieceInfo{}
	v.Pieces[core.Pawn].Pattern = say.SingleStepPawnMoves
	v.doubleSteps, v.enPassant = [2]bitboard.Set{}, false
	v.castling = &castling{kingFrom: 3, kingTo: [2]int{5, 1}, rookTo: [2]int{4, 2}}
	v.hand = core.Roles(dragonflyOfficers[:]...)
	v.promotions, v.promotable = v.hand, heldByOpponent
	v.afterMove = takePromotionFromHand
	v.cannotWin = cannotWinDragonfly
	v.validate = validateDragonfly
	return v.build()
}

var dragonflyOfficers = [...]core.Role{core.Rook, core.Bishop, core.Knight}

func heldByOpponent(p *Position) core.RoleSet {
	var held core.RoleSet
	for _, role := range dragonflyOfficers {
		if p.hands[p.turn.Other()][role] > 0 {
			held |= core.Roles(role)
		}
	}
	return held
}

func takePromotionFromHand(_ *Position, a core.Action, next *Position) {
	if role := a.Promotion(); role != core.NoRole {
		next.hands[next.turn][role]--
	}
}

// cannotWinDragonfly counts both sides' pieces, for a bare king may capture one and drop it.
func cannotWinDragonfly(p *Position, c core.Color) bool {
	material := p.material()
	return material <= 1 && p.count(core.Rook) == 0 || p.army(c) == 0 && material == p.count(core.Pawn)
}

func validateDragonfly(p *Position) error {
	const most = 4 // a promotion brings a piece back, and never makes one
	for _, role := range dragonflyOfficers {
		if count := p.count(role); count > most {
			return fmt.Errorf("the board and hands hold %d %ss, but the game has only %d", count, p.variant.RoleName(role), most)
		}
	}
	return oneKingEach(p)
}
