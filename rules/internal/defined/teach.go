package defined

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// teach describes the game in words.
func (v *variant) teach() {
	if v.start.passed.Any() {
		v.compile() // en passant is written only if it is legal
	}
	v.Start = string(v.start.AppendText(nil))
	v.Summary = cmp.Or(v.def.Summary, v.summary())
	v.Regions = v.regions()
	v.markBoard()
	v.Receivable = v.receivable()
	if v.start.walls.Any() && !v.HasDuck {
		v.Wall.Moves = "A wall belongs to neither side. It blocks the way as a piece does, never moves, and cannot be captured."
	}
	v.Rules = slices.Concat(v.aimRules(), v.moveRules(), v.promotionRules(), v.told(aboutHands), v.drawRules(), v.told(aboutDraws))
	for _, role := range v.Order {
		if info := &v.Pieces[role]; info.Pattern == "" {
			info.Moves = v.pieceWords(role)
		}
	}
}

// told returns what the game's rules say on a topic.
func (v *variant) told(about topic) lesson {
	var l lesson
	for _, teach := range v.lessons[about] {
		teach(&l)
	}
	return l
}

func (v *variant) summary() string {
	if v.def.Parent != "" {
		return fmt.Sprintf("A game based on %s, on %d files and %d ranks.", v.def.Parent, v.Files, v.Ranks)
	}
	return fmt.Sprintf("A game on %d files and %d ranks.", v.Files, v.Ranks)
}

func (v *variant) pieceWords(role core.Role) string {
	kind := v.pieces[role].kind
	terms := v.def.Pieces[kind].Moves
	if !v.def.DoubleStep {
		terms = slices.DeleteFunc(slices.Clone(terms), func(t betza.Term) bool { return t.Initial })
	}
	words := "The " + v.RoleName(role) + " " + betza.Words(terms) + "."
	if kind == definition.Soldier && v.def.SoldierPromotionRank > 0 {
		words += fmt.Sprintf(" It goes sideways only from its side's rank %d on.", v.def.SoldierPromotionRank+1)
	}
	if region := v.confinement(kind); region != [2]grid.Set{v.board, v.board} {
		words += " It keeps to " + v.placeWords(region) + "."
	}
	return words
}

func (v *variant) confinement(kind definition.Kind) [2]grid.Set {
	return [2]grid.Set{v.piece(kind, core.White).region, v.piece(kind, core.Black).region}
}

// zone is a region that each side has, and that a rule gives a meaning.
type zone struct {
	name  string
	sides [2]grid.Set
}

// regions returns the parts of the board that are worth marking, each once.
func (v *variant) regions() []core.Region {
	var regions []core.Region
	seen := map[grid.Set]bool{{}: true, v.board: true}
	add := func(name string, sides [2]grid.Set) {
		for c, squares := range sides {
			if squares = squares.And(v.board); seen[squares] {
				continue
			}
			seen[squares] = true
			region := core.Region{Name: name, Squares: squares.Squares()}
			if sides[core.White] != sides[core.Black] {
				region.Name = strings.ToLower(core.Color(c).String()) + " " + name
			}
			regions = append(regions, region)
		}
	}
	for _, goal := range v.goals {
		add(goal.name, goal.sides)
	}
	// A last rank needs no marking for anything else.
	seen[grid.Rank(0).And(v.board)], seen[grid.Rank(v.Ranks-1).And(v.board)] = true, true
	for _, role := range v.Order {
		add(v.RoleName(role)+" region", v.confinement(v.pieces[role].kind))
	}
	if promotionTargets(v.def).Any() {
		add("promotion zone", v.def.Promotion.Region)
	}
	for _, z := range v.zones {
		add(z.name, z.sides)
	}
	return regions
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
		names = append(names, "rank "+core.List(ranks, "or"))
	}
	if rest.Count() > 3 && rest == rectangle(rest.First(), rest.Last()) {
		names = append(names, fmt.Sprintf("the squares from %s to %s", rest.First(), rest.Last()))
	} else {
		names = append(names, core.SquareNames(rest.Squares())...)
	}
	return core.List(names, "or")
}

func rectangle(low, high grid.Square) grid.Set {
	var squares grid.Set
	for rank := low.Rank(); rank <= high.Rank(); rank++ {
		for file := low.File(); file <= high.File(); file++ {
			squares = squares.With(grid.At(file, rank))
		}
	}
	return squares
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
	return core.List(names, "or")
}

// one puts the indefinite article before a name.
func one(name string) string {
	if strings.IndexAny(name, "aeiouAEIO") == 0 {
		return "an " + name
	}
	return "a " + name
}

// lesson gathers the sentences that hold for a game.
type lesson []string

func (l *lesson) say(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *lesson) sayIf(holds bool, format string, args ...any) {
	if holds {
		l.say(format, args...)
	}
}
