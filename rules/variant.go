package rules

import (
	"slices"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Variant is one game's rules. Get one from [Lookup] or [Variants]. It is safe for concurrent use.
type Variant struct{ def *core.Variant }

// Info describes a variant well enough for a program with no rules of its own to draw it and teach it.
type Info struct {
	Aliases       []string // other names that Lookup knows
	Summary       string   // one sentence
	Rules         []string // a few sentences, which with Pieces teach the game
	Files, Ranks  int
	StartPosition string
	Pieces        []PieceInfo // king first
	HasHands      bool        // pieces can be held off the board
	HasBall       bool        // Status has a Football
	Regions       []Region
}

// PieceInfo describes a kind of piece.
type PieceInfo struct {
	Letter string // upper case
	Name   string
	Moves  string // in a sentence
}

// Region is a part of the board that has a meaning in the game, such as a box or the hill.
type Region struct {
	Name    string
	Squares []string
}

// ID returns the variant's canonical name, such as "kingofthehill".
func (v *Variant) ID() string { return v.def.ID }

// Name returns the name to show, such as "King of the Hill". It is also the spelling for a PGN Variant tag.
func (v *Variant) Name() string { return v.def.Name }

// Info returns a description that the caller may keep and change.
func (v *Variant) Info() Info {
	def := v.def
	info := Info{
		Aliases:       slices.Clone(def.Aliases),
		Summary:       def.Summary,
		Rules:         slices.Clone(def.Rules),
		Files:         def.Files,
		Ranks:         def.Ranks,
		StartPosition: def.Start,
		HasHands:      def.HasHands,
		HasBall:       def.HasBall,
	}
	for role := core.King; role >= core.Pawn; role-- {
		if piece := def.Pieces[role]; piece.Name != "" {
			info.Pieces = append(info.Pieces, PieceInfo{role.Of(core.White).String(), piece.Name, piece.Moves})
		}
	}
	for _, region := range def.Regions {
		info.Regions = append(info.Regions, Region{region.Name, core.SquareNames(region.Squares)})
	}
	return info
}
