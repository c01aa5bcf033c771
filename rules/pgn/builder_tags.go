package pgn

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// singleTags are those that a game has once, with the values that mean unknown.
var singleTags = [...]Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", NoResult},
	{Name: "Variant"}, {Name: "SetUp"}, {Name: "FEN"},
}

// roster is the seven standard tags.
var roster = singleTags[:7]

// Tags begins a game. The seven standard tags come first, given or not, and then
// the others in order. Control characters in a value become spaces.
//
// Those seven, Variant, SetUp and FEN are known in any letter case, and written once, as
// programs differ on which of two counts. It is the last that says something. Another
// value stays under a name such as EarlierWhite.
func (b *Builder) Tags(tags []Tag) {
	single, places := singleTags, [len(singleTags)]int{} // places count from 1
	for i, tag := range tags {
		if at := singleIndex(tag.Name); at >= 0 && (places[at] == 0 || tells(tag.Value, at)) {
			single[at].Value, places[at] = tag.Value, i+1
		}
	}
	for _, tag := range single[:len(roster)] {
		b.tag(tag)
	}
	for i, tag := range tags {
		if slices.Contains(places[:len(roster)], i+1) {
			continue
		}
		switch at := singleIndex(tag.Name); {
		case at < 0:
			b.tag(tag)
		case places[at] == i+1:
			b.tag(single[at])
		case tells(tag.Value, at) && tag.Value != single[at].Value:
			b.tag(Tag{"Earlier" + single[at].Name, tag.Value})
		}
	}
	b.breakLine()
}

// singleIndex finds a name among the singleTags, or is -1.
func singleIndex(name string) int {
	for at := range singleTags {
		// Most names differ in their length or their first letter.
		if single := singleTags[at].Name; len(name) == len(single) && name[0]&^('a'-'A') == single[0] && strings.EqualFold(name, single) {
			return at
		}
	}
	return -1
}

// tells reports whether a value of one of the singleTags says anything.
func tells(value string, at int) bool {
	return !pgntext.SaysNothing(value) && (value != singleTags[at].Value || value == NoResult)
}

func (b *Builder) tag(tag Tag) {
	value := tag.Value
	if !isPlainValue(value) {
		value = escaper.Replace(pgntext.OnOneLine(value))
	}
	b.text = append(append(b.text, '['), tag.Name...)
	b.text = append(append(append(b.text, ` "`...), value...), "\"]\n"...)
}
