package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// kakinoki is KIF and KI2, named for their author. They differ only in their lines of moves.
var kakinoki = Format{
	claims:       func(head string) bool { return familyOf(head) == ofKakinoki },
	open:         newShogiReader,
	charset:      shiftJIS,
	NewScanner:   sheetOf((*sheet).readKakinoki),
	Unterminated: "The game has no ending, such as 投了 or 中断, so it may be cut off.",
	Notation:     "kif",
	Write:        writeKIF,
	exportedAs:   "japanese",
}

const (
	movesHeading = "手数--"
	branchKey    = "変化"
	summaryStart = "まで"
)

func kakinokiRole(line string) role {
	switch {
	case startsWith(line, "#KIF"):
		return opens | once
	case startsWith(line, "#"):
		return leads
	case startsWith(line, "*", "&"):
		return follows
	case isKIFMove(line), isKI2Moves(line):
		return plays | isMove
	case startsWith(line, movesHeading):
		return opens | plays
	case startsWith(line, summaryStart):
		return plays
	case isDiagram(line):
		return opens
	}
	switch key, _, isHeader := cutHeader(line); {
	case !isHeader:
		return 0
	case key == branchKey:
		return plays
	case key == "開始日時", key == "後手の持駒":
		return opens | once
	case key == handicapKey, key == "棋戦", sideNamed(strings.TrimSuffix(key, handSuffix)) >= 0:
		return opens
	}
	return leads
}

// cutHeader parts a line at its colon, of either width.
func cutHeader(line string) (key, value string, isHeader bool) {
	at := strings.IndexAny(line, "：:")
	if at <= 0 || startsPGN(line) || strings.HasPrefix(line[at:], "://") {
		return "", "", false
	}
	value, _ = cutAny(line[at:], "：", ":")
	return strings.Replace(trim(line[:at]), "の持ち駒", handSuffix, 1), trim(value), true
}

// sideNamed is -1 for any other word.
func sideNamed(word string) side {
	switch word {
	case "先手", "下手":
		return 0
	case "後手", "上手":
		return 1
	}
	return -1
}

func (s *sheet) readKakinoki(line string) bool {
	switch {
	case startsWith(line, "#", "&"), line == "盤面反転":
		s.remark(aside, line)
	case startsWith(line, "*"):
		s.remark(commentLine, line[1:])
	case isKIFMove(line):
		s.readKIFMove(line)
	case isKI2Moves(line):
		s.readKI2Moves(line)
	case startsWith(line, movesHeading):
		s.played = true
	case startsWith(line, summaryStart):
		s.readSummary(line)
	case s.amidMoves() && isNumberedEnding(line):
		number, _ := cutDigits(line)
		s.number(number)
		s.readEnding(line)
	case isDiagram(line):
		s.readDiagram(line)
	case startsWith(line, "手数＝", "手数=") && !s.played:
		plies, _ := cutDigits(strings.TrimLeft(line, "手数＝="))
		s.before, _ = strconv.Atoi(plies)
		s.remark(aside, line)
	default:
		return s.readKakinokiHeader(line)
	}
	return true
}

func (s *sheet) readKakinokiHeader(line string) bool {
	key, value, isHeader := cutHeader(line)
	holder, isHand := strings.CutSuffix(key, handSuffix)
	switch {
	case key == branchKey:
		number, _ := cutDigits(narrow(value))
		s.branch(number)
	case !isHeader, s.amidMoves():
		return false
	case key == handicapKey:
		s.readHandicap(value)
	case isHand && sideNamed(holder) >= 0:
		s.readHand(sideNamed(holder), value)
	default:
		s.header(line, cmp.Or(findHeading(func(h heading) bool { return h.kif == key }).tag, key), value)
	}
	return true
}

// pieceSign matches the first character of a piece's name.
func pieceSign() string {
	class := "[成"
	for _, kind := range kinds {
		class += kind.signs
	}
	return class + "]"
}

// moveStart is enough of a move to tell it from a title or a date, however damaged the rest is.
var moveStart = pgntext.Pattern(`^(?:[1-9１-９](?:[一二三四五六七八九]|[1-9１-９]` + pieceSign() + `)|[同仝][\s\x{a0}　]*` + pieceSign() + `|パス)`)

// startsWord reports whether text starts with a move or an ending.
func startsWord(text string) bool {
	return moveStart().MatchString(text) || slices.ContainsFunc(endings, func(e ending) bool { return strings.HasPrefix(text, e.kif) })
}

// readWord takes a move or an ending, which is written at an offset.
func (s *sheet) readWord(word string, at int) {
	bare := strings.TrimLeft(word, sideSigns)
	if how, found := findEnding(func(e ending) bool { return e.kif == bare }); found {
		if s.ended {
			s.remark(aside, word)
		}
		s.end(how)
	} else if bare == pass {
		s.move(nullMove, at)
	} else {
		s.move(word, at)
	}
}

// A variation may pass, to show a threat.
const pass, nullMove = "パス", "--"
