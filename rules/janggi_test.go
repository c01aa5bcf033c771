package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const janggiStart = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1"

func TestJanggisPieces(t *testing.T) {
	RunRules(t, "janggi", []Rule{
		{"cannon hops to move", "3k5/9/9/9/9/9/9/P8/C8/5K3 w", "", MovesFrom("a2", "a2a10 a2a4 a2a5 a2a6 a2a7 a2a8 a2a9")},
		{"cannon needs a screen", "", "", Refuses("b3b4", rules.ReasonIllegalPattern)},
		{"cannon may not hop over a cannon", "", "", All(Refuses("b3b9", rules.ReasonPathBlocked, "b8"), Says("b3b9", "may not hop over another"))},
		{"cannon may not capture a cannon", "3k5/c8/9/9/9/9/9/P8/C8/5K3 w", "", All(Refuses("a2a9", rules.ReasonOccupied, "a9"), Plays("a2a8", "a2a8", "Ca8"))},
		{"cannon gives no check over a cannon", "3k5/5c3/9/9/5C3/9/9/9/9/5K3 w", "", CheckedFrom()},
		{"cannon parries by taking the screen", "3k5/5c3/9/9/CP3p3/9/9/9/9/5K3 w", "", All(CheckedFrom("f9"), Plays("Cxf6", "a6f6", "Cxf6"))},
		{"chariot that takes a cannon becomes a screen", "3k5/5c3/9/9/R4c3/9/9/9/9/5K3 w", "", Refuses("Rxf6", rules.ReasonKingInCheck, "f9")},
		{"elephant is blocked on its first square", "3k5/9/9/9/9/9/9/9/P8/B4K3 w", "", All(Refuses("a1c4", rules.ReasonPathBlocked, "a2"), MovesFrom("a1", "a1d3"))},
		{"elephant is blocked on its second square", "3k5/9/9/9/9/9/9/1P7/9/B4K3 w", "", All(Refuses("a1c4", rules.ReasonPathBlocked, "b3"), Plays("Ed3", "a1d3", "Bd3"))},
		{"elephant pins on its way", "3k5/9/9/9/9/9/7b1/9/6R2/5K3 w", "", All(Refuses("g2a2", rules.ReasonKingInCheck, "h4"), MovesFrom("g2", ""))},
		{"general takes the diagonals", "3k5/9/9/9/9/9/9/9/9/5K3 w", "", MovesFrom("f1", "f1e1 f1e2 f1f1 f1f2")},
		{"no diagonal leaves the side of a palace", "3k5/9/9/9/9/9/9/9/5K3/9 w", "", Refuses("f2e3", rules.ReasonIllegalPattern)},
		{"chariot stops where the diagonal ends", "5k3/9/9/9/9/9/9/9/9/3RK4 w", "", All(Refuses("d1g4", rules.ReasonIllegalPattern), Plays("d1f3", "d1f3", "Rf3+"))},
		{"chariot pins along a diagonal", "5k3/9/9/9/9/9/9/5r3/4R4/3K5 w", "", MovesFrom("e2", "e2f3")},
		{"cannon checks along a diagonal", "4k4/9/9/9/9/9/9/5c3/4A4/3K5 w", "", CheckedFrom("f3")},
		{"soldier takes a diagonal only forward", "9/4P4/4k4/9/9/9/9/9/9/3K5 w", "", MovesFrom("e9", "e9d10 e9d9 e9e10 e9f10 e9f9")},
	})
}

