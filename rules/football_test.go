package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

const (
	// White's queen stands on e6, facing Black's on e9.
	pitch = "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[]"

	whiteLineUp = "K@e1 Q@d5 R@a3 B@c4 N@f4 P@e5 "
	lineUps     = whiteLineUp + "K@d11 Q@e9 R@c9 B@b8 N@f8 P@d7 "
)

func next(turn rules.Color, phase rules.Phase, ball string, attacker rules.Color) check {
	return func(t *testing.T, g *rules.Game) {
		match := g.Status().Football
		equal(t, "turn, phase, ball and attacker", fmt.Sprint([]any{g.Turn(), match.Phase, match.Ball, match.Attacker}), fmt.Sprint([]any{turn, phase, ball, attacker}))
	}
}

func TestFootballKickOff(t *testing.T) {
	const white, black = rules.White, rules.Black
	testRules(t, "football", []rule{
		{"White places first", "", "", all(next(white, rules.PhaseSetup, "", ""), plays("@e5", "P@e5", "P@e5", next(white, rules.PhaseSetup, "", "")))},
		{"the king is placed in his box", "", "", all(plays("K@c1", "K@c1", "K@c1"), refuses("K@b1", rules.ReasonSquareForbidden, "b1"))},
		{"the others are placed outside it", "", "", all(refuses("Q@d1", rules.ReasonSquareForbidden, "d1"), says("Q@d1", "Only the goalkeeper may stand in the box."))},
		{"a team is placed in its own half", "", "", refuses("Q@d6", rules.ReasonSquareForbidden, "d6")},
		{"a piece is placed once, on an empty square", "", "Q@d5", all(refuses("Q@a2", rules.ReasonNotInHand), refuses("R@d5", rules.ReasonOccupied, "d5"))},
		{"the other side places when the first has done", "", whiteLineUp, all(next(black, rules.PhaseSetup, "", ""), refuses("--", rules.ReasonWrongPhase))},
		{"the side that placed first takes the center", "", lineUps, next(white, rules.PhaseCenter, "", white)},
		{"any piece is lifted to the center, however it moves", "", lineUps, all(movesFrom("a3", "a3d6 a3e6"), plays("d6", "e5d6", "Pd6", next(white, rules.PhaseKickoff, "d6", white)))},
		{"but not the king, and nowhere else", "", lineUps, all(refuses("Ke6", rules.ReasonIllegalPattern), refuses("Ra6", rules.ReasonIllegalPattern))},
		{"the kick-off kick is forced", "", lineUps + "Re6", all(refuses("--", rules.ReasonWrongPhase), plays("R>h6", "e6h6", "R>h6", next(white, rules.PhaseAttack, "h6", white)))},
	})
}

