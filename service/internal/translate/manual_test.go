package translate

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

var update = flag.Bool("update", false, "rewrite the table of keys in docs/refusals.md")

func TestTheManualListsEveryKey(t *testing.T) {
	const path, heading = "../../../docs/refusals.md", "| Key | Arguments |\n|---|---|\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	var plain []string
	for _, sentence := range rules.Sentences() {
		switch {
		case strings.HasPrefix(sentence.Key, "term_"): // It words another key's sentence, and is never sent.
		case len(sentence.Args) == 0:
			plain = append(plain, sentence.Key)
		default:
			fmt.Fprintf(&table, "| `%s` | `%s` |\n", sentence.Key, strings.Join(sentence.Args, "`, `"))
		}
	}
	fmt.Fprintf(&table, "\nThese keys have no arguments:\n\n`%s`.\n", strings.Join(plain, "`,\n`"))
	before, listed, _ := strings.Cut(string(page), heading)
	if *update {
		if err := os.WriteFile(path, []byte(before+heading+table.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if listed != table.String() {
		t.Error("docs/refusals.md is out of date: run go test ./service/internal/translate -update")
	}
}
