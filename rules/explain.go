package rules

import (
	"errors"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// explain says why a move was not played. It tries the reasons that all games share, and leaves the rest to the position.
func (g *Game) explain(color Color, text string) core.Refusal {
	def := g.variant.def
	var in core.Intent
	switch err := g.variant.grammar.Parse(text, &in); {
	case errors.Is(err, notation.ErrForeignLetter):
		return core.Refuse(core.Unreadable, "%s seems to use the piece letters of another language. Only the English K, Q, R, B, N and P are read, and figurines.", core.Quote(text))
	case err != nil:
		return core.Refuse(core.Unreadable, "%s is not a move. Write one in SAN (Nf3) or UCI (g1f3), with squares from a1 to %s.", core.Quote(text), def.LastSquare())
	case !in.Within(def.Size):
		return core.Refuse(core.Unreadable, "%s names a square off the board, which runs from a1 to %s.", core.Quote(text), def.LastSquare())
	}
	if ending := g.finalEnding(); ending.Over() {
		return refuseGameOver(ending)
	}
	if color != "" && color != g.Turn() {
		return core.Refuse(core.WrongTurn, "It is %s's turn.", g.now().Turn())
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
			return core.Refuse(core.WrongTurn, "It is %s's turn, and the %s is %s's.", p.Turn(), def.Describe(p, from), piece.Color())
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
	return core.Refuse(core.Ambiguous, "More than one %s can go to %s: say whether it is the one on %s.",
		def.RoleName(matches[0].Role()), in.To, core.List(core.SquareNames(sources), "or")).At(sources...).Offering(matches)
}

func refuseGameOver(ending core.Ending) core.Refusal {
	outcome := [...]string{core.WhiteWins: "White has won", core.BlackWins: "Black has won", core.Draw: "it is drawn"}[ending.Outcome]
	return core.Refuse(core.GameOver, "The game is over: %s (%s).", outcome, strings.ReplaceAll(ending.Termination, "_", " "))
}
