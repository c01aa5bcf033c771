// Package betza reads Betza's notation for how a piece moves, such as fmWfcF for a pawn, and puts it in words.
package betza

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// maxLength bounds the notation of one piece, and so the size of its tables.
const maxLength = 64

// Unlimited is a range that no board cuts short.
const Unlimited = 12

// Manner says how a move treats the pieces on its way.
type Manner uint8

// The manners.
const (
	Leap     Manner = iota // one step, whatever stands between
	Lame                   // one step, unless a piece stands on one of its Legs
	Ride                   // the step repeated over empty squares
	Hop                    // a ride that passes over exactly one piece
	Grasshop               // a hop that lands just behind that piece
)

// Term is one way in which a piece moves: an atom with its modifiers.
type Term struct {
	Manner    Manner
	Steps     []core.Direction // as White sees them
	Range     int              // the most steps
	Moves     bool             // it may end on an empty square
	Captures  bool
	Initial   bool // it starts only from the double step region
	EnPassant bool // the piece may capture en passant
}

// atom is a letter's shapes of step, and whether it repeats them without being told.
type atom struct {
	shapes []shape
	rides  bool
}

var zebra = shape{3, 2}

var atoms = map[byte]atom{
	'W': {shapes: []shape{{1, 0}}},
	'F': {shapes: []shape{{1, 1}}},
	'D': {shapes: []shape{{2, 0}}},
	'N': {shapes: []shape{{2, 1}}},
	'A': {shapes: []shape{{2, 2}}},
	'H': {shapes: []shape{{3, 0}}},
	'C': {shapes: []shape{{3, 1}}},
	'L': {shapes: []shape{{3, 1}}},
	'Z': {shapes: []shape{zebra}},
	'J': {shapes: []shape{zebra}},
	'G': {shapes: []shape{{3, 3}}},
	'K': {shapes: []shape{{1, 0}, {1, 1}}},
	'R': {shapes: []shape{{1, 0}}, rides: true},
	'B': {shapes: []shape{{1, 1}}, rides: true},
	'Q': {shapes: []shape{{1, 0}, {1, 1}}, rides: true},
}

const modifierLetters = "mciepgnfblrvsh"

// Parse reads a piece's moves. The empty text is a piece that does not move.
func Parse(text string) ([]Term, error) {
	if len(text) > maxLength {
		return nil, fmt.Errorf("the moves take more than %d characters", maxLength)
	}
	var terms []Term
	for text != "" {
		rest := strings.TrimLeft(text, modifierLetters)
		modifiers := text[:len(text)-len(rest)]
		if rest == "" {
			return nil, fmt.Errorf("%s is followed by no atom, such as W or N", core.Quote(modifiers))
		}
		letter := rest[0]
		if _, known := atoms[letter]; !known {
			return nil, fmt.Errorf("%s is none of the atoms WFDNAHCLZJGKRBQ and modifiers %s", core.Quote(string([]rune(rest)[0])), modifierLetters)
		}
		reach, rest := cutRange(rest[1:], letter)
		term, err := newTerm(modifiers, letter, reach)
		if err != nil {
			return nil, fmt.Errorf("in %s, %w", text[:len(text)-len(rest)], err)
		}
		if term.Moves || term.Captures {
			terms = append(terms, term)
		}
		text = rest
	}
	return terms, nil
}

// cutRange takes what makes a rider off the text after an atom: the atom again, or a number. It is 0 if there is neither.
func cutRange(text string, letter byte) (reach int, rest string) {
	text, doubled := strings.CutPrefix(text, string(letter))
	rest = strings.TrimLeft(text, "0123456789")
	number, _ := strconv.Atoi(text[:len(text)-len(rest)])
	switch {
	case number > 0:
		return min(number, Unlimited), rest
	case doubled || rest != text:
		return Unlimited, rest
	}
	return 0, rest
}

func newTerm(modifiers string, letter byte, reach int) (Term, error) {
	has := func(letters string) bool { return strings.ContainsAny(modifiers, letters) }
	atom := atoms[letter]
	term := Term{Range: 1, Initial: has("i"), EnPassant: has("e"), Moves: has("m") || !has("c")}
	// An initial move never captures.
	term.Captures = (has("c") || !has("m")) && !term.Initial
	if reach == 0 && (atom.rides || has("pg") && atom.shapes[0].long == 1) {
		reach = Unlimited
	}
	switch {
	case has("n") && (reach > 0 || atom.shapes[0].long != 2 && atom.shapes[0] != zebra):
		return Term{}, errors.New("n is read only on a single N, A, D or Z")
	case has("n"):
		term.Manner = Lame
	case has("pg") && reach == 0:
		return Term{}, fmt.Errorf("a hopper must be a rider, such as %c%[1]c", letter)
	case has("g"):
		term.Manner = Grasshop
	case has("p"):
		term.Manner = Hop
	case reach > 1:
		term.Manner = Ride
	}
	term.Range = max(reach, 1)
	if term.Steps = atom.steps(modifiers); term.Steps == nil {
		return Term{}, errors.New("the directions leave the atom no step")
	}
	return term, nil
}

// Legs returns the squares of a step's way, on which a lame piece is blocked. It goes straight first, and then diagonally.
func Legs(step core.Direction) []core.Direction {
	var legs []core.Direction
	long := shapeOf(step).long
	for n := 1; n < long; n++ {
		legs = append(legs, core.Direction{Files: step.Files * n / long, Ranks: step.Ranks * n / long})
	}
	return legs
}

// StepToward returns the step that covers so many files and ranks, if the term has one and may take it often enough.
func (t Term) StepToward(distance core.Direction) (core.Direction, bool) {
	for _, step := range t.Steps {
		for count := 1; count <= t.Range; count++ {
			if step.Files*count == distance.Files && step.Ranks*count == distance.Ranks {
				return step, true
			}
		}
	}
	return core.Direction{}, false
}
