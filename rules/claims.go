package rules

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// weighDraws calls weigh for each draw that the game lets a player claim, with the note on what it lacks, or none if it holds.
func (g *Game) weighDraws(repetitions int, weigh func(draw Termination, lack say.Key)) {
	unless := func(holds bool, lack say.Key) say.Key {
		if holds {
			return ""
		}
		return lack
	}
	if g.referee.history.ClaimsThreefold() {
		weigh(ThreefoldRepetition, unless(repetitions >= claimableRepetitions, say.TooFewRepetitions))
	}
	if g.referee.history.ClaimsFiftyMoves() {
		weigh(FiftyMoves, unless(g.clockHasReached(claimableClock), say.TooFewQuietMoves))
	}
	for _, claim := range g.variant.def.Claims.Draws {
		weigh(Termination(claim.Termination), claim.Lacks(g.now().Position).Key)
	}
}

func (g *Game) claimableDraws(repetitions int) (draws []Termination) {
	g.weighDraws(repetitions, func(draw Termination, lack say.Key) {
		if lack == "" {
			draws = append(draws, draw)
		}
	})
	return draws
}

func (g *Game) claimableWins() (wins []Termination) {
	for _, claim := range g.variant.def.Claims.Wins {
		if !claim.Lacks(g.now().Position).Refused() {
			wins = append(wins, Termination(claim.Termination))
		}
	}
	return wins
}

// claimDraw returns the first draw that holds, or else what each one lacks.
func (g *Game) claimDraw() (core.Ending, core.Refusal) {
	repetitions := g.repetitions()
	if draws := g.claimableDraws(repetitions); len(draws) > 0 {
		ending := core.Drawn(string(draws[0]))
		if draws[0] == ThreefoldRepetition || draws[0] == FiftyMoves {
			ending = g.breakTie(ending)
		}
		return ending, core.Refusal{}
	}
	refusal, offered := core.Refuse(core.NoClaim, say.NoClaim), false
	g.weighDraws(repetitions, func(_ Termination, lack say.Key) { refusal, offered = refusal.Noting(lack), true })
	if history := g.referee.history; !offered && history.MoveLimit+history.Repetitions > 0 {
		refusal = refusal.Noting(say.DrawsNeedNoClaim)
	}
	return core.Ending{}, refusal
}

// claimWin returns the first win that holds for a side, or else what the game's first one lacks.
func (g *Game) claimWin(claimant core.Color) (core.Ending, core.Refusal) {
	claims, p := &g.variant.def.Claims, g.now().Position
	switch {
	case len(claims.Wins) == 0:
		return core.Ending{}, core.Refuse(core.NoClaim, say.NoWinClaims)
	case claimant != p.Turn():
		return core.Ending{}, core.Refuse(core.NoClaim, say.WinClaimOutOfTurn, p.Turn())
	}
	if win := claims.Win(p); win.Over() {
		return win, core.Refusal{}
	}
	return core.Ending{}, claims.Wins[0].Lacks(p)
}
