package defined

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// points decides the draws by stalemate, passing, repetition and the move limit, by what each side has on the board.
type points struct{ scale *scale }

// scale is a way of counting.
type scale struct {
	values   []value
	handicap int    // in half points, for Black
	words    string // for the winner; with none it is always the side that the handicap favors
}

// value is what each piece of a kind counts.
type value struct {
	kind   definition.Kind
	points int
}

var scales = map[string]*scale{
	"none": nil,
	"janggi": {handicap: 3, words: "the side with more points on the board", values: []value{
		{definition.Rook, 13}, {definition.JanggiCannon, 7}, {definition.Horse, 5},
		{definition.JanggiElephant, 3}, {definition.Wazir, 3}, {definition.Soldier, 2},
	}},
	"unweighted":    {values: []value{{definition.AnyKind, 1}}, words: "the side with more pieces on the board, if there is one"},
	"whitedrawodds": {handicap: -1},
	"blackdrawodds": {handicap: 1},
}

func readScale(_ *definition.Definition, name string) (*scale, error) {
	if s, known := scales[strings.ToLower(name)]; known {
		return s, nil
	}
	return nil, fmt.Errorf("%s is not janggi, unweighted, whitedrawodds, blackdrawodds or none", core.Quote(name))
}

func (r *points) Keys() []definition.Key {
	return []definition.Key{definition.One("materialCounting", readScale, &r.scale)}
}

func (r *points) install(v *variant) {
	s := r.scale
	if s == nil {
		return
	}
	v.History.Tiebreak = func(p core.Position) core.Outcome { return s.leader(p.(*Position)) }
	otherwise := v.whenStuck
	v.endWhenStuck(func(p *Position) core.Ending {
		if ending := otherwise(p); ending != core.Drawn(core.Stalemate) {
			return ending
		}
		return p.tied(core.Stalemate)
	}, always)
	v.tell(aboutDraws, func(l *lesson) {
		l.say("A game that would be drawn by stalemate, passing, repetition or the move limit is won instead by %s.", s.winnerWords(v.Template))
		var values []string
		for _, each := range s.values {
			if v.kinds.Has(each.kind) {
				values = append(values, fmt.Sprintf("%s %d", v.def.Pieces[each.kind].Name, each.points))
			}
		}
		l.sayIf(values != nil, "The points are: %s. The second player, %s, has %.1f more.", say.List(values, "and"), v.Template.Side(core.Black), float64(s.handicap)/2)
	})
}

func (s *scale) winnerWords(template core.Template) string {
	favored := core.White
	if s.handicap > 0 {
		favored = core.Black
	}
	return cmp.Or(s.words, template.Side(favored))
}

// score returns the half points of a side.
func (s *scale) score(p *Position, c core.Color) int {
	score := s.handicap * int(c)
	for _, each := range s.values {
		score += 2 * each.points * p.count(c, each.kind)
	}
	return score
}

func (s *scale) leader(p *Position) core.Outcome {
	lead := cmp.Compare(s.score(p, core.White), s.score(p, core.Black))
	return core.WinFor(lead >= 0, lead <= 0, "").Outcome
}

// tied returns an ending that is a draw unless the game counts points.
func (p *Position) tied(termination string) core.Ending {
	if tiebreak := p.variant.History.Tiebreak; tiebreak != nil {
		return core.Ending{Outcome: tiebreak(p), Termination: termination}
	}
	return core.Drawn(termination)
}
