package defined

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// Explain implements core.Position.
func (p *Position) Explain(in *core.Intent) core.Refusal { return p.variant.Explain(p, in) }

// ExplainSpecial implements core.Explainer.
func (p *Position) ExplainSpecial(in *core.Intent) (core.Refusal, bool) {
	if w, castles := p.castlingWing(in); castles {
		return p.explainCastle(w), true
	}
	return p.explainAdded(in)
}

// ExplainFrom implements core.Explainer.
func (p *Position) ExplainFrom(in *core.Intent, from core.Square) core.Refusal {
	return p.explainFrom(in, grid.FromCore(from))
}
