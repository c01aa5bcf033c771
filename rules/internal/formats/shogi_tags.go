package formats

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A heading is a tag with its names in KIF and CSA. Any other keeps the name that it has.
type heading struct{ tag, kif, csa string }

// headings has the name that is written ahead of any other.
var headings = []heading{
	{"White", "先手", "N+"}, {"Black", "後手", "N-"}, {"White", "下手", ""}, {"Black", "上手", ""},
	{"Event", "棋戦", "$EVENT"}, {"Site", "場所", "$SITE"},
	{"StartTime", "開始日時", "$START_TIME"}, {"StartTime", "対局日", ""}, {"EndTime", "終了日時", "$END_TIME"},
	{"Opening", "戦型", "$OPENING"}, {"TimeLimit", "持ち時間", "$TIME_LIMIT"}, {"Note", "備考", "$NOTE"},
	{"Byoyomi", "秒読み", ""}, {"TimeUsed", "消費時間", ""}, {"Title", "表題", ""}, {"Composer", "作者", ""},
}

// findHeading is the zero value if none fits.
func findHeading(fits func(heading) bool) heading {
	if at := slices.IndexFunc(headings, fits); at >= 0 {
		return headings[at]
	}
	return heading{}
}

// The layouts of a day, in shogi's formats and in PGN.
const shogiDay, pgnDay = "2006/01/02", "2006.01.02"

// dayOf is the Date tag for a start time, or empty.
func dayOf(start string) string {
	rest := strings.TrimLeft(start, "0123456789/")
	day, err := time.Parse("2006/1/2", start[:len(start)-len(rest)])
	if err != nil {
		return ""
	}
	return day.Format(pgnDay)
}

// header takes a line of the header, with its tag's name and value.
func (s *sheet) header(line, name, value string) {
	switch value = trim(value); {
	case !isTagName(name):
		s.remark(commentLine, line)
	case name == "StartTime":
		day := dayOf(value)
		if s.tag("Date", day); strings.ReplaceAll(day, ".", "/") != value {
			s.tag(name, value)
		}
	case strings.EqualFold(name, "FEN") && !pgntext.SaysNothing(value):
		s.setup.isTagged = true
		value, s.setup.taggedTurn = notation.ShogiStart(value)
		s.tag(name, value)
	default:
		s.tag(name, value)
	}
}

func isTagName(name string) bool {
	var scanner pgn.Scanner
	scanner.Reset("[" + name + ` "?"]`)
	return scanner.Next() == pgn.TagPair && scanner.Tag().Name == name
}

func (s *sheet) tag(name, value string) {
	if value != "" && s.tagBytes <= s.maxTagBytes {
		s.tagBytes += len(name) + len(value)
		s.tags = append(s.tags, Token{Kind: pgn.TagPair, Name: name, Text: value, Start: s.at, End: s.at + len(name) + len(value)})
	}
}

// lastTag is the zero value if there is none of that name.
func (s *sheet) lastTag(name string) Token {
	for _, tag := range slices.Backward(s.tags) {
		if strings.EqualFold(tag.Name, name) {
			return tag
		}
	}
	return Token{}
}

// finishTags adds those for the game and its start, and lets a stated result stand in for an ending.
func (s *sheet) finishTags() {
	s.at = s.setup.at
	position, err := s.setup.fen()
	if err != nil && (!s.damaged() || s.damage.Start > s.at && len(s.nodes) > 1) {
		s.damage, s.nodes = Token{}, s.nodes[:1]
		s.fail("%s", err)
	}
	if s.lastTag("Variant").Text == "" {
		s.tag("Variant", cmp.Or(s.setup.variant, shogi))
	}
	s.tag("FEN", position)
	stated := s.lastTag("Result")
	if result, readable := pgn.ParseResult(stated.Text); readable && s.closing.Kind == pgn.End {
		s.closing = Token{Kind: pgn.Result, Text: result, Start: stated.Start, End: stated.Start}
	}
}
