package chess

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

var shuffledRules = []string{
	"The pieces on the first rank are shuffled, with the bishops on opposite colors and the king between the rooks. A number from 0 to 959 names each start.",
	"Castling puts king and rook where it does in chess: on the g- and f-files, or the c- and d-files. It is played by moving the king onto his rook.",
	"Every square that the king or the rook passes or lands on must be free of other pieces, and the king may not be in check, cross an attacked square or land on one.",
}

// Chess960 returns chess with the first rank shuffled.
func Chess960() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "chess960", "Chess960"
	v.Group, v.UnderLaws = core.GroupChess, true
	v.Aliases = []string{"960", "Fischerandom", "Fischer Random", "Fischer Random Chess", "FRC", "Freestyle"}
	v.Summary = "Chess from one of 960 shuffled starting positions."
	v.Rules = slices.Concat(shuffledRules, []string{"All else is as in standard chess."})
	v.shuffle()
	return v.build()
}

// Shuffled returns the form that a game of this engine names as its shuffled one.
func Shuffled(plain *core.Variant) *core.Variant {
	v := *plain.NewPositions(1)[0].(*Position).variant
	v.ID, v.Name, v.Aliases, v.shuffledAs = v.shuffledAs, plain.Name+" 960", nil, ""
	for _, alias := range plain.Aliases {
		if !strings.Contains(alias, " ") {
			v.Aliases = append(v.Aliases, alias+"960")
		}
	}
	v.Summary = plain.Name + " from one of 960 shuffled starting positions."
	v.Rules = slices.Concat(shuffledRules, plain.Rules)
	v.shuffle()
	return v.build()
}

// shuffle lets king and rooks castle from anywhere on their rank.
func (v *variant) shuffle() {
	v.castling = new(*v.castling)
	v.castling.shuffled = true
	v.numberStarts()
}

// numberStarts lets a number stand for a whole start position.
func (v *variant) numberStarts() {
	readRest := v.readOwnFields
	v.readOwnFields = func(p *Position, fields []string) ([]string, error) {
		fields, err := p.variant.ExpandStartNumber(fields)
		if err != nil || readRest == nil {
			return fields, err
		}
		return readRest(p, fields)
	}
}
