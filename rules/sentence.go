package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/say"
)

// Sentence is one of the sentences with which a [Rejection] refuses.
//
// The name of an argument ends in its kind, as "square" and "enemy_square" do. Its value is never
// a phrase, and is the same in every language. Lists are joined by commas, without spaces.
//
//	color        white, black
//	piece        a name from the variant's Info, such as knight
//	square       e4
//	file, rank   e, 4
//	number       2
//	game         a variant's Name
//	text         what was sent, shortened and with control characters escaped
//	termination  a Termination
//	pieces, squares, moves, letters
//	             alternatives, such as queen,rook
//	attackers    pieces with their squares, such as rook@a1,knight@f3
//
// Any rejection may also have the argument "notes": the keys of further sentences,
// which have no arguments, to be said after its own.
type Sentence struct {
	Key     string
	English string   // with the name of each argument in braces
	Args    []string // in the order of English
}

// Sentences returns every sentence that a [Rejection] can have, sorted by key.
// A key keeps its meaning and its arguments from release to release. One that starts with "term_" is found only in a [Wording].
func Sentences() []Sentence {
	var sentences []Sentence
	for _, key := range say.Keys() {
		sentences = append(sentences, Sentence{Key: string(key), English: key.Template(), Args: slices.Clone(key.Args())})
	}
	return sentences
}

// Words returns the termination as an English sentence has it, such as "seventy-five moves".
func (t Termination) Words() string { return say.Termination(string(t)) }
