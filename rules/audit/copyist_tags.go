package audit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// completeTags gives the tags what export format needs, and returns what the
// Result tag then says. One that contradicts the moves stays, for a person to settle.
func (c *copyist) completeTags(result string) (tagged string) {
	tagged = respell(c.head.result.text, spell(c.closing.text, result))
	hasResult, hasSetUp, setUp := false, false, "0"
	if c.head.position.text != "" {
		setUp = "1"
	}
	for i := len(c.tags) - 1; i >= 0; i-- {
		switch tag := &c.tags[i]; c.head.fieldFor(tag.Name) {
		case &c.head.result:
			tag.Value, hasResult = respell(tag.Value, tagged), true
		case &c.head.setUp:
			tag.Value, hasSetUp = setUp, true
		case &c.head.position:
			c.completeFEN(i)
		}
	}
	if !hasResult {
		c.tags = append(c.tags, pgn.Tag{Name: "Result", Value: tagged})
	}
	if setUp == "1" && !hasSetUp {
		at := slices.IndexFunc(c.tags, func(tag pgn.Tag) bool { return strings.EqualFold(tag.Name, "FEN") })
		c.tags = slices.Insert(c.tags, at, pgn.Tag{Name: "SetUp", Value: setUp})
	}
	// With a Variant tag, the ranks of Chinese Chess count from 1, as they do in SAN.
	if c.head.namedByGame || c.head.variant.text == "" && (c.options.Variant != nil || setUp == "1") {
		if name := pgn.VariantTag(c.game.Variant(), c.options.Catalog); name != "" {
			c.tags = append(c.tags, pgn.Tag{Name: "Variant", Value: name})
		}
	}
	return tagged
}

// wholeFEN has every field, and either way to count checks.
var wholeFEN = regexp.MustCompile(`^[!-~]+ [wb] [-\w]+ [-\w]+( \d+\+\d+)? \d+ \d+( \+\d+\+\d+)?$`)

// withOperations is an EPD: a semicolon may be left off, but no counter starts with a letter.
var withOperations = regexp.MustCompile(`;|^\s*(\S+\s+){4,}\pL`)

// completeFEN mends the FEN tag at an index, as other programs refuse one that is empty, short or untidy.
func (c *copyist) completeFEN(at int) {
	switch tag := &c.tags[at]; {
	case pgntext.SaysNothing(tag.Value):
		c.tags = slices.Delete(c.tags, at, at+1)
	case strings.TrimSpace(tag.Value) != c.head.position.text || wholeFEN.MatchString(tag.Value):
	case withOperations.MatchString(tag.Value):
		// EPD's operations say more than the position, so they stay as an earlier value.
		c.tags = slices.Insert(c.tags, at+1, pgn.Tag{Name: "FEN", Value: c.game.StartPosition()})
	default:
		tag.Value = c.game.StartPosition()
	}
}

// respell gives a Result tag's value in its standard spelling, if it has one.
func respell(value, ifUnknown string) string {
	if standard, readable := pgn.ParseResult(value); readable {
		return spell(value, standard)
	}
	if pgntext.SaysNothing(value) {
		return ifUnknown
	}
	return value
}
