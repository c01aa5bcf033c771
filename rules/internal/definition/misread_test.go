package definition

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatAnotherProgramWouldMisreadIsFound(t *testing.T) {
	for _, row := range []struct{ name, keys, want string }{
		{"an empty value", "promotionPieceTypes =", "empty"},
		{"a word in capitals", "stalemateValue = WIN", "write win"},
		{"a square in capitals is no word", "flagRegion = D4", ""},
		{"a comment after a word", "castling = true # as in chess", "comment"},
		{"but off is what a word falls back to", "castling = false # as in shatranj", ""},
		{"a long leap that is repeated", "customPiece1 = a:CC", "leap"},
		{"two ranges along a line", "customPiece1 = a:R2pR", "two ranges"},
		{"a range of two digits", "customPiece1 = a:R10", "two digits"},
		{"a nightrider and a cannon", "customPiece1 = a:NNmRcpR", ""},
		{"an older key that another overrides", "doubleStepRank = 3\ndoubleStepRankMin = 3", "no effect"},
		{"unless they agree", "doubleStepRank = 3\ndoubleStepRankMin = 2", ""},
		{"or it stands alone", "doubleStepRankMin = 1", ""},
	} {
		section, _, faults := define(t, "[a:chess]\n"+row.keys)
		found := format.Misread(section)
		if faults != nil || len(found) != min(len(row.want), 1) || !strings.Contains(fmt.Sprint(found), row.want) {
			t.Errorf("%s: %v and the faults %v, want %q", row.name, found, faults, row.want)
		}
	}
}
