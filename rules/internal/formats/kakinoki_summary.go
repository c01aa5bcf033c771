package formats

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// Programs and editors say in their own words how a game ended.

// readSummary takes a line such as "まで64手で後手の勝ち". In KI2 it is the ending, and its count
// is all that shows the last moves to be lost. In KIF it follows the ending.
func (s *sheet) readSummary(line string) {
	written, _ := cutDigits(narrow(trim(strings.TrimPrefix(line, summaryStart))))
	count, _ := strconv.Atoi(written)
	// A foul may be counted and not written, and a diagram may be of any move.
	if plies := s.before + len(s.path); count > plies+1 && !s.ended && s.setup.drawn == 0 && !s.setup.isTagged {
		s.fail("This counts %d moves where its line has %d, so some are missing.", count, plies)
	}
	s.readEnding(line)
}

// readEnding takes a sentence. After an ending, the winner that it names is held against that as a Result tag is.
func (s *sheet) readEnding(line string) {
	s.remark(aside, line)
	how, found := endingIn(line)
	if winner := winnerIn(line); winner >= 0 && !s.damaged() {
		stated := loses
		if (winner == 1) == s.secondToMove() {
			stated = wins
		}
		if s.ended && !s.isVariation && stated.result(s.secondToMove()) != s.closing.Text && s.closing.Kind == pgn.Result {
			s.tag("Result", stated.result(s.secondToMove()))
		}
		how, found = ending{kif: wordFor(how.name, stated), name: how.name, verdict: stated}, true
	}
	if found {
		s.end(how)
	}
	// Words that are not understood give no result, and the report says so.
	s.played, s.ended = true, true
}

// wordFor is empty if KIF has none for an ending of that name and verdict.
func wordFor(name string, given verdict) string {
	known, _ := findEnding(func(e ending) bool { return e.name == name && e.verdict == given })
	return known.kif
}

// isNumberedEnding is true of words that stand in a move's place and cannot be one, such as "62 61手詰" or "62 接続切れ".
func isNumberedEnding(line string) bool {
	number, rest := cutDigits(line)
	words, _, _ := strings.Cut(rest, "(")
	words = trim(words)
	if plies, after := cutDigits(words); plies != "" && startsWith(after, "手") {
		words = after
	}
	_, found := endingIn(words)
	return number != "" && !strings.ContainsFunc(words, unicode.IsDigit) &&
		(found || japaneseWords().MatchString(words) && !strings.ContainsAny(words, "同仝"+string(numerals)))
}

var (
	japaneseWords = pgntext.Pattern(`^[\p{Han}\p{Hiragana}\p{Katakana}ー]{2,}$`)
	// sideClause is a side's name, and what is said of it.
	sideClause = pgntext.Pattern(`([先後上下]手)([^先後上下]*)`)
)

func endingIn(text string) (ending, bool) {
	return findEnding(func(e ending) bool { return strings.Contains(text, e.kif) })
}

// winnerIn is the side that a sentence says has won, or -1. It may name both, as "先手の時間切れにより後手の勝ち" does.
func winnerIn(sentence string) side {
	const sides = 2
	for _, clause := range sideClause().FindAllStringSubmatch(sentence, sides) {
		switch named, said := sideNamed(clause[1]), clause[2]; {
		case strings.ContainsAny(said, "負敗"), strings.Contains(said, "投了"):
			return 1 - named
		case strings.Contains(said, "勝"):
			return named
		}
	}
	return -1
}
