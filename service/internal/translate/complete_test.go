package translate

import (
	"errors"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// eachLanguage runs a test on the file and the Language of every language.
func eachLanguage(t *testing.T, test func(*testing.T, file, *Language)) {
	if got := slices.Sorted(maps.Keys(languages)); !slices.Equal(got, []string{"de", "es", "fr", "ja", "ru", "zh"}) {
		t.Fatalf("the languages are %v", got)
	}
	for code, get := range languages {
		t.Run(code, func(t *testing.T) {
			content, err := read(code)
			if err != nil {
				t.Fatal(err)
			}
			test(t, content, get())
		})
	}
}

// samples has a value for each kind of argument.
var samples = map[string]string{
	"color": "white", "piece": "rook", "pieces": "queen,knight", "attackers": "rook@a1,knight@f3", "square": "e4", "squares": "b1,f3",
	"file": "e", "rank": "4", "number": "2", "game": "Horde", "text": "Zz9", "termination": "stalemate", "moves": "Nxe5,exd5", "letters": "K,Q",
}

func TestEverySentenceIsTranslatedWithAllItsArguments(t *testing.T) {
	eachLanguage(t, func(t *testing.T, content file, language *Language) {
		for tradition, dialect := range language.traditions {
			checkSentences(t, content.in(tradition), dialect)
		}
		checkSentences(t, content, language)
	})
}

func checkSentences(t *testing.T, content file, language *Language) {
	placeholder := regexp.MustCompile(`{{\.(\w+)`)
	for _, sentence := range rules.Sentences() {
		var used []string
		for _, match := range placeholder.FindAllStringSubmatch(content.Sentences[sentence.Key], -1) {
			used = append(used, match[1])
		}
		slices.Sort(used)
		if !slices.Equal(slices.Compact(used), slices.Sorted(slices.Values(sentence.Args))) {
			t.Errorf("%s must use the arguments %v", sentence.Key, sentence.Args)
		}
		args := map[string]string{}
		for _, name := range sentence.Args {
			if args[name] = samples[kindOf(name)]; args[name] == "" {
				t.Errorf("%s: %s is a new kind of argument", sentence.Key, name)
			}
		}
		// A noun that is used without a form prints as a map.
		if message, err := language.message(sentence.Key, args, nil); err != nil || strings.ContainsAny(message, "{}[]") {
			t.Errorf("%s (%s) gives %q, %v", sentence.Key, sentence.English, message, err)
		}
		delete(content.Sentences, sentence.Key)
	}
	for key := range content.Sentences {
		t.Errorf("%s is no key of a refusal", key)
	}
}

func TestEveryBuiltInNameIsTranslatedInEveryForm(t *testing.T) {
	eachLanguage(t, func(t *testing.T, content file, language *Language) {
		for _, variant := range rules.Variants() {
			for _, piece := range variant.Info().Pieces {
				if content.Pieces[strings.ToLower(piece.Name)] == nil {
					t.Errorf("the %s of %s is missing", piece.Name, variant.ID())
				}
			}
		}
		sameForms := func(a, b forms) bool { return maps.EqualFunc(a, b, func(string, string) bool { return true }) }
		for name, noun := range content.Pieces {
			if !sameForms(language.pieces[name], language.otherPiece) || len(noun) != 2 && len(noun) != 1+len(content.Cases) {
				t.Errorf("%s lacks a form or a case", name)
			}
		}
		for _, variant := range rules.Variants() {
			for _, color := range []rules.Color{rules.White, rules.Black} {
				if side := variant.SideName(color); !sameForms(language.colors[strings.ToLower(side)], language.colors["white"]) {
					t.Errorf("%s is missing, or lacks a form", side)
				}
			}
		}
		for name, number := range arbiterv1.Termination_value {
			if number != 0 && content.Terminations[strings.ToLower(strings.TrimPrefix(name, "TERMINATION_"))] == "" {
				t.Errorf("%s is missing", name)
			}
		}
	})
}

func TestEveryRefusalOfEveryGameHasAKeyAndEveryTranslation(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 5))
	for _, variant := range rules.Variants() {
		refusals := refusalsInPlay(t, variant, random)
		if len(refusals) < 5 {
			t.Errorf("%s gave only %d kinds of refusal", variant.ID(), len(refusals))
		}
		for _, refusal := range refusals {
			for code, get := range languages {
				if message := get().Message(refusal); message == refusal.Message {
					t.Errorf("%s in %s: %+v is not translated", variant.ID(), code, *refusal)
				}
			}
		}
	}
}

// refusalsInPlay tries near misses all through a random game, and keeps a refusal of each kind.
func refusalsInPlay(t *testing.T, variant *rules.Variant, random *rand.Rand) map[string]*rules.Rejection {
	game, err := variant.NewGame("")
	if err != nil {
		t.Fatal(err)
	}
	refusals, seen := map[string]*rules.Rejection{}, []rules.Move(nil)
	for moves := game.LegalMoves(); game.Plies() < 120; moves = game.LegalMoves() {
		seen = append(seen, moves...)
		a, b := seen[random.IntN(len(seen))], seen[random.IntN(len(seen))]
		piece := strings.ToUpper(a.Piece)
		for _, text := range []string{a.SAN, b.SAN, a.UCI, b.UCI + "q", a.From + b.To, piece + b.To, piece + "@" + b.To, "O-O", "--", "?"} {
			if err := game.Push(text); err == nil {
				game.Undo()
			} else if refusal, ok := errors.AsType[*rules.Rejection](err); ok {
				refusals[refusal.Key+" "+refusal.Args["piece"]+" "+refusal.Args["notes"]] = refusal
			}
		}
		if len(moves) == 0 || game.Push(moves[random.IntN(len(moves))].UCI) != nil {
			break
		}
	}
	return refusals
}
