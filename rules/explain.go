package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// explain says why a move was not played. It tries the reasons that all games share, and leaves the rest to the position.
func (g *Game) explain(color Color, text string) core.Refusal {
	var in core.Intent
	reader, refusal := g.read(text, &in)
	if refusal.Reason == core.Unreadable {
		return refusal
	}
	if ending := g.finalEnding(); ending.Over() {
		return refuseGameOver(ending)
	}
	if color != "" && color != g.Turn() {
		return core.Refuse(core.WrongTurn, say.WrongTurn, g.now().Turn())
	}
	if refusal.Refused() {
		return refusal
	}
	refusal = g.explainReading(&in)
	if refusal.Reason == core.Ambiguous || !notation.Reread(reader, text, &in) {
		return refusal
	}
	second := g.explainReading(&in)
	if second.Reason == core.Ambiguous {
		return second
	}
	if refusal.Reason <= core.NoSuchPiece && second.Reason <= core.NoSuchPiece {
		return refusal
	}
	return core.Furthest(refusal, second)
}

// read returns the notation that reads text into in, and any fault that shows before the rules are asked.
func (g *Game) read(text string, in *core.Intent) (notation.Notation, core.Refusal) {
	def := g.variant.def
	reader, err := g.readers.Read(text, &g.now().Moment, in)
	switch {
	case err != nil:
		return nil, notation.Refuse(def, text, err)
	case !in.Within(def.Size):
		return nil, core.Refuse(core.Unreadable, say.OffTheBoard, core.Excerpt(text), def.LastSquare())
	}
	return reader, core.Refusal{}
}

func (g *Game) explainReading(in *core.Intent) core.Refusal {
	def, p := g.variant.def, g.now().Position
	if from, named := in.From(); named {
		if piece := p.PieceAt(from); piece != core.NoPiece && piece.Color() != p.Turn() {
			return core.Refuse(core.WrongTurn, say.EnemyPiece, p.Turn(), def.NameAt(p, from), from, piece.Color())
		}
	}
	matches := p.Matches(in, g.moves)
	if len(matches) == 0 {
		return p.Explain(in)
	}
	var sources []core.Square
	for _, a := range matches {
		sources = append(sources, a.From())
	}
	slices.Sort(sources)
	sources = slices.Compact(sources)
	if first := matches[0]; len(sources) == 1 && (first.Places() || first.Kind() == core.Drop) {
		// They are written later, which takes the buffer that they are in.
		matches = slices.Clone(matches)
		return core.Refuse(core.Ambiguous, say.SeveralMoves, matches).Offering(matches)
	}
	return core.Refuse(core.Ambiguous, say.Ambiguous, def.RoleName(matches[0].Role()), in.To, sources).At(sources...).Offering(matches)
}

func refuseGameOver(ending core.Ending) core.Refusal {
	if ending.Decisive() {
		return core.Refuse(core.GameOver, say.GameWon, ending.Winner(), ending.Termination)
	}
	return core.Refuse(core.GameOver, say.GameDrawn, ending.Termination)
}
