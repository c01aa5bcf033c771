package football_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const (
	// White's queen stands on e6, facing Black's on e9.
	pitch = "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[]"

	whiteLineUp = "K@e1 Q@d5 R@a3 B@c4 N@f4 P@e5 "
	lineUps     = whiteLineUp + "K@d11 Q@e9 R@c9 B@b8 N@f8 P@d7 "
)

func next(turn rules.Color, phase rules.Phase, ball string, attacker rules.Color) Check {
	return func(t *testing.T, g *rules.Game) {
		match := g.Status().Football
		Equal(t, "turn, phase, ball and attacker", fmt.Sprint([]any{g.Turn(), match.Phase, match.Ball, match.Attacker}), fmt.Sprint([]any{turn, phase, ball, attacker}))
	}
}

func TestKickOff(t *testing.T) {
	const white, black = rules.White, rules.Black
	RunRules(t, "football", []Rule{
		{"White places first", "", "", All(next(white, rules.PhaseSetup, "", ""), Plays("@e5", "P@e5", "P@e5", next(white, rules.PhaseSetup, "", "")))},
		{"the king is placed in his box", "", "", All(Plays("K@c1", "K@c1", "K@c1"), Refuses("K@b1", rules.ReasonSquareForbidden, "b1"))},
		{"the others are placed outside it", "", "", All(Refuses("Q@d1", rules.ReasonSquareForbidden, "d1"), Says("Q@d1", "Only the goalkeeper may stand in the box."))},
		{"a team is placed in its own half", "", "", Refuses("Q@d6", rules.ReasonSquareForbidden, "d6")},
		{"a piece is placed once, on an empty square", "", "Q@d5", All(Refuses("Q@a2", rules.ReasonNotInHand), Refuses("R@d5", rules.ReasonOccupied, "d5"))},
		{"the other side places when the first has done", "", whiteLineUp, All(next(black, rules.PhaseSetup, "", ""), Refuses("--", rules.ReasonWrongPhase))},
		{"the side that placed first takes the center", "", lineUps, next(white, rules.PhaseCenter, "", white)},
		{"any piece is lifted to the center, however it moves", "", lineUps, All(MovesFrom("a3", "a3d6 a3e6"), Plays("d6", "e5d6", "Pd6", next(white, rules.PhaseKickoff, "d6", white)))},
		{"but not the king, and nowhere else", "", lineUps, All(Refuses("Ke6", rules.ReasonIllegalPattern), Refuses("Ra6", rules.ReasonIllegalPattern))},
		{"the kick-off kick is forced", "", lineUps + "Re6", All(Refuses("--", rules.ReasonWrongPhase), Plays("R>h6", "e6h6", "R>h6", next(white, rules.PhaseAttack, "h6", white)))},
	})
}

