package notation

import (
	"cmp"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func TestTheShortcutReadsAsTheFullGrammarDoes(t *testing.T) {
	const letters = "BNPSbehx189+-"
	taken := 0
	var try func(text string)
	try = func(text string) {
		var quick, full core.Intent
		if parseTidy(text, &quick) {
			taken++
			if err := parseAny(text, &full); err != nil || quick != full {
				t.Fatalf("%q is %+v by the shortcut, but %+v, %v", text, quick, full, err)
			}
		}
		for i := 0; i < len(letters) && len(text) < 5; i++ {
			try(text + letters[i:i+1])
		}
	}
	try("")
	if taken == 0 {
		t.Error("the shortcut was never taken")
	}
}

func TestOrderSortsAsUCIDoes(t *testing.T) {
	moves := []string{"0000", "B@a1", "B@a10", "R@a2", "a10a11", "a10a11/b10", "a10b9", "a1a10", "a1a2", "a7a8b", "a7a8k", "a7a8r", "e1g3", "e1g3/d1b3", "h8h7"}
	byOrder := func(a, b string) int { return cmp.Compare(Order([]byte(a)), Order([]byte(b))) }
	for _, a := range moves {
		for _, b := range moves {
			if byOrder(a, b) != cmp.Compare(a, b) {
				t.Errorf("%s and %s are out of order", a, b)
			}
		}
	}
}
