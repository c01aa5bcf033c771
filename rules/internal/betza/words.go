package betza

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Words tells how a piece moves, as the predicate of a sentence whose subject is the piece.
func Words(terms []Term) string {
	if len(terms) == 0 {
		return "does not move"
	}
	clauses := make([]string, len(terms))
	for i, term := range terms {
		clauses[i] = term.words()
	}
	return strings.Join(clauses, "; or ")
}

func (t Term) words() string {
	s, way := shapeOf(t.Steps[0]), directionWords(t.Steps)
	var words string
	switch {
	case t.Range == 1 && s.long == 1:
		words = "steps one square " + way
	case t.Manner == Leap:
		words = "jumps " + s.words() + " " + way
	case t.Manner == Lame && s == zebra:
		words = "goes one square straight and then two diagonally outward, " + way + ", over empty squares"
	case t.Manner == Lame && s.oblique():
		words = "goes " + s.words() + " " + way + ", if the first square of the two is empty"
	case t.Manner == Lame:
		words = "goes " + s.words() + " " + way + " over an empty one"
	case s.long == 1 && t.Range == Unlimited:
		words = "slides any distance " + way
	case s.long == 1:
		words = fmt.Sprintf("slides up to %d squares %s", t.Range, way)
	case t.Range == Unlimited:
		words = "jumps " + s.words() + " " + way + ", again and again in one line"
	default:
		words = fmt.Sprintf("jumps %s %s, up to %d times in one line", s.words(), way, t.Range)
	}
	switch t.Manner {
	case Hop:
		words += ", over exactly one piece"
	case Grasshop:
		words += ", over exactly one piece and landing just behind it"
	}
	switch {
	case t.Initial:
		words += ", from a double-step square and without capturing"
	case !t.Captures:
		words += ", without capturing"
	case !t.Moves:
		words += ", only to capture"
	}
	return words
}

var numbers = [...]string{1: "one", 2: "two", 3: "three"}

func (s shape) words() string {
	if s.oblique() {
		return numbers[s.long] + " squares one way and " + numbers[s.short] + " across"
	}
	return numbers[s.long] + " squares"
}

func (s shape) oblique() bool { return s.short != 0 && s.short != s.long }

// heading is a name for the steps that some directions pick.
type heading struct{ modifiers, words string }

// The headings of each sort of shape, the widest first.
var (
	straightHeadings = []heading{{"", "along a rank or file"}, {"s", "sideways"}, {"f", "forward"}, {"b", "backward"}, {"l", "left"}, {"r", "right"}}
	diagonalHeadings = []heading{
		{"", "diagonally"}, {"f", "diagonally forward"}, {"b", "diagonally backward"},
		{"fl", "diagonally forward left"}, {"fr", "diagonally forward right"}, {"bl", "diagonally backward left"}, {"br", "diagonally backward right"},
	}
	obliqueHeadings = []heading{
		{"", "in any direction"}, {"fh", "in any forward direction"}, {"bh", "in any backward direction"},
		{"f", "mainly forward"}, {"b", "mainly backward"}, {"s", "mainly sideways"},
		{"lf", "mainly forward and to the left"}, {"rf", "mainly forward and to the right"},
		{"lb", "mainly backward and to the left"}, {"rb", "mainly backward and to the right"},
		{"fl", "mainly left and forward"}, {"fr", "mainly right and forward"},
		{"bl", "mainly left and backward"}, {"br", "mainly right and backward"},
	}
)

// directionWords names some steps of one atom by the fewest headings.
func directionWords(steps []core.Direction) string {
	if len(steps) == len(core.Compass) {
		return "in any direction"
	}
	var names []string
	for left := slices.Clone(steps); len(left) > 0; {
		s, headings := shapeOf(left[0]), diagonalHeadings
		if s.short == 0 {
			headings = straightHeadings
		} else if s.oblique() {
			headings = obliqueHeadings
		}
		for _, h := range headings {
			picked := atom{shapes: []shape{s}}.steps(h.modifiers)
			if slices.Contains(picked, left[0]) && !slices.ContainsFunc(picked, func(d core.Direction) bool { return !slices.Contains(left, d) }) {
				names = append(names, h.words)
				left = slices.DeleteFunc(left, func(d core.Direction) bool { return slices.Contains(picked, d) })
				break
			}
		}
	}
	return say.List(names, "or")
}
