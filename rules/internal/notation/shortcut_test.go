package notation

import (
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
			if err := Chess.parseAny(text, &full); err != nil || quick != full {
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
