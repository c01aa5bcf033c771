// Package ruletest lets a test state the rules of a game as a table, and judges them through package rules,
// as a user would meet them. An engine's tests import it with a dot, so that a row reads as a sentence.
package ruletest

import (
	"errors"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// A Rule is a position, the moves played from it, and what must then hold.
// Like Fault it is an alias, so that vet lets a row go without keys.
type Rule = struct {
	Name, Position, History string
	Holds                   Check
}

// A Check asserts something of a game.
type Check func(t *testing.T, g *rules.Game)

// RunRules tests each row in a new game of the variant.
func RunRules(t *testing.T, variant string, table []Rule) {
	t.Helper()
	for _, row := range table {
		t.Run(row.Name, func(t *testing.T) { row.Holds(t, NewGame(t, variant, row.Position, row.History)) })
	}
}

// A Fault is a position that is refused, and words from the cause.
type Fault = struct{ Name, Position, Cause string }

// RunFaults tests that the variant refuses each position.
func RunFaults(t *testing.T, variant string, table []Fault) {
	t.Helper()
	for _, row := range table {
		t.Run(row.Name, func(t *testing.T) {
			_, err := Lookup(t, variant).NewGame(row.Position)
			if !errors.Is(err, rules.ErrInvalidPosition) || !strings.Contains(err.Error(), row.Cause) {
				t.Errorf("error = %v, want an invalid position that says %q", err, row.Cause)
			}
		})
	}
}
