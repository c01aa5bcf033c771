package definition

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

func TestABadLineIsAFaultWithItsCause(t *testing.T) {
	for _, row := range []struct {
		name, text string
		line       int
		cause      string
	}{
		{"misspelt key has the nearest", "[a:chess]\n\nstalemateValu = win", 3, `"stalemateValu" is not supported; the nearest is stalemateValue`},
		{"key in the wrong case has the nearest", "[a:chess]\nstartfen = 8", 2, "the nearest is startFen"},
		{"line with no equals sign", "[a:chess]\ncastling false", 2, "key = value"},
		{"id with a space", "[my game:chess]", 1, `the id "my game"`},
		{"too many files", "[a:chess]\nmaxFile = m", 2, "a file from a to l"},
		{"too many ranks", "[a:chess]\nmaxRank = 11", 2, "a rank from 1 to 10"},
		{"flag that is no boolean", "[a:chess]\ncastling = no", 2, "true or false"},
		{"negative count", "[a:chess]\nnMoveRule = -1", 2, "a whole number"},
		{"result that is none", "[a:chess]\nstalemateValue = none", 2, "win, loss or draw"},
		{"square that is none", "[a:chess]\nflagRegion = d4 z9", 2, `"z9" is not a square`},
		{"letter of no piece", "[a:chess]\npromotionPieceTypes = qx", 2, `"x" is not the letter`},
		{"custom piece with no moves", "[a:chess]\ncustomPiece1 = x", 2, "a letter and its moves"},
		{"moves for a predefined piece", "[a:chess]\nrook = r:W", 2, "only a custom piece and the king"},
		{"bad Betza", "[a:chess]\ncustomPiece1 = x:fjW", 2, `"j" is none of`},
		{"name with a comma", "[a:chess]\npieceNames = q:queen, large", 2, "not a name"},
		{"title that is not UTF-8", "[a:chess]\ntitle = caf\xe9", 2, "UTF-8"},
		{"heading with a colon and no parent", "[a:]", 1, "not a heading"},
		{"file's number in a square", "[a:chess]\nflagRegion = 44", 2, `"44" is not a square`},
		{"empty start", "[a:chess]\nstartFen =", 2, "not a position"},
		{"list with no colon", "[a:chess]\npromotionLimit = q1", 2, "a colon and a value"},
		{"title past its limit", "[a:chess]\ntitle = " + strings.Repeat("é", maxTitle+1), 2, "more than 80"},
	} {
		t.Run(row.name, func(t *testing.T) {
			_, _, faults := define(t, row.text)
			if len(faults) != 1 || faults[0].Line != row.line || !strings.Contains(faults[0].Cause.Error(), row.cause) {
				t.Errorf("faults = %v, want line %d and %q", faults, row.line, row.cause)
			}
		})
	}
}

func TestAKeyForOneSideOverridesThatForBothInAnyOrder(t *testing.T) {
	for _, keys := range []string{"promotionRegion = *5\npromotionRegionBlack = a*", "promotionRegionBlack = a*\npromotionRegion = *5"} {
		if got := child(t, keys).Promotion.Region; got != [2]grid.Set{grid.Rank(4), grid.File(0)} {
			t.Errorf("%q gives the regions %v", keys, got)
		}
	}
}

func TestAPieceThatTakesALetterTakesNoneOfItsRules(t *testing.T) {
	d := child(t, "amazon = q")
	choices := Knight.Set().With(Bishop).With(Rook)
	if name := d.Pieces[d.KindOf(core.Queen)].Name; name != "amazon" || d.Kinds().Has(Queen) || d.Promotion.Choices != Both(choices) {
		t.Errorf("q is the %s, the kinds are %v, and the choices %v", name, d.Kinds(), d.Promotion.Choices)
	}
}

func TestATemplateIsReadInAnyCase(t *testing.T) {
	if got := child(t, "variantTemplate = Shogi").Template; got != core.ShogiTemplate {
		t.Errorf("the template is %q", got)
	}
}
