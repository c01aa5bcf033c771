package say

import (
	"maps"
	"strings"
)

// kinds gives, for each kind of argument, how English puts its value.
var kinds = map[string]func(value string) string{
	"color":       side,
	"termination": Termination,
	"attackers":   attackers,
	"pieces":      alternatives,
	"squares":     alternatives,
	"moves":       alternatives,
	"letters":     alternatives,
	"piece":       verbatim,
	"square":      verbatim,
	"file":        verbatim,
	"rank":        verbatim,
	"number":      verbatim,
	"game":        verbatim,
	"text":        verbatim,
}

// KindOf returns the kind of an argument, in which its name ends.
func KindOf(name string) string { return name[strings.LastIndexByte(name, '_')+1:] }

// InWords returns the value of an argument as an English sentence has it.
func InWords(name, value string) string { return kinds[KindOf(name)](value) }

// RenamePlaces returns a copy of some arguments in which each square, file and rank has another name.
func RenamePlaces(args map[string]string, rename func(place string) string) map[string]string {
	renamed := maps.Clone(args)
	for name, value := range args {
		switch KindOf(name) {
		case "square", "squares", "attackers", "file", "rank":
			items := strings.Split(value, Separator)
			for i, item := range items {
				place := strings.LastIndexByte(item, '@') + 1
				items[i] = item[:place] + rename(item[place:])
			}
			renamed[name] = strings.Join(items, Separator)
		}
	}
	return renamed
}

var terminationSpelling = strings.NewReplacer("seventy_", "seventy-", "_", " ")

// Termination returns a termination in words, such as "seventy-five moves".
func Termination(name string) string { return terminationSpelling.Replace(name) }

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func verbatim(value string) string { return value }

// side leaves a game's own name for a side as it is.
func side(color string) string {
	if color == "white" || color == "black" {
		return capitalized(color)
	}
	return color
}

func capitalized(word string) string {
	first := min(len(word), 1)
	return strings.ToUpper(word[:first]) + word[first:]
}

func alternatives(list string) string { return List(strings.Split(list, Separator), "or") }

// attackers turns "rook@a1,knight@f3" into "the rook on a1 and the knight on f3".
func attackers(list string) string {
	items := strings.Split(list, Separator)
	for i, item := range items {
		at := strings.LastIndexByte(item, '@')
		items[i] = "the " + item[:max(at, 0)] + " on " + item[at+1:]
	}
	return List(items, "and")
}

// agreeArticle turns an "a" at the end of text into "an" where the next words ask for it.
func agreeArticle(text, next string) string {
	endsInArticle := text == "A " || strings.HasSuffix(text, " a ") || strings.HasSuffix(text, " A ")
	if endsInArticle && strings.IndexAny(next, "aeiouAEIOU") == 0 && !strings.HasPrefix(next, "uni") {
		return text[:len(text)-1] + "n "
	}
	return text
}
