package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

const janggiStart = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1"

func TestJanggisPieces(t *testing.T) {
	testRules(t, "janggi", []rule{
		{"cannon hops to move", "3k5/9/9/9/9/9/9/P8/C8/5K3 w", "", movesFrom("a2", "a2a10 a2a4 a2a5 a2a6 a2a7 a2a8 a2a9")},
		{"cannon needs a screen", "", "", refuses("b3b4", rules.ReasonIllegalPattern)},
		{"cannon may not hop over a cannon", "", "", all(refuses("b3b9", rules.ReasonPathBlocked, "b8"), says("b3b9", "may not hop over another"))},
		{"cannon may not capture a cannon", "3k5/c8/9/9/9/9/9/P8/C8/5K3 w", "", all(refuses("a2a9", rules.ReasonOccupied, "a9"), plays("a2a8", "a2a8", "Ca8"))},
		{"cannon gives no check over a cannon", "3k5/5c3/9/9/5C3/9/9/9/9/5K3 w", "", checkedFrom()},
		{"cannon parries by taking the screen", "3k5/5c3/9/9/CP3p3/9/9/9/9/5K3 w", "", all(checkedFrom("f9"), plays("Cxf6", "a6f6", "Cxf6"))},
		{"chariot that takes a cannon becomes a screen", "3k5/5c3/9/9/R4c3/9/9/9/9/5K3 w", "", refuses("Rxf6", rules.ReasonKingInCheck, "f9")},
		{"elephant is blocked on its first square", "3k5/9/9/9/9/9/9/9/P8/B4K3 w", "", all(refuses("a1c4", rules.ReasonPathBlocked, "a2"), movesFrom("a1", "a1d3"))},
		{"elephant is blocked on its second square", "3k5/9/9/9/9/9/9/1P7/9/B4K3 w", "", all(refuses("a1c4", rules.ReasonPathBlocked, "b3"), plays("Ed3", "a1d3", "Bd3"))},
		{"elephant pins on its way", "3k5/9/9/9/9/9/7b1/9/6R2/5K3 w", "", all(refuses("g2a2", rules.ReasonKingInCheck, "h4"), movesFrom("g2", ""))},
		{"general takes the diagonals", "3k5/9/9/9/9/9/9/9/9/5K3 w", "", movesFrom("f1", "f1e1 f1e2 f1f1 f1f2")},
		{"no diagonal leaves the side of a palace", "3k5/9/9/9/9/9/9/9/5K3/9 w", "", refuses("f2e3", rules.ReasonIllegalPattern)},
		{"chariot stops where the diagonal ends", "5k3/9/9/9/9/9/9/9/9/3RK4 w", "", all(refuses("d1g4", rules.ReasonIllegalPattern), plays("d1f3", "d1f3", "Rf3+"))},
		{"chariot pins along a diagonal", "5k3/9/9/9/9/9/9/5r3/4R4/3K5 w", "", movesFrom("e2", "e2f3")},
		{"cannon checks along a diagonal", "4k4/9/9/9/9/9/9/5c3/4A4/3K5 w", "", checkedFrom("f3")},
		{"soldier takes a diagonal only forward", "9/4P4/4k4/9/9/9/9/9/9/3K5 w", "", movesFrom("e9", "e9d10 e9d9 e9e10 e9f10 e9f9")},
	})
}

