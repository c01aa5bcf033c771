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
	blackLineUp = "K@d11 Q@e9 R@c9 B@b8 N@f8 P@d7 "
	lineUps     = whiteLineUp + blackLineUp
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
		{"in its own half and box", "", whiteLineUp, All(Plays("K@f11", "K@f11", "K@f11", WasKind(rules.KindDrop)), Refuses("K@f1", rules.ReasonSquareForbidden, "f1"), Refuses("Q@a6", rules.ReasonSquareForbidden, "a6"))},
		{"nothing moves before the teams are placed", "", "Q@d5", Refuses("Qd4", rules.ReasonWrongPhase)},
		{"the side that placed first takes the center", "", lineUps, next(white, rules.PhaseCenter, "", white)},
		{"any piece is lifted to the center, however it moves", "", lineUps, All(MovesFrom("a3", "a3d6 a3e6"), Plays("d6", "e5d6", "Pd6", next(white, rules.PhaseKickoff, "d6", white)))},
		{"but not the king, and nowhere else", "", lineUps, All(Refuses("Ke6", rules.ReasonIllegalPattern), Refuses("Ra6", rules.ReasonIllegalPattern))},
		{"the lift is forced, and promotes nothing", "", lineUps, All(Refuses("--", rules.ReasonWrongPhase), Refuses("e6=Q", rules.ReasonPromotionUnavailable))},
		{"the kick-off kick is forced", "", lineUps + "Re6", All(Refuses("--", rules.ReasonWrongPhase), Plays("R>h6", "e6h6", "R>h6", next(white, rules.PhaseAttack, "h6", white)))},
		{"it may be intercepted", "", lineUps + "Re6 R>e9", next(black, rules.PhaseAttack, "e9", black)},
		{"Black kicks off after conceding", "8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] b setup - 1-0", blackLineUp + whiteLineUp, next(black, rules.PhaseCenter, "", black)},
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
		{"pieces move as in chess", attacking, "", All(MovesFrom("e1", "e1d1 e1d2 e1e2 e1f1 e1f2"), MovesFrom("f4", "f4d3 f4e2 f4g2 f4g6 f4h3 f4h5"), Refuses("Be6", rules.ReasonPathBlocked, "d5"))},
		{"there is no check", "3k4/8/2r5/1b3n2/3p4/4Q3/3P4/2B2N2/R7/4q3/4K3[] w attack e6 0-0", "", All(CheckedFrom(), Plays("Kd2", "e1d2", "Kd2"), Plays("Qe10", "e6e10", "Qe10"))},
		{"there is no castling", attacking, "", Refuses("O-O", rules.ReasonIllegalPattern)},
		{"a move names a piece that is there", attacking, "", Refuses("a1a2", rules.ReasonNoPiece)},
		{"a pawn moves one square straight ahead", attacking, "", All(MovesFrom("d5", "d5d6"), Refuses("d5c6", rules.ReasonIllegalPattern))},
		{"Black's goes the other way", defending, "", All(Plays("d6", "d7d6", "Pd6"), Refuses("d8", rules.ReasonIllegalPattern))},
		{"a pawn never promotes", "3k4/P7/2r1q3/1b3n2/3p4/4Q3/8/2B2N2/R7/8/4K3[] w attack e6 0-0", "", All(Plays("a11", "a10a11", "Pa11"), Refuses("a11=Q", rules.ReasonPromotionUnavailable))},
		{"only the king stands in the box, but others slide across", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/8/4K3/R7[] w attack e6 0-0", "",
			All(Refuses("Rd1", rules.ReasonSquareForbidden, "d1"), Plays("Rg1", "a1g1", "Rg1"), Plays("Kd1", "e2d1", "Kd1"))},
		{"a king may roam, but not into the other box", "3k4/5K2/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/8[] w attack e6 0-0", "", Refuses("Kf11", rules.ReasonSquareForbidden, "f11")},
		{"a loose ball blocks nothing", pitch + " w attack a5 0-0", "Ra7", next(black, rules.PhaseDefend, "a5", white)},
		{"with a loose ball there is no kick", pitch + " w attack a5 0-0", "-- --", next(white, rules.PhaseAttack, "a5", white)},
		{"the attacker who picks up the ball kicks after the defender", pitch + " w attack a5 0-0", "Ra5", All(next(black, rules.PhaseDefend, "a5", white), Plays("--", "0000", "--", next(white, rules.PhaseKick, "a5", white)))},
		{"the defender who picks up the ball kicks at once", pitch + " b defend c7 0-0", "Rc7", next(black, rules.PhaseKick, "c7", black)},

		{"a kick to an empty square leaves the ball loose", kick, "Q>h9", next(white, rules.PhaseAttack, "h9", white)},
		{"a pass goes to a team-mate", kick, "e6d5", next(white, rules.PhaseAttack, "d5", white)},
		{"an interception changes the attacker", kick, "Q>e9", next(black, rules.PhaseAttack, "e9", black)},
		{"a kick stops at the first piece", kick, "", Refuses("Q>e11", rules.ReasonPathBlocked, "e9")},
		{"only the holder kicks", kick, "", Refuses("R>a8", rules.ReasonNotHolder)},
		{"a rook kicks straight, as far as the edge", pitch + " w kick a3 0-0", "", All(Plays("R>a11", "a3a11", "R>a11", WasKind(rules.KindKick)), Refuses("R>b2", rules.ReasonIllegalPattern))},
		{"a bishop kicks diagonally", pitch + " w kick c4 0-0", "", MovesFrom("c4", "c4a2 c4a6 c4b3 c4b5 c4d3 c4d5 c4e2 c4f1")},
		{"a knight's kick repeats its jump", pitch + " w kick f4 0-0", "", All(Plays("N>h8", "f4h8", "N>h8"), Refuses("N>f6", rules.ReasonIllegalPattern))},
		{"and stops at the first piece that it lands on", pitch + " w kick f4 0-0", "", Refuses("N>d8", rules.ReasonPathBlocked, "e6")},
		{"a pawn kicks any distance ahead, straight or diagonally", pitch + " w kick d5 0-0", "", MovesFrom("d5", "d5a8 d5b7 d5c6 d5d6 d5d7 d5e6")},
		{"a king kicks any distance", pitch + " w kick e1 0-0", "", Plays("K>e5", "e1e5", "K>e5")},
		{"a ball on the end rank crosses the box but does not stop in it", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R7/8/Q1K5[] w kick c1 0-0", "",
			All(Refuses("K>e1", rules.ReasonSquareForbidden, "e1"), Plays("K>g1", "c1g1", "K>g1"))},
		{"a goal scores, and the side that conceded lines up", "3k4/8/2r3q1/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "",
			Plays("Q>e11", "e6e11", "Q>e11", WasKind(rules.KindGoal), Stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] b setup - 2-0"))},
		{"the keeper saves", "4k3/8/2r3q1/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "Q>e11", next(black, rules.PhaseAttack, "e11", black)},
		{"a ball that enters at any angle is a goal", "3k4/8/2r1q3/1b3n2/3pN3/4Q3/3P4/2B5/R7/8/4K3[] w kick e7 0-0", "", Plays("N>c11", "e7c11", "N>c11", WasKind(rules.KindGoal))},
		{"the score stops at its limit", pitch + " w kick c4 0-1000000", "B>f1", Stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup - 0-1000000")},
		{"an own goal counts", pitch + " w kick c4 1-0", "B>f1", Stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup - 1-1")},

		{"the tackler chooses a landing and kicks at once", defending, "", Plays("Qxe6/f5", "e9e6/f5", "Qxe6/f5", next(black, rules.PhaseKick, "f5", black))},
		{"the holder stays", defending, "Qxe6/f5", All(WasKind(rules.KindTackle), Stands("3k4/8/2r5/1b3n2/3p4/4Q3/3P1q2/2B2N2/R7/8/4K3[] b kick f5 1-0"))},
		{"a piece tackles only where it could capture", defending, "", All(Plays("Nxe6/f5", "f8e6/f5", "Nxe6/f5"), Refuses("Rxe6/f5", rules.ReasonIllegalPattern), Refuses("Kxe6/f5", rules.ReasonIllegalPattern))},
		{"the landing is an empty square next to the holder", defending, "", All(Refuses("Qxe6/d5", rules.ReasonOccupied, "d5"), Refuses("Qxe6/e9", rules.ReasonIllegalPattern))},
		{"the tackler's own square counts as empty", defending, "", Plays("Pxe6/d7", "d7e6/d7", "Pxe6/d7")},
		{"a pawn also tackles straight ahead", "3k4/8/2r1q3/1b3n2/4p3/4Q3/3P4/2B2N2/R7/8/4K3[] b defend e6 0-0", "",
			All(Plays("e7e6/f6", "e7e6/f6", "Pxe6/f6"), Refuses("Qxe6/f6", rules.ReasonPathBlocked, "e7"))},
		{"but not backward", "3k4/8/2r1q3/1b3n2/8/4Q3/3Pp3/2B2N2/R7/8/4K3[] b defend e6 0-0", "", Refuses("Pxe6/f6", rules.ReasonIllegalPattern)},
		{"only the holder is tackled", defending, "", Refuses("Rxc4/b4", rules.ReasonNotHolder)},
		{"a loose ball is not", pitch + " b defend c7 0-0", "", Refuses("Rxc7/c6", rules.ReasonNotHolder)},
		{"a tackle names its landing", defending, "", All(Refuses("Qxe6", rules.ReasonOccupied, "e6"), Says("Qxe6", "landing"))},
		{"the keeper is tackled in his box, but nobody lands there", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R7/Q7/4K3[] b defend e1 0-0", "",
			All(Plays("Qxe1/d2", "e9e1/d2", "Qxe1/d2"), Refuses("Qxe1/d1", rules.ReasonSquareForbidden, "d1"))},
		{"with no landing the tackler takes the ball where it stands", "3k4/8/2r1q3/1b6/3p4/8/8/8/1n6/RBN5/QP2K3[] b defend a1 1-0", "",
			Plays("Nxa1/b3", "b3a1/b3", "Nxa1/b3", next(black, rules.PhaseKick, "b3", black))},

		{"more goals win at full time", attacking, "", EndsBy(rules.EventFullTime, "", rules.WhiteWins, rules.FullTime)},
		{"equal goals draw", "", "", EndsBy(rules.EventFullTime, "", rules.Draw, rules.FullTime)},
		{"a player's own clock loses, whatever the score", attacking, "", EndsBy(rules.EventTimeout, white, rules.BlackWins, rules.Timeout)},
		{"so does resigning", attacking, "", EndsBy(rules.EventResignation, white, rules.BlackWins, rules.Resignation)},
		{"agreement draws, whatever the score", attacking, "", EndsBy(rules.EventAgreement, "", rules.Draw, rules.Agreement)},
		{"wasting time draws nothing", attacking, strings.Repeat("-- ", 300), All(GoesOn, Occurred(1), Resumes(attacking), RefusesEvent(rules.EventDrawClaim, rules.ReasonNoClaim))},
		{"positions and moves are read forgivingly", strings.TrimSuffix(pitch, "[]") + "_W  Attack E6 1–0\n", "", All(Stands(attacking), Plays("♕ H6!?", "e6h6", "Qh6"), Plays("bb5", "c4b5", "Bb5"))},
	})
}
