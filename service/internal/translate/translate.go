// Package translate words refusals in the player's language. Each language is one file in
// languages/, whose format docs/refusals.md explains.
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

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/rules"
)

//go:embed languages/*.json
var files embed.FS

// Language words refusals in one language. The nil Language is English.
type Language struct {
	vocabulary
	Code       string // such as "de"
	localizer  *i18n.Localizer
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
	loaded, err := content.language(code)
	if err != nil {
		return nil, err
	}
	loaded.traditions = map[string]*Language{}
	for _, dialect := range content.Dialects {
		for _, tradition := range dialect.Traditions {
			if loaded.traditions[tradition], err = content.in(tradition).language(code); err != nil {
				return nil, err
			}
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

func (f file) language(code string) (*Language, error) {
	tag := language.Make(code)
	bundle := i18n.NewBundle(tag)
	for key, sentence := range f.Sentences {
		if err := bundle.AddMessages(tag, &i18n.Message{ID: key, Other: sentence}); err != nil {
			return nil, err
		}
	}
	return &Language{vocabulary: newVocabulary(f.grammar), Code: code, localizer: i18n.NewLocalizer(bundle, code)}, nil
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
		var err error
		sentences[i], err = l.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: values, TemplateParser: strictParser})
		if err != nil {
			return "", err
		}
	}
	return strings.Join(sentences, l.Space), nil
}

var strictParser = &template.TextParser{Option: "missingkey=error"}