func TestJanggisEndings(t *testing.T) {
	const facing, checked = "4k4/9/9/9/9/R8/9/9/9/4K4 w - - 0 1", "4k4/9/9/9/9/R8/9/9/9/4K3r w - - 0 1"
	passes := func(text string) check { return plays(text, "e2e2", "Ke2", wasKind(rules.KindPass)) }
	const shuffle = "a1a2 a10a9 a2a1 a9a10 "
	testRules(t, "janggi", []rule{
		{"pass is the general's move to its square", "", "", passes("e2e2")},
		{"pass is a word", "", "", passes(" Pass ")},
		{"pass is the null move", "", "", passes("--")},
		{"no other piece passes", "", "", refuses("a1a1", rules.ReasonIllegalPattern)},
		{"no pass in check", "3k5/9/9/9/9/9/9/9/9/4K3r w", "", all(refuses("pass", rules.ReasonKingInCheck, "i1"), says("Ke1", "may not pass"))},
		{"two passes go to Black on even material", "", "pass pass", ends(rules.BlackWins, rules.DoublePass)},
		{"a soldier outweighs Black's start", "3k5/9/9/9/9/P8/9/9/9/4K4 w", "pass pass", ends(rules.WhiteWins, rules.DoublePass)},
		{"one point does not", "3k5/9/9/p8/9/9/9/9/9/4KA3 w", "pass pass", ends(rules.BlackWins, rules.DoublePass)},
		{"a move parts two passes", "", "pass a10a9 pass", ends(rules.Ongoing, "")},
		{"resume keeps a pass", "", "pass", resumes(janggiStart, "e2e2")},
		{"position repeats whether or not a pass led to it", "", "a1a2 pass a2a1 pass", occurred(2)},
		{"bikjang must be ended", facing, "", all(refuses("Ra6", rules.ReasonKingInCheck, "e10"), refuses("Ke2", rules.ReasonKingInCheck, "e10"), movesFrom("a5", "a5e5"))},
		{"pass accepts bikjang", facing, "pass", ends(rules.WhiteWins, rules.Bikjang)},
		{"pass accepts bikjang even in check", checked, "pass", ends(rules.BlackWins, rules.Bikjang)},
		{"position after that pass is read as ended", strings.Replace(checked, " w ", " b ", 1), "", ends(rules.BlackWins, rules.Bikjang)},
		{"points decide a claim", "", shuffle + shuffle, endsBy(rules.EventDrawClaim, "", rules.BlackWins, rules.ThreefoldRepetition)},
		{"points do not decide an agreement", "", "", endsBy(rules.EventAgreement, "", rules.Draw, rules.Agreement)},
	})
	testRules(t, "janggitraditional", []rule{
		{"bikjang draws", facing, "pass", ends(rules.Draw, rules.Bikjang)},
		{"two passes draw", "", "pass pass", ends(rules.Draw, rules.DoublePass)},
	})
	const shuttle = "a1a2 i10i9 a2a3 i9i8 a3a2 a10a9 a2a3 a9a8 "
	testRules(t, "janggimodern", []rule{
		{"generals may face", facing, "Ra6 pass", ends(rules.Ongoing, "")},
		{"second return loses", "", shuttle + "a3a2", ends(rules.BlackWins, rules.Repetition)},
		{"first return does not", "", shuttle, ends(rules.Ongoing, "")},
		{"pass does not excuse it", "", shuttle + "pass a8a9 a3a2", ends(rules.BlackWins, rules.Repetition)},
		{"another move does", "", shuttle + "i1i2 a8a9 a3a2", ends(rules.Ongoing, "")},
		{"advisor may go back and forth", "", "d1d2 i10i9 d2d3 i9i8 d3d2 a10a9 d2d3 a9a8 d3d2", ends(rules.Ongoing, "")},
		{"resume keeps the moves that count", "", shuttle, resumes(janggiStart, strings.Fields(shuttle)...)},
		{"points decide at the move limit", "3k5/9/9/9/9/P8/9/9/9/4K4 w - - 199 150", "Pa6", ends(rules.WhiteWins, rules.MoveLimit)},
	})
}

func TestPassingAndPointsInOtherGames(t *testing.T) {
	const stalemate, stuck = "k7/2Q5/8/8/8/8/8/K7 b - - 0 1", "8/8/8/8/8/p7/P7/7r w - - 0 1"
	for _, row := range []struct {
		parent, keys string
		rule
	}{
		{"chess", "passBlack = true", rule{"only the named side passes", "", "", all(says("pass", "White may not pass"), plays("e4", "e2e4", "e4", plays("pass", "e8e8", "Ke8")))}},
		{"chess", "pass = true", rule{"pass keeps the right to castle", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "pass Kd8", plays("O-O", "e1g1", "O-O")}},
		{"chess", "passOnStalemate = true", rule{"side that has a move may not pass", "", "", says("pass", "no other move")}},
		{"chess", "passOnStalemate = true", rule{"stalemated side passes", stalemate, "", movesFrom("a8", "a8a8")}},
		{"antichess", "passOnStalemate = true", rule{"first piece passes where there is no king", stuck, "", plays("pass", "a2a2", "a2")}},
		{"chess", "materialCounting = unweighted", rule{"more pieces win a stalemate", stalemate, "", ends(rules.WhiteWins, rules.Stalemate)}},
		{"chess", "materialCounting = blackdrawodds", rule{"Black has the odds", stalemate, "", ends(rules.BlackWins, rules.Stalemate)}},
		{"chess", "materialCounting = unweighted\npass = true", rule{"equal numbers draw", "", "pass pass", ends(rules.Draw, rules.DoublePass)}},
	} {
		t.Run(row.Name, func(t *testing.T) {
			row.Holds(t, gameOf(t, childOf(t, row.parent, row.keys), row.Position, row.History))
		})
	}
}
