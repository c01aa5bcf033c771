package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
)

const (
	knightsOutAndBack = "Nf3 Nf6 Ng1 Ng8 "
	// White's rook can check the king back and forth.
	rookAndKing = "6k1/8/8/8/8/8/8/K6R w - - 0 1"
	checkCycle  = "Rg1 Kh8 Rh1 Kg8 "
	mixedCycle  = "Rf1 Kh8 Rh1 Kg8 "
)

var (
	worthADraw     = [2]core.Outcome{core.Draw, core.Draw}
	moverLoses     = [2]core.Outcome{core.BlackWins, core.WhiteWins}
	whiteLoses     = [2]core.Outcome{core.BlackWins, core.BlackWins}
	checking       = []*core.Offence{core.Checking}
	fourfold       = core.HistoryRules{Repetitions: 4, RepetitionResult: worthADraw}
	noPerpetual    = core.HistoryRules{MoveLimit: 50, Repetitions: 3, RepetitionResult: worthADraw, Offences: checking}
	repeatingLoses = core.HistoryRules{Repetitions: 2, RepetitionResult: moverLoses}
)

// gameUnder plays chess under other rules of history.
func gameUnder(t *testing.T, history core.HistoryRules, position, moves string, playOn bool) *Game {
	t.Helper()
	def := chess.Standard()
	def.History = history
	g, err := newVariant("", "", nil, func() *core.Variant { return def }).NewGame(position)
	if err != nil {
		t.Fatal(err)
	}
	g.SetPlayOn(playOn)
	for _, move := range strings.Fields(moves) {
		if err := g.Push(move); err != nil {
			t.Fatalf("%s %s: %v", g.MoveLabel(), move, err)
		}
	}
	return g
}

func TestRulesOfHistory(t *testing.T) {
	times := strings.Repeat
	for _, row := range []struct {
		name            string
		history         core.HistoryRules
		position, moves string
		outcome         Outcome
		termination     Termination
		claims          []Termination
	}{
		{"with no rules nothing ends or is claimed", core.HistoryRules{}, "", times(knightsOutAndBack, 50), Ongoing, "", nil},
		{"a limit of moves not yet reached", core.HistoryRules{MoveLimit: 70}, "6k1/8/8/8/8/8/8/K6R w - - 138 90", "Kb1", Ongoing, "", nil},
		{"a limit of moves ends the game by itself", core.HistoryRules{MoveLimit: 70}, "6k1/8/8/8/8/8/8/K6R w - - 139 90", "Kb1", Draw, MoveLimit, nil},
		{"mate on the last move stands", core.HistoryRules{MoveLimit: 70}, "6k1/8/6K1/8/8/8/8/R7 w - - 139 90", "Ra8", WhiteWins, Checkmate, nil},
		{"fourfold allows no claim at three", fourfold, "", times(knightsOutAndBack, 2), Ongoing, "", nil},
		{"fourfold ends the game by itself", fourfold, "", times(knightsOutAndBack, 3), Draw, Repetition, nil},
		{"the result goes by the side to move", repeatingLoses, "", "e4 Nf6 Nf3 Ng8 Ng1", WhiteWins, Repetition, nil},
		{"or by color", core.HistoryRules{Repetitions: 2, RepetitionResult: whiteLoses}, "", "e4 Nf6 Nf3 Ng8 Ng1", BlackWins, Repetition, nil},
		{"three that lose are no claim", core.HistoryRules{Repetitions: 3, RepetitionResult: moverLoses}, "", times(knightsOutAndBack, 2), BlackWins, Repetition, nil},
		{"one occurrence is no repetition", core.HistoryRules{Repetitions: 1, RepetitionResult: worthADraw}, "", "Nf3 Nf6 Ng1", Ongoing, "", nil},
		{"perpetual check loses when the checker is to move", noPerpetual, rookAndKing, times(checkCycle, 2), BlackWins, PerpetualCheck, nil},
		{"and when the other side is", noPerpetual, "6k1/8/8/8/8/8/8/K4R2 w - - 0 1", times(checkCycle, 2) + "Rg1", BlackWins, PerpetualCheck, nil},
		{"one quiet move makes it a claim", noPerpetual, rookAndKing, mixedCycle + checkCycle, Ongoing, "", []Termination{ThreefoldRepetition}},
		{"only the latest repetitions count", noPerpetual, rookAndKing, mixedCycle + checkCycle + "Rg1 Kh8 Rh1", BlackWins, PerpetualCheck, nil},
		{"quiet repetition is drawn at five as in chess", noPerpetual, "", times(knightsOutAndBack, 4), Draw, FivefoldRepetition, nil},
		{"a long history is judged like a short one", core.HistoryRules{Repetitions: 40, RepetitionResult: worthADraw, Offences: checking}, rookAndKing, times(checkCycle, 39), BlackWins, PerpetualCheck, nil},
	} {
		t.Run(row.name, func(t *testing.T) {
			for _, playOn := range []bool{false, true} {
				g := gameUnder(t, row.history, row.position, row.moves, playOn)
				position, moves := g.Resume()
				for _, g := range []*Game{g, g.Clone(), gameUnder(t, row.history, position, strings.Join(moves, " "), playOn)} {
					if s := g.Status(); s.Outcome != row.outcome || s.Termination != row.termination || !slices.Equal(s.ClaimableDraws, row.claims) {
						t.Errorf("status = %+v, want %s by %q with claims %v", s, row.outcome, row.termination, row.claims)
					}
					if open := row.outcome == Ongoing || playOn && row.termination != Checkmate; len(g.LegalMoves()) > 0 != open {
						t.Errorf("with playOn %t, has moves = %t", playOn, !open)
					}
				}
			}
		})
	}
}

