package defined

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// lesson gathers the sentences that hold for a game.
type lesson []string

func (l *lesson) say(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *lesson) sayIf(holds bool, format string, args ...any) {
	if holds {
		l.say(format, args...)
	}
}

// placeWords names a region that each side has.
func (v *variant) placeWords(sides [2]grid.Set) string {
	return v.bySide(func(c core.Color) string { return v.squareWords(sides[c].And(v.board)) })
}

// squareWords names squares by whole ranks, or as a rectangle, where it can.
func (v *variant) squareWords(squares grid.Set) string {
	switch {
	case !squares.Any():
		return "no square"
	case squares == v.board:
		return "any square"
	}
	var ranks, names []string
	rest := squares
	for rank := range v.Ranks {
		if whole := grid.Rank(rank).And(v.board); squares.And(whole) == whole {
			ranks, rest = append(ranks, strconv.Itoa(rank+1)), rest.Minus(whole)
		}
	}
	if ranks != nil {
		names = append(names, "rank "+say.List(ranks, "or"))
	}
	if rest.Count() > 3 && rest == grid.Rectangle(rest.First(), rest.Last()) {
		names = append(names, fmt.Sprintf("the squares from %s to %s", rest.First(), rest.Last()))
	} else {
		names = append(names, core.SquareNames(rest.Squares())...)
	}
	return say.List(names, "or")
}

// bySide gives words that may differ between the sides.
func (v *variant) bySide(words func(core.Color) string) string {
	white, black := words(core.White), words(core.Black)
	if white == black {
		return white
	}
	return white + " for " + v.Template.Side(core.White) + ", and " + black + " for " + v.Template.Side(core.Black)
}

// eachSide gives a sentence for each side that has one, or once if they are alike.
func (v *variant) eachSide(sentence func(core.Color) string) []string {
	if white := sentence(core.White); white == sentence(core.Black) && white != "" {
		return []string{white}
	}
	var sentences []string
	for _, c := range colors {
		if text := sentence(c); text != "" {
			side := v.Template.Side(c)
			sentences = append(sentences, strings.ToUpper(side[:1])+side[1:]+": "+text)
		}
	}
	return sentences
}

// kindWords names those of some kinds that the game has, as alternatives.
func (v *variant) kindWords(kinds definition.Kinds) string {
	if kinds.Has(definition.AnyKind) {
		return "piece"
	}
	var names []string
	for kind := range kinds.And(v.kinds).All {
		names = append(names, v.def.Pieces[kind].Name)
	}
	return say.List(names, "or")
}

// one puts the indefinite article before a name. It is "a" for a unicorn, and for the U-piece that has no name but its letter.
func one(name string) string {
	if strings.IndexAny(name, "aeiouAEIO") == 0 && !strings.HasPrefix(name, "uni") {
		return "an " + name
	}
	return "a " + name
}
