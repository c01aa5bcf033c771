// Package translate words refusals in the player's language. Each language is one file in
// languages/, named for its code, whose entries are the fields of file and grammar.
package translate

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/rules"
)

//go:embed languages/*.json
var files embed.FS

// Language words refusals in one language. The nil Language is English.
type Language struct {
	vocabulary
	Code       string // such as "de"
	sentences  map[string]string
	traditions map[string]*Language // as it is spoken of each
}

// languages has each language by its code. A file is read when its language is first asked for.
var languages = func() map[string]func() *Language {
	entries, _ := files.ReadDir("languages")
	byCode := map[string]func() *Language{}
	for _, entry := range entries {
		code := strings.TrimSuffix(entry.Name(), ".json")
		byCode[code] = sync.OnceValue(func() *Language {
			loaded, err := load(code)
			if err != nil {
				panic(fmt.Sprintf("translate: %s: %v", entry.Name(), err))
			}
			return loaded
		})
	}
	return byCode
}()

// file is the text of a language.
type file struct {
	grammar
	// Sentences has one for each key, with its arguments as in {{.square}}. A piece, color or list of pieces
	// is always taken in a form, as in {{.piece.den}}. With a capital, {{.piece.Der}}, it starts a sentence.
	Sentences map[string]string
	// Dialects have the words that differ in some traditions, such as shogi. A later one goes over an earlier.
	Dialects []struct {
		Traditions              []string
		Pieces                  map[string][]string
		Terminations, Sentences map[string]string
	}
}

func read(code string) (content file, err error) {
	text, err := files.ReadFile("languages/" + code + ".json")
	if err == nil {
		err = json.Unmarshal(text, &content)
	}
	return content, err
}

func load(code string) (*Language, error) {
	content, err := read(code)
	if err != nil {
		return nil, err
	}
	loaded := content.language(code)
	loaded.traditions = map[string]*Language{}
	for _, dialect := range content.Dialects {
		for _, tradition := range dialect.Traditions {
			loaded.traditions[tradition] = content.in(tradition).language(code)
		}
	}
	return loaded, nil
}

// in returns a copy of the file with the words of a tradition.
func (f file) in(tradition string) file {
	f.Pieces, f.Terminations, f.Sentences = maps.Clone(f.Pieces), maps.Clone(f.Terminations), maps.Clone(f.Sentences)
	for _, dialect := range f.Dialects {
		if slices.Contains(dialect.Traditions, tradition) {
			maps.Copy(f.Pieces, dialect.Pieces)
			maps.Copy(f.Terminations, dialect.Terminations)
			maps.Copy(f.Sentences, dialect.Sentences)
		}
	}
	return f
}

func (f file) language(code string) *Language {
	return &Language{vocabulary: newVocabulary(f.grammar), Code: code, sentences: f.Sentences}
}

// Message returns a refusal's message in this language, or else in English: a newer replica may
// send a key that is not known here.
func (l *Language) Message(rejection *rules.Rejection) string {
	if l == nil {
		return rejection.Message
	}
	wording := cmp.Or(rejection.Wording, &rules.Wording{Key: rejection.Key, Args: rejection.Args})
	if wording.Translated != "" {
		return wording.Translated
	}
	message, err := cmp.Or(l.traditions[wording.Tradition], l).message(wording.Key, wording.Args, wording.Owners)
	if err != nil {
		return rejection.Message
	}
	return message
}

func (l *Language) message(key string, args, owners map[string]string) (string, error) {
	values := make(map[string]any, len(args))
	for name, value := range args {
		values[name] = l.argument(name, value, owners[name])
	}
	keys := []string{key}
	if notes := args["notes"]; notes != "" {
		keys = append(keys, items(notes)...)
	}
	sentences := make([]string, len(keys))
	for i, key := range keys {
		pattern, ok := l.sentences[key]
		if !ok {
			return "", fmt.Errorf("no sentence for %s", key)
		}
		var err error
		if sentences[i], err = fill(pattern, values); err != nil {
			return "", err
		}
	}
	return strings.Join(sentences, l.Space), nil
}

// fill puts a value in place of each {{.name}} or {{.name.form}}. Package text/template would do, but its
// reflection makes the linker keep every method of every type, which a browser would have to download.
func fill(pattern string, values map[string]any) (string, error) {
	var sentence strings.Builder
	for {
		before, rest, found := strings.Cut(pattern, "{{.")
		if sentence.WriteString(before); !found {
			return sentence.String(), nil
		}
		var blank string
		blank, pattern, _ = strings.Cut(rest, "}}")
		name, form, declined := strings.Cut(blank, ".")
		text, ok := values[name].(string)
		if declined {
			noun, _ := values[name].(forms)
			text, ok = noun[form]
		}
		if !ok {
			return "", fmt.Errorf("no value for {{.%s}}", blank)
		}
		sentence.WriteString(text)
	}
}
