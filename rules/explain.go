package rules

import (
	"errors"
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// explain says why a move was not played. It tries the reasons that all games share, and leaves the rest to the position.
func (g *Game) explain(color Color, text string) core.Refusal {
	def := g.variant.def
	var in core.Intent
	switch err := g.variant.grammar.Parse(text, &in); {
	case errors.Is(err, notation.ErrForeignLetter) && g.variant.grammar == notation.Chess:
		return core.Refuse(core.Unreadable, say.ForeignLetter, core.Excerpt(text))
	case errors.Is(err, notation.ErrForeignLetter):
		return core.Refuse(core.Unreadable, say.UnknownLetter, core.Excerpt(text), pieceLetters(def))
	case err != nil:
		return core.Refuse(core.Unreadable, say.NotAMove, core.Excerpt(text), def.LastSquare())
	case !in.Within(def.Size):
		return core.Refuse(core.Unreadable, say.OffTheBoard, core.Excerpt(text), def.LastSquare())
	}
	if ending := g.finalEnding(); ending.Over() {
		return refuseGameOver(ending)
	}
	if color != "" && color != g.Turn() {
		return core.Refuse(core.WrongTurn, say.WrongTurn, g.now().Turn())
	}
	refusal := g.explainReading(&in)
	if refusal.Reason == core.Ambiguous || !g.variant.grammar.Reread(text, &in) {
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
	return core.Refuse(core.Ambiguous, say.Ambiguous, def.RoleName(matches[0].Role()), in.To, sources).At(sources...).Offering(matches)
}

func refuseGameOver(ending core.Ending) core.Refusal {
	if ending.Decisive() {
		return core.Refuse(core.GameOver, say.GameWon, core.Color(ending.Outcome-core.WhiteWins), ending.Termination)
	}
	return core.Refuse(core.GameOver, say.GameDrawn, ending.Termination)
}

func pieceLetters(def *core.Variant) []string {
	var letters []string
	for _, role := range def.OrderedRoles() {
		if def.Has(role) && !role.IsPromoted() {
			letters = append(letters, string(role.Letter()))
		}
	}
	return letters
}
