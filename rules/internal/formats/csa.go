package formats

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// csa is the format of the Computer Shogi Association, up to its version 3.0. It has no variations.
var csa = Format{
	claims:       func(head string) bool { return familyOf(head) == ofCSA },
	open:         newShogiReader,
	charset:      shiftJIS,
	NewScanner:   sheetOf((*sheet).readCSA),
	Unterminated: "The game has no ending, such as %TORYO or %CHUDAN, so it may be cut off.",
	Notation:     "csa",
	Write:        writeCSA,
	exportedAs:   "csa",
}

const (
	csaSeparator = "/"
	csaSides     = "+-"
)

// csaRole is that of a line's first statement.
func csaRole(line string) role {
	first, _, _ := strings.Cut(line, ",")
	first = trim(first)
	switch {
	case first == "":
	case startsWith(line, "'encoding", "'CSA encoding", "$"):
		return leads
	case first == "+", first == "-", first[0] == '%' && isCSAWord(first[1:]):
		return plays
	case len(first) == 1:
	case first[0] == 'T' && isDecimal(first[1:]):
		return follows
	case first[0] == 'V' && isDecimal(first[1:]):
		return opens | once
	case startsWith(first, "N+", "N-"), first[0] == 'P' && strings.IndexByte("I123456789+-", first[1]) >= 0 && isCSAWord(first[1:]):
		return opens
	case strings.IndexByte(csaSides, first[0]) >= 0:
		if squares, _ := cutDigits(first[1:]); len(squares) == len("7776") && len(first) > len("+7776") && isCSAWord(first) {
			return plays | isMove
		}
	}
	return 0
}

func isCSAWord(text string) bool {
	return text != "" && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-*_ \t\u00a0") == ""
}

var decimal = pgntext.Pattern(`^\d{1,9}(\.\d{1,3})?$`)

func isDecimal(text string) bool { return decimal().MatchString(text) }

// readCSA takes a line of statements, which commas part. Text runs to the line's end.
func (s *sheet) readCSA(line string) bool {
	if csaRole(line) == 0 && line[0] != '\'' && !s.amidMoves() {
		return false
	}
	for end := s.at + len(line); line != ""; line = strings.TrimLeftFunc(line, isBlank) {
		s.at = end - len(line)
		statement := line
		if line = ""; !startsWith(statement, "'", "$", "N+", "N-") {
			statement, line, _ = strings.Cut(statement, ",")
		}
		if statement = trim(statement); statement != "" {
			s.readStatement(statement)
		}
	}
	return true
}

func (s *sheet) readStatement(statement string) {
	switch role, rest := csaRole(statement), statement[1:]; {
	case startsWith(statement, "'*"):
		s.remark(commentLine, rest[1:])
	case statement[0] == '\'' && s.played:
		s.remark(commentLine, rest)
	case statement[0] == '\'':
		s.remark(aside, statement)
	case role&isMove != 0, len(statement) > 1 && startsWith(statement, "+", "-") && s.amidMoves():
		s.move(statement, s.at)
	case role == 0:
		s.fail("The statement %s is no move, time, comment or ending.", core.Quote(statement))
	case statement[0] == '$':
		key, value, _ := strings.Cut(statement, ":")
		s.header(statement, cmp.Or(findHeading(func(h heading) bool { return h.csa == key }).tag, key[1:]), value)
	case statement[0] == 'N':
		s.tag(findHeading(func(h heading) bool { return h.csa == statement[:2] }).tag, trim(rest[1:]))
	case statement[0] == 'P' && s.damaged():
	case statement[0] == 'P':
		if err := s.setup.readCSA(rest[0], strings.Join(strings.Fields(rest[1:]), ""), s.at); err != nil {
			s.fail("%s", err)
		}
	case statement[0] == 'T' && (s.ended || len(s.nodes) == 1):
		s.remark(aside, statement)
	case statement[0] == 'T':
		s.remark(timeTaken, rest)
	case statement[0] == '%':
		s.readCSAEnding(rest)
	case statement[0] == 'V':
	case s.played:
		s.fail("This sign has no move after it.")
	default:
		s.played, s.setup.secondStarts = true, statement == "-"
	}
}

func (s *sheet) readCSAEnding(word string) {
	how, found := findEnding(func(e ending) bool { return e.csa == word && e != opponentsFoul })
	if word[1:] == opponentsFoul.csa && startsWith(word, "+", "-") {
		if how, found = opponentsFoul, true; (word[0] == '-') == s.secondToMove() {
			how = ownFoul
		}
	}
	if !found {
		s.fail("The ending %s is not one of CSA's.", core.Quote("%"+word))
	}
	if s.ended {
		s.remark(aside, "%"+word)
	}
	s.end(how)
}

func writeCSA(game *Game) string {
	w := newWriter(game, "'*", func(e ending) bool { return e.csa != "" })
	w.line("'CSA encoding=UTF-8")
	w.line("V3.0")
	var others []string // The players come first.
	w.writeTags(func(tag pgn.Tag) {
		key := findHeading(func(h heading) bool { return h.tag == tag.Name }).csa
		switch own := "$" + tag.Name; {
		case startsWith(key, "N"):
			w.line(key, tag.Value)
		case key == "" && (strings.Contains(own, ":") || findHeading(func(h heading) bool { return h.csa == own }).tag != ""):
			others = append(others, "' "+tag.Name+":"+tag.Value) // It would be read as another.
		default:
			others = append(others, cmp.Or(key, own)+":"+tag.Value)
		}
	})
	for _, line := range others {
		w.line(line)
	}
	if w.drawsStart {
		w.writeCSABoard()
	}
	w.line(csaSign(strings.Contains(game.Position, " b ")))
	w.writeComment(game.Comment)
	for next := w.children[0]; len(next) > 0; next = w.children[next[0]] {
		node := &game.Nodes[next[0]-1]
		w.writeComment(node.CommentBefore)
		w.line(game.Moves[next[0]-1])
		seconds, fraction, comment, timed := cutTime(node.Comment)
		if timed {
			fmt.Fprintf(w, "T%d%s\n", seconds, fraction)
		}
		w.writeComment(withClock(node.Clock, comment))
	}
	switch {
	case w.ending == opponentsFoul:
		w.line("%", csaSign(!w.secondToMove), w.ending.csa)
	case w.ends:
		w.line("%", w.ending.csa)
	}
	return w.String()
}

func csaSign(second bool) string {
	if second {
		return "-"
	}
	return "+"
}