func TestJanggisEndings(t *testing.T) {
	const facing, checked = "4k4/9/9/9/9/R8/9/9/9/4K4 w - - 0 1", "4k4/9/9/9/9/R8/9/9/9/4K3r w - - 0 1"
	passes := func(text string) Check { return Plays(text, "e2e2", "Ke2", WasKind(rules.KindPass)) }
	const shuffle = "a1a2 a10a9 a2a1 a9a10 "
	RunRules(t, "janggi", []Rule{
		{"pass is the general's move to its square", "", "", passes("e2e2")},
		{"pass is a word", "", "", passes(" Pass ")},
		{"pass is the null move", "", "", passes("--")},
		{"no other piece passes", "", "", Refuses("a1a1", rules.ReasonIllegalPattern)},
		{"no pass in check", "3k5/9/9/9/9/9/9/9/9/4K3r w", "", All(Refuses("pass", rules.ReasonKingInCheck, "i1"), Says("Ke1", "may not pass"))},
		{"two passes go to Black on even material", "", "pass pass", Ends(rules.BlackWins, rules.DoublePass)},
		{"a soldier outweighs Black's start", "3k5/9/9/9/9/P8/9/9/9/4K4 w", "pass pass", Ends(rules.WhiteWins, rules.DoublePass)},
		{"one point does not", "3k5/9/9/p8/9/9/9/9/9/4KA3 w", "pass pass", Ends(rules.BlackWins, rules.DoublePass)},
		{"a move parts two passes", "", "pass a10a9 pass", Ends(rules.Ongoing, "")},
		{"resume keeps a pass", "", "pass", Resumes(janggiStart, "e2e2")},
		{"position repeats whether or not a pass led to it", "", "a1a2 pass a2a1 pass", Occurred(2)},
		{"bikjang must be ended", facing, "", All(Refuses("Ra6", rules.ReasonKingInCheck, "e10"), Refuses("Ke2", rules.ReasonKingInCheck, "e10"), MovesFrom("a5", "a5e5"))},
		{"pass accepts bikjang", facing, "pass", Ends(rules.WhiteWins, rules.Bikjang)},
		{"pass accepts bikjang even in check", checked, "pass", Ends(rules.BlackWins, rules.Bikjang)},
		{"position after that pass is read as ended", strings.Replace(checked, " w ", " b ", 1), "", Ends(rules.BlackWins, rules.Bikjang)},
		{"points decide a claim", "", shuffle + shuffle, EndsBy(rules.EventDrawClaim, "", rules.BlackWins, rules.ThreefoldRepetition)},
		{"points do not decide an agreement", "", "", EndsBy(rules.EventAgreement, "", rules.Draw, rules.Agreement)},
	})
	RunRules(t, "janggitraditional", []Rule{
		{"bikjang draws", facing, "pass", Ends(rules.Draw, rules.Bikjang)},
		{"two passes draw", "", "pass pass", Ends(rules.Draw, rules.DoublePass)},
	})
	const shuttle = "a1a2 i10i9 a2a3 i9i8 a3a2 a10a9 a2a3 a9a8 "
	RunRules(t, "janggimodern", []Rule{
		{"generals may face", facing, "Ra6 pass", Ends(rules.Ongoing, "")},
		{"second return loses", "", shuttle + "a3a2", Ends(rules.BlackWins, rules.Repetition)},
		{"first return does not", "", shuttle, Ends(rules.Ongoing, "")},
		{"pass does not excuse it", "", shuttle + "pass a8a9 a3a2", Ends(rules.BlackWins, rules.Repetition)},
		{"another move does", "", shuttle + "i1i2 a8a9 a3a2", Ends(rules.Ongoing, "")},
		{"advisor may go back and forth", "", "d1d2 i10i9 d2d3 i9i8 d3d2 a10a9 d2d3 a9a8 d3d2", Ends(rules.Ongoing, "")},
		{"resume keeps the moves that count", "", shuttle, Resumes(janggiStart, strings.Fields(shuttle)...)},
		{"points decide at the move limit", "3k5/9/9/9/9/P8/9/9/9/4K4 w - - 199 150", "Pa6", Ends(rules.WhiteWins, rules.MoveLimit)},
	})
}

func TestPassingAndPointsInOtherGames(t *testing.T) {
	const stalemate, stuck = "k7/2Q5/8/8/8/8/8/K7 b - - 0 1", "8/8/8/8/8/p7/P7/7r w - - 0 1"
	for _, row := range []struct {
		parent, keys string
		Rule
	}{
		{"chess", "passBlack = true", Rule{"only the named side passes", "", "", All(Says("pass", "White may not pass"), Plays("e4", "e2e4", "e4", Plays("pass", "e8e8", "Ke8")))}},
		{"chess", "pass = true", Rule{"pass keeps the right to castle", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "pass Kd8", Plays("O-O", "e1g1", "O-O")}},
		{"chess", "passOnStalemate = true", Rule{"side that has a move may not pass", "", "", Says("pass", "no other move")}},
		{"chess", "passOnStalemate = true", Rule{"stalemated side passes", stalemate, "", MovesFrom("a8", "a8a8")}},
		{"antichess", "passOnStalemate = true", Rule{"first piece passes where there is no king", stuck, "", Plays("pass", "a2a2", "a2")}},
		{"chess", "materialCounting = unweighted", Rule{"more pieces win a stalemate", stalemate, "", Ends(rules.WhiteWins, rules.Stalemate)}},
		{"chess", "materialCounting = blackdrawodds", Rule{"Black has the odds", stalemate, "", Ends(rules.BlackWins, rules.Stalemate)}},
		{"chess", "materialCounting = unweighted\npass = true", Rule{"equal numbers draw", "", "pass pass", Ends(rules.Draw, rules.DoublePass)}},
	} {
		t.Run(row.Name, func(t *testing.T) {
			row.Holds(t, GameOf(t, ChildOf(t, row.parent, row.keys), row.Position, row.History))
		})
	}
}
