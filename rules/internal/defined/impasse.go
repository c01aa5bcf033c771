package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// What an impasse needs: pieces beside the king, and points. The first player needs one more.
const impassePieces = 10

var impassePoints = [...]int{core.White: 28, core.Black: 27}

// impasse is shogi's win by declaration, once a king has entered the enemy camp.
type impasse struct{ on bool }

func (r *impasse) Keys() []definition.Key {
	return []definition.Key{definition.One("impasseRule", definition.ReadSwitch("27"), &r.on)}
}

// Uninherited marks the rule, whose figures suit only the board and the pieces for which it was set.
func (*impasse) Uninherited() {}

func (r *impasse) install(v *variant) {
	v.doubt(r.doubt)
	if !r.on {
		return
	}
	v.offerWin(core.Impasse, (*Position).impasseLacks, func(p *Position, c core.Color) bool {
		return p.mayOwn(c, impassePieces+1, definition.AnyKind.Set())
	})
	v.tell(aboutAims, func(l *lesson) {
		l.say("The side to move may claim a win if its king is in the promotion zone and not in check, %d more of its pieces are there, "+
			"and those with its hand are worth %d points for %s or %d for %s. A rook or bishop, promoted or not, is worth five, and any other piece one.",
			impassePieces, impassePoints[core.White], v.Template.Side(core.White), impassePoints[core.Black], v.Template.Side(core.Black))
	})
}

func (r *impasse) doubt(w *review) {
	if r.on {
		w.warn("impasseRule is Arbiter's own key, and Fairy-Stockfish plays the game without it", "impasseRule")
	}
}

func (p *Position) impasseLacks() core.Refusal {
	v, us := p.variant, p.turn&1
	entered := p.side(us).And(v.def.Promotion.Region[us])
	if !entered.Meets(p.kings) {
		return core.Refuse(core.NoClaim, say.ImpasseKingOutside)
	}
	if checkers := p.Checkers(); len(checkers) > 0 {
		return core.Refuse(core.NoClaim, say.ImpasseInCheck).At(checkers...)
	}
	if entered = entered.Minus(p.kings); entered.Count() < impassePieces {
		return core.Refuse(core.NoClaim, say.ImpasseFewPieces, us, impassePieces, entered.Count())
	}
	points := 0
	for s := range entered.All {
		points += impasseWorth(v.def.KindOf(p.at(s).Role().Demote()))
	}
	for kind := range v.kinds.All {
		points += impasseWorth(kind) * int(p.hands[us][v.role(kind)])
	}
	if points < impassePoints[us] {
		return core.Refuse(core.NoClaim, say.ImpasseFewPoints, us, impassePoints[us], points)
	}
	return core.Refusal{}
}

// impasseWorth counts a dragon as what it is promoted from, even where a position gives it a letter of its own.
func impasseWorth(kind definition.Kind) int {
	switch kind.Predefined() {
	case "rook", "bishop", "bers", "dragon_horse":
		return 5
	}
	return 1
}
