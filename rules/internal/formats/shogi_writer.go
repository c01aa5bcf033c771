package formats

import (
	"slices"
	"strings"
	"time"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A writer has what KIF and CSA write alike.
type writer struct {
	strings.Builder
	game        *Game
	commentSign string
	children    [][]int

	position   string // the start, as its move number is 1
	start      setup
	drawsStart bool // or else headers name the variant and give the FEN

	plies        int // of the main line
	secondToMove bool
	ending       ending
	ends         bool // or else a header gives the result
}

func newWriter(game *Game, commentSign string, hasWord func(ending) bool) *writer {
	w := &writer{game: game, commentSign: commentSign, children: ChildrenOf(game.Nodes)}
	w.start, w.drawsStart = parseSetup(game.Position)
	w.drawsStart = w.drawsStart && strings.EqualFold(game.Variant, shogi)
	w.position = strings.TrimRight(game.Position, "0123456789 ") + " 0 1"
	for next := w.children[0]; len(next) > 0; next = w.children[next[0]] {
		w.plies++
	}
	w.secondToMove = strings.Contains(game.Position, " b ") != (w.plies%2 == 1)
	for _, name := range []string{w.tagValue("Termination"), ""} {
		w.ending, w.ends = findEnding(func(e ending) bool {
			return e.name == name && e.verdict.result(w.secondToMove) == game.Result && hasWord(e)
		})
		if w.ends {
			break
		}
	}
	return w
}

func (w *writer) line(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
	w.WriteByte('\n')
}

func (w *writer) tagValue(name string) string {
	if at := slices.IndexFunc(w.game.Tags, func(tag pgn.Tag) bool { return tag.Name == name }); at >= 0 {
		return w.game.Tags[at].Value
	}
	return ""
}

// writeTags passes on each tag that the rest of the record does not tell, with its value on one line.
func (w *writer) writeTags(write func(pgn.Tag)) {
	if !w.drawsStart {
		write(pgn.Tag{Name: "Variant", Value: w.game.Variant})
		write(pgn.Tag{Name: "FEN", Value: w.game.Position})
	}
	if !w.ends {
		write(pgn.Tag{Name: "Result", Value: w.game.Result})
	}
	start := w.tagValue("StartTime")
	for _, tag := range w.game.Tags {
		switch tag.Value = trim(pgntext.OnOneLine(tag.Value)); {
		case pgntext.SaysNothing(tag.Value), slices.Contains([]string{"Variant", "SetUp", "FEN", "Result"}, tag.Name):
			continue
		case tag.Name == "Termination" && tag.Value == w.ending.name:
			continue
		case tag.Name == "Date" && (tag.Value == dayOf(start) || strings.Trim(tag.Value, "?.") == ""):
			continue
		case tag.Name == "Date" && start == "":
			if day, err := time.Parse(pgnDay, tag.Value); err == nil {
				tag = pgn.Tag{Name: "StartTime", Value: day.Format(shogiDay)}
			}
		}
		write(tag)
	}
}

func (w *writer) writeComment(comment string) {
	for paragraph := range strings.SplitSeq(pgntext.Tidy(comment), pgntext.ParagraphBreak) {
		if paragraph != "" {
			w.line(w.commentSign, pgntext.OnOneLine(paragraph))
		}
	}
}
