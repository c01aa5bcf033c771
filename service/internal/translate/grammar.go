package translate

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// grammar is what a language's file says about the arguments of its sentences.
type grammar struct {
	// These join the items of a list, and Space two sentences.
	Comma, And, Or, Space string
	// Cases names the words that follow a noun's class.
	Cases []string
	// Classes gives for each class of nouns, such as a gender, the pattern of each form, as in "den {acc}".
	// A form may also be an ending that agrees with the noun.
	Classes map[string]map[string]string
	// Attacker is the pattern for a {piece} on a {square}.
	Attacker string
	// A noun is its class, and then its word in each case. A case that is left out is like the first.
	// A name after a side's, as in "red general", is that side's alone.
	Pieces map[string][]string
	// OtherPiece is the noun for a piece whose {name} is not in Pieces. The name stands in quotes
	// beside a word such as "piece", which takes the gender and case in its place.
	OtherPiece   []string
	Colors       map[string]forms
	Terminations map[string]string
}

// forms are a noun, or a list of them, in each form that a sentence may ask for.
type forms map[string]string

// vocabulary is a grammar with its nouns declined.
type vocabulary struct {
	grammar
	pieces, colors map[string]forms
	otherPiece     forms
}

func newVocabulary(g grammar) vocabulary {
	v := vocabulary{grammar: g, pieces: map[string]forms{}, colors: map[string]forms{}, otherPiece: g.decline(g.OtherPiece)}
	for name, color := range g.Colors {
		v.colors[name] = color.withCapitals()
	}
	for name, noun := range g.Pieces {
		v.pieces[name] = v.decline(noun)
	}
	return v
}

func (g *grammar) decline(noun []string) forms {
	class, words := noun[0], noun[1:]
	declined := forms{}
	for form, pattern := range g.Classes[class] {
		for i, name := range g.Cases {
			if i >= len(words) {
				i = 0
			}
			pattern = strings.ReplaceAll(pattern, "{"+name+"}", words[i])
		}
		declined[form] = pattern
	}
	return declined.withCapitals()
}

// withCapitals adds to each form, such as "der", the one that starts a sentence, "Der".
func (f forms) withCapitals() forms {
	both := make(forms, 2*len(f))
	for form, text := range f {
		both[form], both[capitalized(form)] = text, capitalized(text)
	}
	return both
}

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// argument returns what a sentence's template sees of an argument, whose name ends in its kind.
// The owner is the side of any pieces in it, if that is known.
func (v *vocabulary) argument(name, value, owner string) any {
	piece := func(name string) forms { return v.piece(name, owner) }
	switch kindOf(name) {
	case "color":
		return v.colors[strings.ToLower(value)]
	case "piece":
		return piece(value)
	case "pieces":
		return v.nouns(items(value), piece, v.Or)
	case "attackers":
		return v.nouns(items(value), func(item string) forms { return v.attacker(item, owner) }, v.And)
	case "squares", "moves", "letters":
		return v.list(items(value), v.Or)
	case "termination":
		if words, ok := v.Terminations[value]; ok {
			return words
		}
	}
	return value
}

func (v *vocabulary) piece(name, owner string) forms {
	for _, entry := range [...]string{owner + " " + name, name} {
		if known, ok := v.pieces[strings.ToLower(entry)]; ok {
			return known
		}
	}
	// A piece that its definition leaves unnamed is called after its letter, as in "C-piece".
	name = strings.TrimSuffix(name, "-piece")
	return v.otherPiece.each(func(text string) string { return strings.Replace(text, "{name}", name, 1) })
}

// attacker takes a piece and its square, as in "rook@a1".
func (v *vocabulary) attacker(item, owner string) forms {
	at := strings.LastIndexByte(item, '@')
	pattern := strings.Replace(v.Attacker, "{square}", item[at+1:], 1)
	return v.piece(item[:max(at, 0)], owner).each(func(text string) string { return strings.Replace(pattern, "{piece}", text, 1) })
}

func (f forms) each(change func(string) string) forms {
	changed := make(forms, len(f))
	for form, text := range f {
		changed[form] = change(text)
	}
	return changed
}

// nouns makes a list whose every item is in the form that is asked of the whole.
func (v *vocabulary) nouns(names []string, noun func(string) forms, conjunction string) forms {
	texts := map[string][]string{}
	for _, name := range names {
		for form, text := range noun(name) {
			texts[form] = append(texts[form], text)
		}
	}
	joined := forms{}
	for form := range texts {
		if form != capitalized(form) {
			joined[form] = v.list(texts[form], conjunction)
		}
	}
	return joined
}

func (v *vocabulary) list(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], v.Comma) + conjunction + words[last]
}

func kindOf(argument string) string { return argument[strings.LastIndexByte(argument, '_')+1:] }

func items(list string) []string { return strings.Split(list, ",") }
