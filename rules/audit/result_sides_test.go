package audit_test

import (
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
)

func TestTheWinnerIsNamedAsItsGameDoes(t *testing.T) {
	for _, row := range []struct{ variant, result, want string }{{"standard", "1-0", "White"}, {"xiangqi", "1-0", "Red"}, {"shogi", "0-1", "gote"}} {
		variant, err := rules.Lookup(row.variant)
		if err != nil {
			t.Fatal(err)
		}
		game, err := variant.NewGame("")
		if err != nil {
			t.Fatal(err)
		}
		if winner, _ := audit.CheckResult(game, row.result); winner != row.want {
			t.Errorf("%s in %s names %s, want %s", row.result, row.variant, winner, row.want)
		}
	}
}
