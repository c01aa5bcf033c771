package core

import "github.com/arbiter/arbiter/rules/internal/say"

// An Explainer is a position that can find fault with a move, once it is told which move is meant.
type Explainer interface {
	Position
	// ExplainSpecial reports whether an intent asks for a move with rules of its own, such as castling or a drop, and judges it if so.
	ExplainSpecial(in *Intent) (Refusal, bool)
	// ExplainFrom tries the reasons in order for the piece on one square.
	ExplainFrom(in *Intent, from Square) Refusal
}

// Explain is Position.Explain for the games that are played like chess. Of the pieces that could be meant, it speaks of the one that gets furthest.
func (v *Variant) Explain(p Explainer, in *Intent) Refusal {
	if refusal, special := p.ExplainSpecial(in); refusal.Refused() {
		return refusal
	} else if special {
		// The move is in order, but for the piece written after it.
		return v.RefuseStrayPromotion(WithoutPromotion(p, in))
	}
	if in.Form == FormPass || in.Form == FormDrop || in.Form != FormMove && !v.Dialect.PieceBeforeForm {
		return RefuseForm(in.Form)
	}
	leg := v.FirstLeg(in)
	furthest, sources := v.RefuseMissing(p, leg), v.Sources(p, leg)
	for _, from := range sources {
		furthest = Furthest(furthest, p.ExplainFrom(in, from))
	}
	if furthest.Reason != IllegalPattern || len(sources) < 2 || in.Form != FormMove {
		return furthest
	}
	none := Refuse(IllegalPattern, say.NoneCanReach, v.RoleName(leg.Mover()), in.To)
	if v.Dialect.NotesPattern {
		return none.Noting(furthest.Key)
	}
	return none
}

// RefuseForm refuses a pass, a drop, a kick or a compound move in a game that has none.
func RefuseForm(form Form) Refusal {
	return Refuse(IllegalPattern, [...]say.Key{FormPass: say.NoPassing, FormDrop: say.NoDrops, FormKick: say.NoKicks, FormCompound: say.NoCompound}[form])
}

// WithoutPromotion returns the legal moves that an intent would fit if it asked for no promotion.
func WithoutPromotion(p Position, in *Intent) []Action {
	plain := *in
	plain.Promotion = NoRole
	return p.Matches(&plain, nil)
}

// RefuseStrayPromotion refuses a move for the promotion written after it. The candidates are the move without one.
func (v *Variant) RefuseStrayPromotion(candidates []Action) Refusal {
	if v.Dialect.OnlyPawnsPromote {
		return Refuse(PromotionUnavailable, say.StrayPromotion).Offering(candidates)
	}
	return Refuse(PromotionUnavailable, say.NotPromoted, v.RoleName(candidates[0].Role())).Offering(candidates)
}
