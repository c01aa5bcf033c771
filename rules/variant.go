package rules

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// Variant is one game's rules. Get one from [Lookup] or [Variants]. It is safe for concurrent use.
type Variant struct{ *entry }

// entry is a variant as a catalog lists it. Behind a pointer, it leaves a Variant comparable and safe to copy.
type entry struct {
	id, name string
	aliases  []string

	compile func() *core.Variant
	ready   atomic.Pointer[compiled]
	// A game with tableBytes keeps its tables only while it is cached.
	tableBytes     int
	cached, played atomic.Bool
}

func newVariant(id, name string, aliases []string, compile func() *core.Variant) *Variant {
	return &Variant{&entry{id: id, name: name, aliases: aliases, compile: compile}}
}

// Info describes a variant well enough for a program with no rules of its own to draw it and teach it.
type Info struct {
	Aliases        []string // other names that Lookup knows
	Summary        string   // one sentence
	Rules          []string // a few sentences, which with Pieces teach the game
	Files, Ranks   int
	StartPosition  string
	Pieces         []PieceInfo // king first
	HasHands       bool        // pieces can be held off the board
	HasBall        bool        // Status has a Football
	Regions        []Region
	Group          string        // a heading under which to list the game, such as "Large boards"
	CountsChecks   bool          // Board has the checks given
	Definition     string        // in the format of variants.ini; empty for a game with an engine of its own
	Notations      []string      // those that Game.SetNotation takes, such as "usi"
	NotationsByPly []string      // those of them whose players number every ply, and not each pair
	Receivable     []string      // the letters of the Pieces that Game.Receive takes
	WinClaims      []Termination // the wins that a player may claim, once they hold
	NativeNames    []string      // what it and then its family are called by their players, such as "将棋"; Lookup does not know them
}

// PieceInfo describes a kind of piece.
type PieceInfo struct {
	Letter  string // upper case, after a plus for a promoted piece such as shogi's +P; * for a wall or the duck
	Name    string
	Moves   string // in a sentence
	Kind    string // the predefined piece of variants.ini that it is, such as "shogi_knight"; empty for any other
	MovesAs string // for a promoted piece, the letter of the piece whose moves it has
}

// Region is a part of the board that has a meaning in the game, such as a box or the hill.
type Region struct {
	Name    string
	Squares []string
}

// ID returns the variant's canonical name, such as "kingofthehill".
func (v *Variant) ID() string { return v.id }

// Name returns the name to show, such as "King of the Hill". It is also the spelling for a PGN Variant tag.
func (v *Variant) Name() string { return v.name }

// Info returns a description that the caller may keep and change.
func (v *Variant) Info() Info {
	def := v.definition()
	info := Info{
		Aliases:        slices.Clone(v.aliases),
		Summary:        def.Summary,
		Rules:          slices.Clone(def.Rules),
		Files:          def.Files,
		Ranks:          def.Ranks,
		StartPosition:  def.Start,
		HasHands:       def.HasHands,
		Group:          def.Group,
		CountsChecks:   def.CountsChecks,
		Definition:     def.Definition,
		Notations:      v.prepare().notations(),
		NotationsByPly: v.prepare().notationsByPly(),
		HasBall:        def.HasBall,
		NativeNames:    slices.Clone(def.NativeNames),
	}
	for _, role := range def.OrderedRoles() {
		if piece := def.Pieces[role]; piece.Name != "" {
			info.Pieces = append(info.Pieces, PieceInfo{
				Letter:  role.Of(core.White).String(),
				Name:    piece.Name,
				Moves:   cmp.Or(piece.Moves, piece.Pattern.Template()),
				Kind:    piece.Kind,
				MovesAs: piece.MovesAs.Of(core.White).String(),
			})
		}
	}
	for _, role := range def.Receivable {
		info.Receivable = append(info.Receivable, role.Of(core.White).String())
	}
	for _, claim := range def.Claims.Wins {
		info.WinClaims = append(info.WinClaims, Termination(claim.Termination))
	}
	if def.Wall.Moves != "" {
		info.Pieces = append(info.Pieces, PieceInfo{Letter: core.Wall.String(), Name: def.Wall.Name, Moves: def.Wall.Moves})
	}
	for _, region := range def.Regions {
		info.Regions = append(info.Regions, Region{region.Name, core.SquareNames(region.Squares)})
	}
	return info
}
