// Package say is the table of every sentence that refuses something.
//
// A key names a whole sentence, and its arguments are plain names and lists of them, never
// articles or phrases. So a translator sees all of the sentence, and can get gender and case right.
// Keys and arguments are a contract with apps: a released one keeps its name and its meaning.
package say

import (
	"maps"
	"slices"
	"strings"
)

// Key names a sentence.
type Key string

// Notes is the argument that any sentence may have: the keys of further sentences to follow it. They have no arguments.
const Notes = "notes"

// Separator joins the items of an argument that is a list.
const Separator = ","

var templates = make(map[Key]string)

// sentence enters an English template in the table. An argument stands in braces, and its name ends in its kind.
func sentence(key Key, template string) Key {
	if _, taken := templates[key]; taken {
		panic("two sentences have the key " + key)
	}
	templates[key] = template
	return key
}

// Keys returns every key, sorted.
func Keys() []Key { return slices.Sorted(maps.Keys(templates)) }

// Template returns the English sentence, with its arguments in braces.
func (k Key) Template() string { return templates[k] }

// Args returns the names of the sentence's arguments, in the order in which they first appear.
func (k Key) Args() []string {
	var names []string
	for rest := k.Template(); rest != ""; {
		var name string
		if _, name, rest = cutArg(rest); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// English returns the sentence with its arguments filled in, and then its notes.
func (k Key) English(args map[string]string) string {
	var text strings.Builder
	for rest := k.Template(); rest != ""; {
		var before, name string
		if before, name, rest = cutArg(rest); name == "" {
			text.WriteString(before)
			break
		}
		words := InWords(name, args[name])
		text.WriteString(agreeArticle(before, words) + words)
	}
	if notes := args[Notes]; notes != "" {
		for note := range strings.SplitSeq(notes, Separator) {
			text.WriteString(" " + Key(note).Template())
		}
	}
	return text.String()
}

func cutArg(template string) (before, name, after string) {
	before, rest, _ := strings.Cut(template, "{")
	name, after, _ = strings.Cut(rest, "}")
	return before, name, after
}