func TestFootballPlay(t *testing.T) {
	const (
		white, black               = rules.White, rules.Black
		attacking, defending, kick = pitch + " w attack e6 1-0", pitch + " b defend e6 1-0", pitch + " w kick e6 1-0"
	)
	testRules(t, "football", []rule{
		{"play goes move, move, kick, and each may be passed", attacking, "", plays("--", "0000", "--", next(black, rules.PhaseDefend, "e6", white),
			plays("0000", "0000", "--", next(white, rules.PhaseKick, "e6", white), plays("--", "0000", "--", stands(attacking))))},
		{"each phase has its own actions", attacking, "", all(refuses("Q>e8", rules.ReasonWrongPhase), refuses("Qxe9/e8", rules.ReasonWrongPhase), refuses("Q@e8", rules.ReasonWrongPhase))},
		{"a move is no kick", kick, "", refuses("Qe8", rules.ReasonWrongPhase)},
		{"the holder carries the ball", attacking, "Qh6", next(black, rules.PhaseDefend, "h6", white)},
		{"nothing is captured", attacking, "", refuses("e6e9", rules.ReasonOccupied, "e9")},
		{"a pawn moves one square straight ahead", attacking, "", all(movesFrom("d5", "d5d6"), refuses("d5c6", rules.ReasonIllegalPattern))},
		{"a pawn never promotes", "3k4/P7/2r1q3/1b3n2/3p4/4Q3/8/2B2N2/R7/8/4K3[] w attack e6 0-0", "", all(plays("a11", "a10a11", "Pa11"), refuses("a11=Q", rules.ReasonPromotionUnavailable))},
		{"only the king stands in the box, but others slide across", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/8/4K3/R7[] w attack e6 0-0", "",
			all(refuses("Rd1", rules.ReasonSquareForbidden, "d1"), plays("Rg1", "a1g1", "Rg1"), plays("Kd1", "e2d1", "Kd1"))},
		{"a king may roam, but not into the other box", "3k4/5K2/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/8[] w attack e6 0-0", "", refuses("Kf11", rules.ReasonSquareForbidden, "f11")},
		{"a loose ball blocks nothing", pitch + " w attack a5 0-0", "Ra7", next(black, rules.PhaseDefend, "a5", white)},
		{"with a loose ball there is no kick", pitch + " w attack a5 0-0", "-- --", next(white, rules.PhaseAttack, "a5", white)},
		{"the defender who picks up the ball kicks at once", pitch + " b defend c7 0-0", "Rc7", next(black, rules.PhaseKick, "c7", black)},

		{"a kick to an empty square leaves the ball loose", kick, "Q>h9", next(white, rules.PhaseAttack, "h9", white)},
		{"a pass goes to a team-mate", kick, "e6d5", next(white, rules.PhaseAttack, "d5", white)},
		{"an interception changes the attacker", kick, "Q>e9", next(black, rules.PhaseAttack, "e9", black)},
		{"a kick stops at the first piece", kick, "", refuses("Q>e11", rules.ReasonPathBlocked, "e9")},
		{"only the holder kicks", kick, "", refuses("R>a8", rules.ReasonNotHolder)},
		{"a knight's kick repeats its jump", pitch + " w kick f4 0-0", "", all(plays("N>h8", "f4h8", "N>h8"), refuses("N>f6", rules.ReasonIllegalPattern))},
		{"a pawn kicks any distance ahead, straight or diagonally", pitch + " w kick d5 0-0", "", movesFrom("d5", "d5a8 d5b7 d5c6 d5d6 d5d7 d5e6")},
		{"a king kicks any distance", pitch + " w kick e1 0-0", "", plays("K>e5", "e1e5", "K>e5")},
		{"a ball on the end rank crosses the box but does not stop in it", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R7/8/Q1K5[] w kick c1 0-0", "",
			all(refuses("K>e1", rules.ReasonSquareForbidden, "e1"), plays("K>g1", "c1g1", "K>g1"))},
		{"a goal scores, and the side that conceded lines up", "3k4/8/2r3q1/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "",
			plays("Q>e11", "e6e11", "Q>e11", wasKind(rules.KindGoal), stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] b setup - 2-0"))},
		{"the keeper saves", "4k3/8/2r3q1/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w kick e6 1-0", "Q>e11", next(black, rules.PhaseAttack, "e11", black)},
		{"an own goal counts", pitch + " w kick c4 1-0", "B>f1", stands("8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup - 1-1")},

		{"the tackler chooses a landing and kicks at once", defending, "", plays("Qxe6/f5", "e9e6/f5", "Qxe6/f5", next(black, rules.PhaseKick, "f5", black))},
		{"the landing is an empty square next to the holder", defending, "", all(refuses("Qxe6/d5", rules.ReasonOccupied, "d5"), refuses("Qxe6/e9", rules.ReasonIllegalPattern))},
		{"the tackler's own square counts as empty", defending, "", plays("Pxe6/d7", "d7e6/d7", "Pxe6/d7")},
		{"a pawn also tackles straight ahead", "3k4/8/2r1q3/1b3n2/4p3/4Q3/3P4/2B2N2/R7/8/4K3[] b defend e6 0-0", "",
			all(plays("e7e6/f6", "e7e6/f6", "Pxe6/f6"), refuses("Qxe6/f6", rules.ReasonPathBlocked, "e7"))},
		{"only the holder is tackled", defending, "", refuses("Rxc4/b4", rules.ReasonNotHolder)},
		{"a tackle names its landing", defending, "", all(refuses("Qxe6", rules.ReasonOccupied, "e6"), says("Qxe6", "landing"))},
		{"the keeper is tackled in his box, but nobody lands there", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R7/Q7/4K3[] b defend e1 0-0", "",
			all(plays("Qxe1/d2", "e9e1/d2", "Qxe1/d2"), refuses("Qxe1/d1", rules.ReasonSquareForbidden, "d1"))},
		{"with no landing the tackler takes the ball where it stands", "3k4/8/2r1q3/1b6/3p4/8/8/8/1n6/RBN5/QP2K3[] b defend a1 1-0", "",
			plays("Nxa1/b3", "b3a1/b3", "Nxa1/b3", next(black, rules.PhaseKick, "b3", black))},

		{"more goals win at full time", attacking, "", endsBy(rules.EventFullTime, "", rules.WhiteWins, rules.FullTime)},
		{"equal goals draw", "", "", endsBy(rules.EventFullTime, "", rules.Draw, rules.FullTime)},
		{"a player's own clock loses, whatever the score", attacking, "", endsBy(rules.EventTimeout, white, rules.BlackWins, rules.Timeout)},
		{"wasting time draws nothing", attacking, strings.Repeat("-- ", 300), all(goesOn, occurred(1), resumes(attacking), refusesEvent(rules.EventDrawClaim, rules.ReasonNoClaim))},
		{"positions and moves are read forgivingly", strings.TrimSuffix(pitch, "[]") + "_W  Attack E6 1–0\n", "", all(stands(attacking), plays("♕ H6!?", "e6h6", "Qh6"), plays("bb5", "c4b5", "Bb5"))},
	})
}

func TestFootballInvalidPositions(t *testing.T) {
	const linedUp = "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R3Q3/8/4K3[]"
	testFaults(t, "football", []fault{
		{"a missing field", pitch + " w attack e6", "score is missing"},
		{"an unknown phase", pitch + " w corner e6 0-0", `phase is "corner"`},
		{"a ball off the pitch", pitch + " w attack e12 0-0", "not on a square"},
		{"a score past the limit", pitch + " w attack e6 1000001-0", "above the limit"},
		{"a missing piece", strings.Replace(pitch, "R7", "8", 1) + " w attack e6 0-0", "White has 0 rooks"},
		{"a piece too many", strings.Replace(pitch, "[]", "[q]", 1) + " w attack e6 0-0", "Black has 2 queens"},
		{"a piece in a box", strings.Replace(pitch, "R7/8/4K3", "8/8/2R1K3", 1) + " w attack e6 0-0", "rook on c1 is in a box"},
		{"a loose ball in a box", pitch + " w attack c1 0-0", "loose in a box"},
		{"setup with nothing to place", linedUp + " w setup - 0-0", "none in hand"},
		{"setup with the other side partly placed", "8/8/8/8/8/8/8/8/8/8/4K3[QRBNPkqrbnp] b setup - 0-0", "partly placed"},
		{"a ball before the kick-off", linedUp + " w center e6 0-0", "no ball yet"},
		{"a piece outside its half before the kick-off", pitch + " w center - 0-0", "outside its half"},
		{"a king outside his box before the kick-off", strings.Replace(linedUp, "4K3", "K7", 1) + " w center - 0-0", "outside his box"},
		{"a piece in hand after setup", strings.NewReplacer("R7", "8", "[]", "[R]").Replace(pitch) + " w attack e6 0-0", "still in hand"},
		{"no ball in play", pitch + " w attack - 0-0", "the ball is on a square"},
		{"attacking while the other side holds the ball", pitch + " b attack e6 0-0", "defender does not hold"},
		{"defending while holding the ball", pitch + " w defend e6 0-0", "defender does not hold"},
		{"kicking a loose ball", pitch + " w kick h6 0-0", "holds the ball"},
		{"a kick-off outside the center", pitch + " w kickoff d5 0-0", "in the center"},
	})
}
