package definition

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Misread returns the values of a good section that say nothing, or that Fairy-Stockfish reads otherwise.
func (f *Format) Misread(s *Section) []*Fault {
	var found []*Fault
	for _, e := range f.inOrder(s.entries) {
		if cause := cmp.Or(f.places[e.key].misreading(e), s.overridden(e)); cause != nil {
			found = append(found, &Fault{e.line, fmt.Errorf("%s: %w", e.key, cause)})
		}
	}
	return found
}

func (at place) misreading(e entry) error {
	lower := strings.ToLower(e.value)
	switch _, moves, hasMoves := strings.Cut(e.value, ":"); {
	case e.value == "":
		return errors.New("the value is empty; give one, write - for none, or leave the line out")
	case at.worded && e.value != lower:
		return fmt.Errorf("%s is not known to Fairy-Stockfish; write %s", core.Quote(e.value), lower)
	case at.worded && e.commented && !IsOff(lower):
		return errors.New("the comment is part of the value to Fairy-Stockfish; give it a line of its own")
	case at.declaresPiece() && hasMoves:
		return misreadMoves(strings.ReplaceAll(moves, " ", ""))
	}
	return nil
}

// IsOff reports whether a value turns a thing off.
func IsOff(value string) bool {
	return value == "" || value == "0" || core.IsNone(value) || strings.EqualFold(value, "false") || strings.EqualFold(value, "none")
}

func misreadMoves(moves string) error {
	terms, _ := betza.Parse(moves) // the section is good
	terms = slices.DeleteFunc(terms, func(t betza.Term) bool { return t.Manner == betza.Leap || t.Manner == betza.Lame })
	for i, term := range terms {
		switch {
		case slices.ContainsFunc(term.Steps, func(step core.Direction) bool { return !peerRides(step, term.Manner) }):
			return fmt.Errorf("%s rides or hops along a leap that Fairy-Stockfish does not repeat", core.Quote(moves))
		case slices.ContainsFunc(terms[:i], func(other betza.Term) bool { return rangesClash(term, other) }):
			return fmt.Errorf("%s has two ranges along one line, which Fairy-Stockfish mixes up", core.Quote(moves))
		}
	}
	for i := 1; i < len(moves); i++ {
		if strings.Trim(moves[i-1:i+1], "0123456789") == "" {
			return fmt.Errorf("%s has a range of two digits, of which Fairy-Stockfish reads one", core.Quote(moves))
		}
	}
	return nil
}

// peerRides reports whether Fairy-Stockfish repeats a step: a king's in any manner, and a knight's over empty squares.
func peerRides(step core.Direction, manner betza.Manner) bool {
	square := step.Files*step.Files + step.Ranks*step.Ranks
	return square <= 2 || square == 5 && manner == betza.Ride
}

func rangesClash(a, b betza.Term) bool {
	return a.Range != b.Range && a.Initial == b.Initial && (a.Moves && b.Moves || a.Captures && b.Captures) &&
		slices.ContainsFunc(a.Steps, func(step core.Direction) bool { return slices.Contains(b.Steps, step) })
}
