package defined

import "github.com/arbiter/arbiter/rules/internal/core"

// offerDraw installs a draw that either player may claim where lacks refuses nothing. Its sentences have no arguments.
func (v *variant) offerDraw(termination string, lacks func(p *Position) core.Refusal) {
	v.Claims.Draws = append(v.Claims.Draws, newClaim(termination, lacks))
}

// offerWin installs a win that the side to move may claim where lacks refuses nothing.
func (v *variant) offerWin(termination string, lacks func(p *Position) core.Refusal, h hope) {
	v.Claims.Wins = append(v.Claims.Wins, newClaim(termination, lacks))
	v.mayWin(h)
}

func newClaim(termination string, lacks func(p *Position) core.Refusal) core.Claim {
	return core.Claim{Termination: termination, Lacks: func(p core.Position) core.Refusal { return lacks(p.(*Position)) }}
}
