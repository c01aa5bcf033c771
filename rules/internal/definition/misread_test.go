package definition

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatAnotherProgramWouldMisreadIsFound(t *testing.T) {
	for _, row := range []struct{ name, line, want string }{
		{"an empty value", "promotionPieceTypes =", "empty"},
		{"a word in capitals", "stalemateValue = WIN", "write win"},
		{"a square in capitals is no word", "flagRegion = D4", ""},
		{"a comment after a word", "castling = true # as in chess", "comment"},
		{"but off is what a word falls back to", "castling = false # as in shatranj", ""},
		{"a long leap that is repeated", "customPiece1 = a:CC", "leap"},
		{"two ranges along a line", "customPiece1 = a:R2pR", "two ranges"},
		{"a range of two digits", "customPiece1 = a:R10", "two digits"},
		{"a nightrider and a cannon", "customPiece1 = a:NNmRcpR", ""},
	} {
		section, _, faults := define(t, "[a:chess]\n"+row.line)
		found := format.Misread(section)
		if faults != nil || len(found) != min(len(row.want), 1) || !strings.Contains(fmt.Sprint(found), row.want) {
			t.Errorf("%s: %v and the faults %v, want %q", row.name, found, faults, row.want)
		}
	}
}
