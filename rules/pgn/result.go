package pgn

import (
	"strings"

	"github.com/arbiter/arbiter/rules"
)

// The results, in their standard spelling.
const (
	WhiteWins = "1-0"
	BlackWins = "0-1"
	Draw      = "1/2-1/2"
	NoResult  = "*"
)

// ResultOf spells an outcome as a result. A game that goes on has [NoResult].
func ResultOf(outcome rules.Outcome) string {
	switch outcome {
	case rules.WhiteWins:
		return WhiteWins
	case rules.BlackWins:
		return BlackWins
	case rules.Draw:
		return Draw
	default:
		return NoResult
	}
}

// doubleForfeit is also castling, so it closes a game only with a Result tag's help.
const doubleForfeit = "0-0"

// ParseResult gives the standard spelling of a result such as "1:0" or "½–½".
// A forfeit, such as "+:-", is a win. A double forfeit, "0-0", and a penalty
// score, such as "1/2-0", have no such spelling and are [NoResult].
func ParseResult(text string) (result string, ok bool) {
	result = standardSpelling(wholeResult(text))
	return result, result != ""
}

func standardSpelling(result string) string {
	if result == doubleForfeit {
		return NoResult
	}
	return result
}

func wholeResult(text string) string {
	text = strings.TrimSpace(text)
	if result, size := leadingResult(text); size == len(text) {
		return result
	}
	return ""
}

// leadingResult reads the result that text starts with. Its size is 0 for none.
func leadingResult(text string) (result string, size int) {
	result, rest := cutResult(text)
	rest = strings.TrimPrefix(rest, ".")
	if result == "" || !endsWord(rest) {
		return "", 0
	}
	return result, len(text) - len(rest)
}

func cutResult(text string) (result, rest string) {
	for _, standard := range [...]string{WhiteWins, BlackWins, Draw} {
		if rest, found := strings.CutPrefix(text, standard); found && endsWord(rest) {
			return standard, rest
		}
	}
	if rest, found := strings.CutPrefix(text, NoResult); found {
		return NoResult, rest
	}
	if isForfeit(text) {
		return cutForfeit(text)
	}
	white, afterWhite := cutScore(text)
	if white == noScore {
		return "", text
	}
	rest = strings.TrimLeft(afterWhite, " ")
	black := noScore
	if size := charLen(rest, ":"+dashes); size > 0 {
		black, rest = cutScore(strings.TrimLeft(rest[size:], " "))
	}
	switch {
	case white == win && black == loss:
		return WhiteWins, rest
	case white == loss && black == win:
		return BlackWins, rest
	case white == loss && black == loss:
		return doubleForfeit, rest
	case white == half && black == half:
		return Draw, rest
	case white == half && black == loss, white == loss && black == half:
		return NoResult, rest
	case white == half && text[0] != '0':
		return Draw, afterWhite
	}
	return "", text
}

// isForfeit reports whether text starts as a result in signs does.
func isForfeit(text string) bool { return charLen(text, "+="+dashes) > 0 }

// forfeits are spelled with any dash.
var forfeits = []struct{ text, result string }{
	{"+:-", WhiteWins}, {"+/-", WhiteWins}, {"+--", WhiteWins}, {"+ - -", WhiteWins}, {"+ : -", WhiteWins}, {"+-", WhiteWins},
	{"-:+", BlackWins}, {"-/+", BlackWins}, {"--+", BlackWins}, {"- - +", BlackWins}, {"- : +", BlackWins}, {"-+", BlackWins},
	{"-:-", NoResult}, {"-/-", NoResult}, {"- : -", NoResult}, {"=:=", Draw}, {"=-=", Draw},
}

func cutForfeit(text string) (result, rest string) {
	for _, forfeit := range forfeits {
		if size := spelledLen(text, forfeit.text); size > 0 {
			return forfeit.result, text[size:]
		}
	}
	return "", text
}

// A score is one side's part of a result.
type score int

const (
	noScore score = iota
	loss
	half
	win
)

func cutScore(text string) (score, string) {
	for _, spelling := range [...]string{"1/2", "½", "0.5", "0,5"} {
		if rest, found := strings.CutPrefix(text, spelling); found {
			return half, rest
		}
	}
	switch {
	case strings.HasPrefix(text, "1"):
		return win, text[1:]
	case strings.HasPrefix(text, "0"):
		return loss, text[1:]
	}
	return noScore, text
}