func TestAnOffenceFollowsOnePiece(t *testing.T) {
	// Here a rook wrongs every knight on its file.
	stalking := &core.Offence{Termination: "stalking", Victims: func(_ core.Position, a core.Action, after core.Position) (knights []core.Square) {
		for rank := range 8 {
			if s := core.SquareAt(a.To().File(), rank); a.Role() == core.Rook && after.PieceAt(s) == core.Knight.Of(after.Turn()) {
				knights = append(knights, s)
			}
		}
		return knights
	}}
	history := core.HistoryRules{Repetitions: 3, RepetitionResult: worthADraw, Offences: []*core.Offence{core.Checking, stalking}}
	for _, row := range []struct {
		name, position, cycle string
		termination           Termination
	}{
		{"one knight that flees", "7k/8/2n5/8/8/8/8/K3R3 w - - 0 1", "Rc1 Ne5 Re1 Nc6 ", "stalking"},
		{"two knights by turns", "7k/8/2n1n3/8/8/8/8/K3R3 w - - 0 1", "Rc1 Kh7 Re1 Kh8 ", ""},
		{"the graver offence comes first", "6k1/8/8/8/8/8/8/K6R w - - 0 1", checkCycle, PerpetualCheck},
	} {
		if s := gameUnder(t, history, row.position, row.cycle+row.cycle, false).Status(); s.Termination != row.termination {
			t.Errorf("%s: status = %+v, want %q", row.name, s, row.termination)
		}
	}
}

func TestUndoTakesBackARepetition(t *testing.T) {
	g := gameUnder(t, noPerpetual, rookAndKing, checkCycle+checkCycle, false)
	if err := g.Push("Kb1"); err == nil {
		t.Fatal("a move was accepted after perpetual check")
	}
	for range 4 {
		g.Undo()
	}
	for _, move := range strings.Fields(mixedCycle) {
		if err := g.Push(move); err != nil {
			t.Fatal(err)
		}
	}
	if s := g.Status(); s.Outcome != Ongoing || s.Repetitions != 3 {
		t.Errorf("status = %+v, want a game that goes on at the third occurrence", s)
	}
}
