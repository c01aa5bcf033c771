package ruletest

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// Lookup returns a built-in variant.
func Lookup(t testing.TB, name string) *rules.Variant {
	t.Helper()
	variant, err := rules.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return variant
}

// Load returns a catalog with the games of a text added to some others, or to the built-in ones if base is nil.
func Load(t testing.TB, base *rules.Catalog, text string) *rules.Catalog {
	t.Helper()
	catalog, err := base.Load("games.ini", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

// ChildOf defines a game by its parent and some keys.
func ChildOf(t testing.TB, parent, keys string) *rules.Variant {
	t.Helper()
	child, err := Load(t, nil, "[child:"+parent+"]\n"+keys).Lookup("child")
	if err != nil {
		t.Fatal(err)
	}
	return child
}

// NewGame is GameOf for a built-in variant.
func NewGame(t testing.TB, variant, position, history string) *rules.Game {
	t.Helper()
	return GameOf(t, Lookup(t, variant), position, history)
}

// GameOf returns a game with some moves played, which spaces separate.
func GameOf(t testing.TB, v *rules.Variant, position, history string) *rules.Game {
	t.Helper()
	g, err := v.NewGame(position)
	if err != nil {
		t.Fatalf("%s: %v", position, err)
	}
	Push(t, g, strings.Fields(history)...)
	return g
}

// Push plays moves that must be legal.
func Push(t testing.TB, g *rules.Game, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := g.Push(move); err != nil {
			t.Fatalf("%s in %s: %v", move, g.Position(), err)
		}
	}
}

// Equal reports a value that is not the one wanted.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// Rejection returns the rejection that an error must be, having checked its sentence.
func Rejection(t testing.TB, err error) *rules.Rejection {
	t.Helper()
	var r *rules.Rejection
	if !errors.As(err, &r) {
		t.Fatalf("error = %v, want a rejection", err)
	}
	checkSentence(t, r)
	return r
}

// UCIList returns the moves in UCI.
func UCIList(moves []rules.Move) []string {
	var list []string
	for _, move := range moves {
		list = append(list, move.UCI)
	}
	return list
}

var sentences = func() map[string]rules.Sentence {
	byKey := make(map[string]rules.Sentence)
	for _, s := range rules.Sentences() {
		byKey[s.Key] = s
	}
	return byKey
}()

// checkSentence holds a rejection to the table: its key is listed, with exactly its arguments, and its notes need none.
func checkSentence(t testing.TB, r *rules.Rejection) {
	t.Helper()
	s, listed := sentences[r.Key]
	count := len(s.Args)
	if notes, ok := r.Args["notes"]; ok {
		count++
		for note := range strings.SplitSeq(notes, ",") {
			listed = listed && sentences[note].Key != "" && len(sentences[note].Args) == 0
		}
	}
	if !listed || len(r.Args) != count || slices.ContainsFunc(s.Args, func(name string) bool { return name != "text" && r.Args[name] == "" }) {
		t.Fatalf("%+v does not fit the sentence %+v", *r, s)
	}
}