func TestPlay(t *testing.T) {
	const (
		white, black               = rules.White, rules.Black
		attacking, defending, kick = pitch + " w attack e6 1-0", pitch + " b defend e6 1-0", pitch + " w kick e6 1-0"
	)
	RunRules(t, "football", []Rule{
		{"play goes move, move, kick, and each may be passed", attacking, "", Plays("--", "0000", "--", next(black, rules.PhaseDefend, "e6", white),
			Plays("0000", "0000", "--", next(white, rules.PhaseKick, "e6", white), Plays("--", "0000", "--", Stands(attacking))))},
		{"each phase has its own actions", attacking, "", All(Refuses("Q>e8", rules.ReasonWrongPhase), Refuses("Qxe9/e8", rules.ReasonWrongPhase), Refuses("Q@e8", rules.ReasonWrongPhase))},
		{"a move is no kick", kick, "", Refuses("Qe8", rules.ReasonWrongPhase)},
		{"the holder carries the ball", attacking, "Qh6", next(black, rules.PhaseDefend, "h6", white)},
		{"nothing is captured", attacking, "", Refuses("e6e9", rules.ReasonOccupied, "e9")},
		{"a pawn moves one square straight ahead", attacking, "", All(MovesFrom("d5", "d5d6"), Refuses("d5c6", rules.ReasonIllegalPattern))},
		{"a pawn never promotes", "3k4/P7/2r1q3/1b3n2/3p4/4Q3/8/2B2N2/R7/8/4K3[] w attack e6 0-0", "", All(Plays("a11", "a10a11", "Pa11"), Refuses("a11=Q", rules.ReasonPromotionUnavailable))},
		{"only the king stands in the box, but others slide across", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/8/4K3/R7[] w attack e6 0-0", "",
			All(Refuses("Rd1", rules.ReasonSquareForbidden, "d1"), Plays("Rg1", "a1g1", "Rg1"), Plays("Kd1", "e2d1", "Kd1"))},
		{"a king may roam, but not into the other box", "3k4/5K2/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/8[] w attack e6 0-0", "", Refuses("Kf11", rules.ReasonSquareForbidden, "f11")},
		{"a loose ball blocks nothing", pitch + " w attack a5 0-0", "Ra7", next(black, rules.PhaseDefend, "a5", white)},
		{"with a loose ball there is no kick", pitch + " w attack a5 0-0", "-- --", next(white, rules.PhaseAttack, "a5", white)},
		{"the defender who picks up the ball kicks at once", pitch + " b defend c7 0-0", "Rc7", next(black, rules.PhaseKick, "c7", black)},

		{"a kick to an empty square leaves the ball loose", kick, "Q>h9", next(white, rules.PhaseAttack, "h9", white)},
		{"a pass goes to a team-mate", kick, "e6d5", next(white, rules.PhaseAttack, "d5", white)},
		{"an interception changes the attacker", kick, "Q>e9", next(black, rules.PhaseAttack, "e9", black)},
		{"a kick stops at the first piece", kick, "", Refuses("Q>e11", rules.ReasonPathBlocked, "e9")},
		{"only the holder kicks", kick, "", Refuses("R>a8", rules.ReasonNotHolder)},
		{"a knight's kick repeats its jump", pitch + " w kick f4 0-0", "", All(Plays("N>h8", "f4h8", "N>h8"), Refuses("N>f6", rules.ReasonIllegalPattern))},
		{"a pawn kicks any distance ahead, straight or diagonally", pitch + " w kick d5 0-0", "", MovesFrom("d5", "d5a8 d5b7 d5c6 d5d6 d5d7 d5e6")},
		{"a king kicks any distance", pitch + " w kick e1 0-0", "", Plays("K>e5", "e1e5", "K>e5")},
		{"a ball on the end rank crosses the box but does not stop in it", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R7/8/Q1K5[] w kick c1 0-0", "",
			All(Refuses("K>e1", rules.ReasonSquareForbidden, "e1"), Plays("K>g1", "c1g1", "K>g1"))},
		{"a goal scores, and the side that conceded lines up", "3k4/8/2r3q1/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "",
			Plays("Q>e11", "e6e11", "Q>e11", WasKind(rules.KindGoal), Stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] b setup - 2-0"))},
		{"the keeper saves", "4k3/8/2r3q1/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "Q>e11", next(black, rules.PhaseAttack, "e11", black)},
		{"an own goal counts", pitch + " w kick c4 1-0", "B>f1", Stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup - 1-1")},

		{"the tackler chooses a landing and kicks at once", defending, "", Plays("Qxe6/f5", "e9e6/f5", "Qxe6/f5", next(black, rules.PhaseKick, "f5", black))},
		{"the landing is an empty square next to the holder", defending, "", All(Refuses("Qxe6/d5", rules.ReasonOccupied, "d5"), Refuses("Qxe6/e9", rules.ReasonIllegalPattern))},
		{"the tackler's own square counts as empty", defending, "", Plays("Pxe6/d7", "d7e6/d7", "Pxe6/d7")},
		{"a pawn also tackles straight ahead", "3k4/8/2r1q3/1b3n2/4p3/4Q3/3P4/2B2N2/R7/8/4K3[] b defend e6 0-0", "",
			All(Plays("e7e6/f6", "e7e6/f6", "Pxe6/f6"), Refuses("Qxe6/f6", rules.ReasonPathBlocked, "e7"))},
		{"only the holder is tackled", defending, "", Refuses("Rxc4/b4", rules.ReasonNotHolder)},
		{"a tackle names its landing", defending, "", All(Refuses("Qxe6", rules.ReasonOccupied, "e6"), Says("Qxe6", "landing"))},
		{"the keeper is tackled in his box, but nobody lands there", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R7/Q7/4K3[] b defend e1 0-0", "",
			All(Plays("Qxe1/d2", "e9e1/d2", "Qxe1/d2"), Refuses("Qxe1/d1", rules.ReasonSquareForbidden, "d1"))},
		{"with no landing the tackler takes the ball where it stands", "3k4/8/2r1q3/1b6/3p4/8/8/8/1n6/RBN5/QP2K3[] b defend a1 1-0", "",
			Plays("Nxa1/b3", "b3a1/b3", "Nxa1/b3", next(black, rules.PhaseKick, "b3", black))},

		{"more goals win at full time", attacking, "", EndsBy(rules.EventFullTime, "", rules.WhiteWins, rules.FullTime)},
		{"equal goals draw", "", "", EndsBy(rules.EventFullTime, "", rules.Draw, rules.FullTime)},
		{"a player's own clock loses, whatever the score", attacking, "", EndsBy(rules.EventTimeout, white, rules.BlackWins, rules.Timeout)},
		{"wasting time draws nothing", attacking, strings.Repeat("-- ", 300), All(GoesOn, Occurred(1), Resumes(attacking), RefusesEvent(rules.EventDrawClaim, rules.ReasonNoClaim))},
		{"positions and moves are read forgivingly", strings.TrimSuffix(pitch, "[]") + "_W  Attack E6 1–0\n", "", All(Stands(attacking), Plays("♕ H6!?", "e6h6", "Qh6"), Plays("bb5", "c4b5", "Bb5"))},
	})
}
