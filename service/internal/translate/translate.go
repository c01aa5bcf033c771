// Package translate words refusals in the player's language. Each language is one file in
// languages/, whose format docs/refusals.md explains.
package translate

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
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
	localizer *i18n.Localizer
	dialects  map[string]*Language // by variant id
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
	// Dialects are for games whose pieces share an English name with those of chess, but not this language's.
	Dialects []struct {
		Games  []string
		Pieces map[string][]string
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
	tag := language.Make(code)
	bundle := i18n.NewBundle(tag)
	for key, sentence := range content.Sentences {
		if err := bundle.AddMessages(tag, &i18n.Message{ID: key, Other: sentence}); err != nil {
			return nil, err
		}
	}
	loaded := &Language{newVocabulary(content.grammar), i18n.NewLocalizer(bundle, code), map[string]*Language{}}
	for _, dialect := range content.Dialects {
		spoken := &Language{vocabulary: loaded.withPieces(dialect.Pieces), localizer: loaded.localizer}
		for _, id := range dialect.Games {
			loaded.dialects[id] = spoken
		}
	}
	return loaded, nil
}

// For returns the language as it is spoken of the variant with an id.
func (l *Language) For(variant string) *Language {
	if l == nil {
		return nil
	}
	return cmp.Or(l.dialects[variant], l)
}

// Message returns a refusal's message in this language, or else in English: a newer replica may
// send a key that is not known here.
func (l *Language) Message(rejection *rules.Rejection) string {
	if l != nil {
		args := rejection.MessageArgs
		if args == nil {
			args = rejection.Args
		}
		if message, err := l.message(rejection.Key, args); err == nil {
			return message
		}
	}
	return rejection.Message
}

func (l *Language) message(key string, args map[string]string) (string, error) {
	values := make(map[string]any, len(args))
	for name, value := range args {
		values[name] = l.argument(name, value)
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
