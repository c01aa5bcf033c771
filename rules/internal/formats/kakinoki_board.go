package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
)

const (
	handicapKey = "手合割"
	handSuffix  = "の持駒"
	even        = "平手"
	fileHeading = "９ ８ ７ ６ ５ ４ ３ ２ １"
	border      = "+---------------------------+"
)

var numerals = []rune("一二三四五六七八九")

// handicaps has the two back ranks of the second player, who gives the pieces and starts.
var handicaps = map[string]string{
	"香落ち": "lnsgkgsn1/1r5b1", "右香落ち": "1nsgkgsnl/1r5b1", "両香落ち": "1nsgkgsn1/1r5b1",
	"角落ち": "lnsgkgsnl/1r7", "飛車落ち": "lnsgkgsnl/7b1", "飛香落ち": "lnsgkgsn1/7b1",
	"二枚落ち": "lnsgkgsnl/9", "三枚落ち": "lnsgkgsn1/9", "四枚落ち": "1nsgkgsn1/9",
	"五枚落ち": "2sgkgsn1/9", "左五枚落ち": "1nsgkgs2/9", "六枚落ち": "2sgkgs2/9",
	"左七枚落ち": "2sgkg3/9", "右七枚落ち": "3gkgs2/9", "八枚落ち": "3gkg3/9", "十枚落ち": "4k4/9",
}

const handicapRest = "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1"

// readHandicap takes the name of a start. A diagram wins over it.
func (s *sheet) readHandicap(name string) {
	ranks, known := handicaps[strings.TrimSuffix(name, "ち")+"ち"]
	switch {
	case name == "5五将棋", name == "５五将棋", name == "五々将棋":
		s.setup.variant, s.setup.size = "Minishogi", 5
	case name == even, name == "", s.setup.drawn > 0:
	case known:
		start, _ := parseSetup(ranks + handicapRest)
		s.setup.rows, s.setup.secondStarts, s.setup.at = start.rows, true, s.at
	default:
		s.setup.at, s.setup.wanting = s.at, damage(fmt.Sprintf("The handicap %s names no start that is known, and no board is drawn.", core.Quote(name)))
	}
}

func isDiagram(line string) bool {
	const fewestFiles = len("5 4 3 2 1")
	switch {
	case strings.HasPrefix(line, "|"):
		return strings.ContainsFunc(line, func(char rune) bool { return char == '・' || slices.Contains(numerals, char) })
	case strings.HasPrefix(line, "+--"):
		return strings.Trim(line, "+-") == ""
	case strings.HasSuffix(line, "番"):
		return sideNamed(strings.TrimSuffix(line, "番")) >= 0
	}
	return len(line) >= fewestFiles && startsWith(line, "９", "9", "５", "5") && strings.Trim(line, "９８７６５４３２１987654321 　") == ""
}

func (s *sheet) readDiagram(line string) {
	if starter, named := strings.CutSuffix(line, "番"); named {
		s.setup.secondStarts = sideNamed(starter) == 1
	}
	squares, isRow := strings.CutPrefix(line, "|")
	if !isRow {
		return
	}
	squares, _, _ = strings.Cut(squares, "|")
	var row []string
	var owner side
	for _, sign := range squares {
		switch kind := kindSigned(sign); {
		case isBlank(sign), sign == '^', len(row) > 2*shogiSize:
		case sign == 'v', sign == 'V':
			owner = 1
		case sign == '・':
			row = append(row, "")
		case kind >= 0:
			row, owner = append(row, owner.piece(kind)), 0
		default:
			s.fail("In this row of the board, %q is no piece.", string(sign))
		}
	}
	if err := s.setup.drawRow(row, s.at); err != nil {
		s.fail("%s", err)
	}
}

func kindSigned(sign rune) int {
	return findKind(func(k kind) bool { return strings.ContainsRune(k.signs, sign) })
}

// readHand takes a list such as "飛　歩十二".
func (s *sheet) readHand(owner side, list string) {
	if list == "なし" {
		return
	}
	if startsWith(list, "残り", "残駒") {
		s.setup.holdsTheRest[owner] = true
		return
	}
	for rest := narrow(list); rest != ""; {
		sign, size := utf8.DecodeRuneInString(rest)
		after := strings.TrimLeft(rest[size:], "十0123456789"+string(numerals))
		if kind := kindSigned(sign); kind < 0 || !s.setup.hold(owner, kind, readCount(rest[size:len(rest)-len(after)])) {
			s.fail("The hand %s is not a list of pieces with their numbers, such as 飛　歩十二.", core.Quote(list))
			return
		}
		rest = trim(strings.TrimPrefix(after, "、"))
	}
}

// readCount is 0 for text that is no count.
func readCount(text string) int {
	for count := 1; count < 100; count++ {
		if text == countInKanji(count) || text == strconv.Itoa(count) {
			return count
		}
	}
	if text == "一" {
		return 1
	}
	return 0
}

// countInKanji is empty for one.
func countInKanji(count int) (text string) {
	if count >= 20 {
		text = string(numerals[count/10-1])
	}
	if count >= 10 {
		text += "十"
	}
	if count%10 > 0 && count > 1 {
		text += string(numerals[count%10-1])
	}
	return text
}

// writeStart names a start, or draws it.
func (w *writer) writeStart(position string, start setup) {
	if position == shogiStart {
		w.line(handicapKey, "：", even)
		return
	}
	for name, ranks := range handicaps {
		if position == ranks+handicapRest {
			w.line(handicapKey, "：", name)
			return
		}
	}
	w.line("後手", handSuffix, "：", handInKanji(start.hands[1]))
	w.line("  ", fileHeading)
	w.line(border)
	for rank, row := range start.rows {
		w.WriteString("|")
		for _, piece := range row {
			if owner, kind := ownerAndKind(piece); kind >= 0 {
				w.WriteString(" v"[owner:owner+1] + usualSign(kind))
			} else {
				w.WriteString(" ・")
			}
		}
		w.line("|", string(numerals[rank]))
	}
	w.line(border)
	w.line("先手", handSuffix, "：", handInKanji(start.hands[0]))
	if start.secondStarts {
		w.line("後手番")
	}
}

func usualSign(kind int) string { return string([]rune(kinds[kind].signs)[0]) }

func handInKanji(hand [handKinds]int) string {
	var items []string
	for kind, count := range hand {
		if count > 0 {
			items = append(items, usualSign(kind)+countInKanji(count))
		}
	}
	if items == nil {
		return "なし"
	}
	return strings.Join(items, "　")
}
