package defined

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/definition"
)

// wantFaults holds some faults to a list such as "2:words".
func wantFaults(t *testing.T, got []*definition.Fault, want []string) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(f *definition.Fault, want string) bool {
		line, words, _ := strings.Cut(want, ":")
		return fmt.Sprint(f.Line) == line && strings.Contains(f.Cause.Error(), words)
	}) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASectionHasAllItsProblemsAndNoneThatFollows(t *testing.T) {
	const withA = "\npromotionPieceTypes = qa\nstartFen = ka6/8/8/8/8/8/8/7K w"
	for _, row := range []struct {
		name, text string
		want       []string
	}{
		{"each kind, by line", "[a:chess]\ncastling = perhaps\nwhat\narchbishp = a\nmaxRank = 40", []string{"2:castling", "3:key = value", "4:archbishp", "5:maxRank"}},
		{"the start's too", "[a:chess]\nstartFen = 8/8 w\ncastling = perhaps", []string{"2:startFen", "3:castling"}},
		{"a misspelt piece keeps its letter", "[a:chess]\narchbishp = a" + withA, []string{"2:archbishp"}},
		{"so does an unknown one", "[a:chess]\nwildebeest = a" + withA, []string{"2:wildebeest"}},
		{"and one with bad moves", "[a:chess]\ncustomPiece1 = a:jW" + withA, []string{"2:customPiece1"}},
		{"and one with no equals sign", "[a:chess]\narchbishop a" + withA, []string{"2:key = value"}},
		{"and one with no letter", "[a:chess]\ncustomPiece1 = WD" + withA, []string{"2:customPiece1"}},
		{"another letter is still unknown", "[a:chess]\narchbishp = a\npromotionPieceTypes = ax", []string{"2:archbishp", `3:"x"`}},
		{"a start is not held to a lost board", "[a:chess]\nmaxRnk = 2\nstartFen = k7/7K w", []string{"2:maxRnk"}},
		{"nor to lost promotions", "[a:chess]\npromotedPieceType = n\nstartFen = k7/8/8/8/8/8/8/+N6K w", []string{"2:promotedPieceType"}},
		{"an orphan's values are judged, but not its letters", "[a:nobody]\ncastling = perhaps" + withA, []string{"1:parent", "2:castling"}},
		{"a taken id hides nothing", "[shogi:chess]\ncastling = perhaps", []string{"1:taken", "2:castling"}},
		{"a bad heading is one problem", "[a:chess] b\nflagPiece = k", []string{"1:heading"}},
	} {
		t.Run(row.name, func(t *testing.T) {
			_, refusals := load(t, row.text)
			if len(refusals) != 1 {
				t.Fatalf("the refusals are %v", refusals)
			}
			wantFaults(t, refusals[0].Faults, row.want)
		})
	}
}

func TestWhatIsSurelyNotMeantHasAWarning(t *testing.T) {
	const six, ten = "maxRank = 6\nstartFen = 4k3/pppppppp/8/8/PPPPPPPP/4K3 w", "maxRank = 10\nstartFen = 4k3/pppppppp/8/8/8/8/8/8/PPPPPPPP/4K3 w"
	for _, row := range []struct {
		name, parent, keys string
		want               []string
	}{
		{"a smaller board", "chess", six, []string{"2:White's promotion zone lies off", "2:Black's double step lies off"}},
		{"a larger board", "chess", ten, []string{"2:White's promotion zone is still", "2:Black's double step is still"}},
		{"a board with its regions", "chess", ten + "\npromotionRank = 10\ndoubleStepRegionBlack = *9", nil},
		{"a goal left behind", "racingkings", "maxRank = 9\nstartFen = 8/8/8/8/8/8/8/8/k6K w", []string{"2:White's goal", "2:Black's goal"}},
		{"a zone behind the pawns", "chess", "promotionRegion = *8", []string{"2:Black's pawn can never promote"}},
		{"nothing to become", "shatranj", "wazir = q", []string{"1:White's pawn can never", "1:Black's pawn can never"}},
		{"no promotion on purpose", "chess", "promotionPieceTypes = -", nil},
		{"a king that is not royal", "nocastle", "customPiece1 = k:N", []string{"2:no royal piece of White or Black"}},
		{"with another way to win", "nocastle", "customPiece1 = k:N\nextinctionValue = loss\nextinctionPieceTypes = k", nil},
		{"a key without its partner", "chess", "mustDrop = true\nflagPieceWhite = k\ndropChecks = false", []string{"2:pieceDrops", "3:flagRegion", "4:pieceDrops"}},
		{"a key that is off needs none", "chess", "mustDrop = false\ndupleCheck = false", nil},
		{"drops of nothing", "chess", "pieceDrops = true", []string{"2:capturesToHand"}},
		{"a double step from nowhere", "shatranj", "doubleStep = true", []string{"2:doubleStepRegion"}},
		{"a region for no piece", "chess", "mobilityRegionWhiteFers = a1", []string{"2:that piece"}},
		{"checks from no number", "chess", "checkCounting = true", []string{"2:no number"}},
		{"rights with no rook", "chess", "startFen = 4k3/8/8/8/8/8/8/4K2R w KQ - 0 1", []string{`2:"Q"`}},
		{"castling turned off", "chess", "castling = false", nil},
		{"words in capitals", "chess", "mustCapture = True\nstalemateValue = WIN\nflagRegion = D4", []string{"2:write true", "3:write win"}},
		{"a rule of our own", "shogi", "impasseRule = 27", []string{"2:own key"}},
		{"a description", "chess", "title = True\nsummary = Mine.\npieceNames = q:Lady", nil},
	} {
		t.Run(row.name, func(t *testing.T) {
			games, refusals := load(t, "[a:"+row.parent+"]\n"+row.keys)
			if refusals != nil {
				t.Fatal(refusals)
			}
			wantFaults(t, games[0].Warnings, row.want)
		})
	}
}

func TestNoBuiltInGameHasAWarningAndNoPlainChildOfOne(t *testing.T) {
	sections, err := definition.Read(strings.NewReader(catalog))
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range sections {
		games, _ := load(t, "[child:"+section.ID+"]")
		warnings := mustPrepare(builtIn().parents[section.ID]).review(section, builtIn().parents[section.Parent])
		for _, warning := range append(warnings, games[0].Warnings...) {
			// The catalog is for no other program.
			if !strings.Contains(warning.Error(), "own key") {
				t.Errorf("%s: %v", section.ID, warning)
			}
		}
	}
}
