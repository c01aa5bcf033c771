package audit

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// xiangqiTags is what a record says in the tags of xiangqi's programs.
type xiangqiTags struct {
	red             string
	saysCoordinates bool // that count their ranks from 0
}

const formatTag = "Format"

// coordinates is the shape of such a move. A Format tag outlives a change to SAN, so it holds only for these.
var coordinates = pgntext.Pattern(`^(?i)[a-z]\d-?[a-z]\d$`)

// readXiangqiTags also lets a Game tag name the variant, unless a Variant tag does.
func (j *judge) readXiangqiTags() (tags xiangqiTags) {
	named := false
	for i := range j.tags {
		switch tag := &j.tags[i]; {
		case tag.Name == "Red":
			tags.red = tag.Value
		case tag.Name == formatTag:
			tags.saysCoordinates = strings.EqualFold(tag.Value, "ICCS") || strings.EqualFold(tag.Value, "UCCI")
		case len(tag.Name) == len("Game") && pgntext.NamesXiangqi(tag.Name, tag.Value):
			named = true
		}
	}
	if named && !j.hasTag("Variant") {
		j.head.variant.text, j.head.namedByGame = "xiangqi", true
	}
	return tags
}

func (j *judge) hasTag(name string) bool {
	return slices.ContainsFunc(j.tags, func(tag pgn.Tag) bool { return strings.EqualFold(tag.Name, name) && !pgntext.SaysNothing(tag.Value) })
}

// nameRed gives the first player's name to the tag that reports and exports know that player by.
func (j *judge) nameRed(tags xiangqiTags) {
	if tags.red == "" || j.hasTag("White") {
		return
	}
	chosen := j.game.Notation()
	if j.game.SetNotation(ranksFromZero.notation) == nil { // It is a game of xiangqi's kind.
		j.tags = append(j.tags, pgn.Tag{Name: "White", Value: tags.red})
	}
	setNotation(j.game, chosen)
}

// tagsForNotation has a Format tag where the moves of an export would be misread without one, and none that they belie.
func tagsForNotation(tags []pgn.Tag, notation string) []pgn.Tag {
	if notation == ranksFromZero.notation || notation == "wxf" || notation == "chinese" {
		tags = slices.DeleteFunc(slices.Clone(tags), func(tag pgn.Tag) bool { return tag.Name == formatTag })
	}
	if notation == ranksFromZero.notation {
		tags = append(tags, pgn.Tag{Name: formatTag, Value: "UCCI"})
	}
	return tags
}
