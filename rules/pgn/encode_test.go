package pgn

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

func TestTagsFor(t *testing.T) {
	const pawn = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	tests := []struct {
		name, variant, position string
		given                   []Tag
		want                    string
	}{
		{"standard chess needs none", "", "", nil, "[]"},
		{"the game's own come first", "koth", pawn, []Tag{{"A", "1"}}, "[{Variant King of the Hill} {SetUp 1} {FEN " + pawn + "} {A 1}]"},
		{"a record's may say nothing", "", "", []Tag{{"FEN", "?"}, {"variant", ""}, {"SetUp", "1"}, {"Result", "1-1"}}, "[]"},
		{"a name is any that reads back", "", "", []Tag{{"960Pos", "1"}, {"Best?", ""}}, "[{960Pos 1} {Best? }]"},
		{"a server's name for a start fits its game", "960", "", []Tag{{"Variant", "From Position"}, {"Variant", "wild/fr"}}, "[{Variant Chess960}]"},
		{"a tag may not change the variant", "", "", []Tag{{"Variant", "wild/fr"}}, "refused"},
		{"nor the position", "", "", []Tag{{"fen", pawn}}, "refused"},
		{"a name is one word", "", "", []Tag{{"A B", ""}}, "refused"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			variant, _ := rules.Lookup(test.variant)
			game, _ := variant.NewGame(test.position)
			tags, err := TagsFor(game, nil, test.given)
			got := fmt.Sprint(tags)
			if err != nil {
				got = "refused"
			}
			if got != test.want {
				t.Errorf("got %s, %v; want %s", got, err, test.want)
			}
		})
	}
}

func TestEncodeTakesItsResultFromATagOrTheBoard(t *testing.T) {
	standard, _ := rules.Lookup("")
	mated, _ := standard.NewGame("R3k3/8/4K3/8/8/8/8/8 b - - 0 1")
	for tagged, want := range map[string]string{"*": "1-0", "?": "1-0", "0:1": "0-1", "0-0": "0-0", "1/2-0": "1/2-0"} {
		if text, err := Encode(mated, Tag{"Result", tagged}); err != nil || !strings.Contains(text, `[Result "`+want+`"]`) {
			t.Errorf("with the tag %s: got %q, %v; want %s", tagged, text, err, want)
		}
	}
}

func TestVariantTagLeadsBackToItsGame(t *testing.T) {
	for title, want := range map[string]string{
		"My Game": "My Game", "wild/2": "mine", "WILD/FR": "mine", "wild/0": "mine", "?": "mine", "a\uFEFFb": "mine",
		"Atomic": "Atomic (mine)",
	} {
		catalog, err := (*rules.Catalog)(nil).Load("mine.ini", strings.NewReader("[mine:chess]\ntitle = "+title))
		if err != nil {
			t.Fatal(err)
		}
		variant, _ := catalog.Lookup("mine")
		if got := VariantTag(variant, catalog); got != want {
			t.Errorf("%q: got %q, want %q", title, got, want)
		}
	}
}
