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

// entry is an English template, and the same cut at its arguments.
type entry struct {
	template string
	parts    []part
	args     []string
}

// part is some text, and the name of any argument after it.
type part struct{ text, arg string }

var table = make(map[Key]*entry)

// sentence enters an English template in the table. An argument stands in braces, and its name ends in its kind.
func sentence(key Key, template string) Key {
	if table[key] != nil {
		panic("two sentences have the key " + key)
	}
	e := &entry{template: template}
	for rest := template; rest != ""; {
		var p part
		p.text, rest, _ = strings.Cut(rest, "{")
		p.arg, rest, _ = strings.Cut(rest, "}")
		if e.parts = append(e.parts, p); p.arg != "" && !slices.Contains(e.args, p.arg) {
			e.args = append(e.args, p.arg)
		}
	}
	table[key] = e
	return key
}

// Keys returns every key, sorted.
func Keys() []Key { return slices.Sorted(maps.Keys(table)) }

// Template returns the English sentence with its arguments in braces, or "" for the empty key.
func (k Key) Template() string {
	if k == "" {
		return ""
	}
	return table[k].template
}

// Args returns the names of the sentence's arguments, in the order in which they first appear. The caller does not change them.
func (k Key) Args() []string { return table[k].args }

// English returns the sentence with its arguments filled in, and then its notes.
func (k Key) English(args map[string]string) string {
	text := make([]byte, 0, 256)
	for _, p := range table[k].parts {
		var words string
		if p.arg != "" {
			words = InWords(p.arg, args[p.arg])
		}
		if len(text)+len(p.text) == 0 {
			words = capitalized(words)
		}
		text = append(append(text, agreeArticle(p.text, words)...), words...)
	}
	if notes := args[Notes]; notes != "" {
		for note := range strings.SplitSeq(notes, Separator) {
			text = append(append(text, ' '), Key(note).Template()...)
		}
	}
	return string(text)
}
