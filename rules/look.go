package rules

import (
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
)

// Look is what stands on the board and the pieces of a game that is played with characters.
type Look struct {
	Tradition  string            // "shogi", "xiangqi" or "janggi"
	Characters map[string]string // by a piece's letter in a position, such as "K" or "+p"; a piece may have none
	// The labels of the files at each side's edge, from the a-file, and of the ranks, from White's side. Each may be empty.
	WhiteFiles, BlackFiles, Ranks []string
	Diagonals                     []string   // the squares that a line joins where they touch at a corner, as in a palace
	Goals                         [][]string // the squares of each region that a piece wins by reaching
	HasRiver                      bool       // between the two halves of the board
}

// Look returns nil unless the game is of the family of shogi, xiangqi or janggi. The caller may keep and change it.
func (v *Variant) Look() *Look {
	def := v.definition()
	if def.Template.Tradition() == "" {
		return nil
	}
	look := &Look{
		Tradition:  def.Template.Tradition(),
		Characters: notation.Characters(def),
		Diagonals:  core.SquareNames(def.Diagonals),
		HasRiver:   def.HasRiver,
	}
	look.WhiteFiles, look.BlackFiles, look.Ranks = notation.Labels(def)
	for _, region := range def.Regions {
		if region.IsGoal {
			look.Goals = append(look.Goals, core.SquareNames(region.Squares))
		}
	}
	return look
}
