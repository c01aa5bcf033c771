package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// KIF has a move on each line, with its number, the time that it took, its player's total,
// and a + if a variation replaces it: "  12 同　歩(23)   ( 0:05/00:01:10)+".

func isKIFMove(line string) bool {
	number, rest := cutDigits(line)
	move := strings.TrimLeftFunc(rest, isBlank)
	return number != "" && len(move) < len(rest) && startsWord(strings.TrimLeft(move, sideSigns))
}

var kifTimes = pgntext.Pattern(`^\( *((?:\d{1,3}:)?\d{1,5}: ?\d{1,2}(?:\.\d{1,3})?) *(?:/[ \d:.]*)?\)$`)

func (s *sheet) readKIFMove(line string) {
	number, rest := cutDigits(line)
	rest = strings.TrimLeftFunc(rest, isBlank)
	at := s.at + len(line) - len(rest)
	rest, note, _ := strings.Cut(rest, "#")
	word, times := trim(strings.TrimSuffix(trim(rest), "+")), ""
	if open := strings.LastIndexByte(word, '('); open > 0 && strings.Contains(word[open:], ":") {
		word, times = trim(word[:open]), word[open:]
	}
	taken := kifTimes().FindStringSubmatch(times)
	if times != "" && taken == nil {
		s.fail("This move's times are damaged: they must have the form ( 0:05/00:01:10).")
	}
	s.number(number)
	s.readWord(word, at)
	switch {
	case taken == nil, !strings.ContainsAny(times, "123456789"): // Programs write zeros for a game that was not timed.
	case s.ended:
		s.remark(aside, word+" "+times)
	default:
		s.remark(timeTaken, taken[1])
	}
	if note != "" {
		s.remark(aside, "#"+note)
	}
}

func writeKIF(game *Game) string {
	w := newWriter(game, "*", func(ending) bool { return true })
	w.line("#KIF version=2.0 encoding=UTF-8")
	w.writeTags(func(tag pgn.Tag) {
		line := cmp.Or(findHeading(func(h heading) bool { return h.tag == tag.Name }).kif, tag.Name) + "：" + tag.Value
		// A name that would be read as something else makes a line that programs pass over.
		if !readsAsTag(line, tag) {
			line = "# " + line
		}
		w.line(line)
	})
	if w.drawsStart {
		w.writeStart(w.position, w.start)
	}
	w.line("手数----指手---------消費時間--")
	w.writeComment(game.Comment)

	lines := kifLines{writer: w, places: make([]kifPlace, len(game.Nodes)+1)}
	if len(game.Nodes) > 0 {
		lines.write(w.children[0][0])
	}
	if w.ends {
		w.line(fmt.Sprintf("%4d %s", w.plies+1, w.ending.kif))
	}
	for len(lines.waiting) > 0 {
		first := lines.waiting[len(lines.waiting)-1]
		lines.waiting = lines.waiting[:len(lines.waiting)-1]
		w.line(fmt.Sprintf("\n%s：%d手", branchKey, lines.places[game.Nodes[first-1].Parent].ply+1))
		lines.write(first)
	}
	return w.String()
}

func readsAsTag(line string, tag pgn.Tag) bool {
	key, _, _ := cutHeader(line)
	if known := findHeading(func(h heading) bool { return h.kif == key }); known.tag != "" {
		return known.tag == tag.Name
	}
	role, family := roleOf(line)
	return key == tag.Name && role == leads && family == ofKakinoki && !startsWith(line, "#", "手数＝", "手数=")
}

// kifLines writes the lines of a tree. A reader looks for a variation's place in the line above it,
// so the variation that forks last is written first.
type kifLines struct {
	*writer
	places  []kifPlace // by node
	waiting []int      // the first nodes of variations, the next one last
}

type kifPlace struct {
	ply     int
	seconds [2]int // used so far, by the side that has just moved and by the other
}

func (l *kifLines) write(first int) {
	for next := []int{first}; len(next) > 0; next = l.children[next[0]] {
		number := next[0]
		node := &l.game.Nodes[number-1]
		siblings, above := l.children[node.Parent], l.places[node.Parent]
		if siblings[0] == number {
			from := len(l.waiting)
			l.waiting = append(l.waiting, siblings[1:]...)
			slices.Reverse(l.waiting[from:])
		}
		seconds, fraction, comment, timed := cutTime(node.Comment)
		place := kifPlace{above.ply + 1, [2]int{above.seconds[1] + seconds, above.seconds[0]}}
		l.places[number] = place

		l.writeComment(node.CommentBefore)
		move := l.game.Moves[number-1]
		if move == nullMove {
			move = pass
		}
		fmt.Fprintf(l, "%4d %s", place.ply, move)
		// KIF has only whole seconds, so a finer time stays in the comment.
		if timed && fraction == "" && place.seconds[0] > 0 {
			fmt.Fprintf(l, "   (%2d:%02d/%s)", seconds/60, seconds%60, hoursOf(place.seconds[0], "%02d"))
		} else {
			comment = node.Comment
		}
		if siblings[len(siblings)-1] != number {
			l.WriteString("+")
		}
		l.line()
		l.writeComment(withClock(node.Clock, comment))
	}
}
