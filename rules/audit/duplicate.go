package audit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A digest is long enough that nobody can make two games share one.
type digest [sha256.Size / 2]byte

// digest sums up what a duplicate of the game just judged repeats. It is not ok
// if the game tells too little for any other to be shown the same.
func (c *copyist) digest() (_ digest, ok bool) {
	const shortGame = 20
	result := cmp.Or(c.report.Result, pgn.NoResult)
	facts := []string{c.report.Variant, c.game.StartPosition(), result}
	if result == pgn.NoResult {
		facts = append(facts, c.tagValue("Result")) // Only that tells one penalty score from another.
	}
	white, black, date := c.tagValue("White"), c.tagValue("Black"), c.tagValue("Date")
	identified := !isNobody(white) && !isNobody(black) && strings.ContainsAny(date, "123456789") && !strings.Contains(date, "?")
	switch movetext := c.moves.text.Bytes(); {
	case c.report.Plies < shortGame && !identified:
		return digest{}, false
	case c.report.Plies < shortGame:
		facts = append(facts, white, black, date)
	case !identified && result == pgn.NoResult && bytes.ContainsAny(movetext, "{($%"):
		// Nothing shows that it was ever played. A study's chapters may share a line, and differ in their notes.
		facts = append(facts, string(movetext))
	}
	sum := sha256.Sum256(append(c.moves.mainLine, "\n"+strings.Join(facts, "\n")...))
	return digest(sum[:len(digest{})]), true
}

// tagValue is the last value of a tag that says something, in single spaces.
func (c *copyist) tagValue(name string) string {
	for _, tag := range slices.Backward(c.tags) {
		if strings.EqualFold(tag.Name, name) && !pgntext.SaysNothing(tag.Value) {
			return strings.Join(strings.Fields(strings.Trim(tag.Value, ". ")), " ")
		}
	}
	return ""
}

// isNobody is true of what programs and sites write for a player who is not known.
func isNobody(name string) bool {
	switch strings.ToLower(strings.Trim(name, "?.,-* ")) {
	case "", "nn", "n.n", "n. n", "unknown", "anonymous", "white", "black":
		return true
	}
	return false
}
