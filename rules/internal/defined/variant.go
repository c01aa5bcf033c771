// Package defined is the engine of the games that are given by a definition in the variants.ini format.
//
// A definition is compiled once, to a table of sets of squares for each piece. A position is an
// array of pieces with the sets of each side's squares, and a move writes a new one.
//
// What every game has is the engine's own: pieces, kings, castling, en passant and promotion. All else is
// a rule, which is one file, is listed in rules.go, and reaches the engine through hooks.go.
package defined

import (
	"errors"
	"sync"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// variant is a definition made ready to play.
type variant struct {
	core.Variant
	def *definition.Definition

	hooks

	board  grid.Set
	kinds  definition.Kinds
	pieces [2 * core.RoleLimit]*piece // by core.Piece; a promoted piece shares the table of what it moves as
	start  Position
	// compile fills in the tables of the pieces, the first time that it is called. Nothing is played before that.
	compile  func()
	mostRays int // of any piece, once compiled

	// kingsVary is set if a side can gain a king, or starts with several.
	kingsVary bool
	// triesMoves is set if the guard of a single king does not decide what is safe, and every move must be tried.
	triesMoves bool
	// sifts is set if moves are tried or filtered.
	sifts bool

	traps     [2][]trap // by the side that they win for
	prospects prospects

	// The traits, which rules may set.

	// recycles is set if a piece that was captured or promoted can come back.
	recycles bool
	// regainsRights is set if a right to castle can come back too.
	regainsRights bool
	terms         promotionTerms
	// changesSides is set if a captured piece becomes its captor's.
	changesSides bool
	// marksPromoted is set if a pawn that was promoted goes to a hand as a pawn, and so needs its mark.
	marksPromoted bool
	// excusesCheck, if there is one, reports whether a side may pass though it is in check.
	excusesCheck func(p *Position) bool
	passes       int // the timer that counts passes in a row
	// expand may replace the fields of a position with others that they stand for.
	expand func(fields []string) ([]string, error)
	// spendsGates is set if a side whose hand is empty has no more use for its gates, which are in a slot of marks.
	spendsGates bool
	gateSlot    int
	clash       *clash // set by a rule that cannot be had with another
	gaze        *gait  // along which kings may not face each other
	slots       slots
	goals       [2]grid.Set // where each side wins a race
	zones       []zone      // to be marked, unless they are a last rank
	progress    []string    // the words for a rule's moves that reset the draw clock
}

var colors = [...]core.Color{core.White, core.Black}

// newVariant prepares all of a game but its tables, which most games of a large file never need. The error is that of its start position.
func newVariant(def *definition.Definition) (*variant, error) {
	v := &variant{Variant: outline(def), def: def, board: grid.Board(def.Size), kinds: def.Kinds()}
	promoted := promotionTargets(def)
	for _, c := range colors {
		for kind := range v.kinds.All {
			v.pieces[def.Pieces[kind].Role.Of(c)] = v.newPiece(kind, c)
		}
		for kind := range v.kinds.All {
			if into := turnsInto(def, kind); into != definition.NoKind {
				v.pieces[v.role(kind).Promote().Of(c)] = v.piece(into, c)
			}
		}
	}
	v.recycles = promoted.And(promoters(def)).Any()
	v.hooks = hooks{royals: definition.King.Set(), whenStuck: (*Position).mateOrStalemate, hopes: []hope{(*Position).mayWinByRepetition}}
	for _, r := range def.Rules {
		v.installRule(r.(rule))
	}
	if v.clash != nil {
		return nil, v.clash
	}
	if !v.slots.fit(&v.start) {
		return nil, errors.New("a position has no room for all that the game's rules must remember")
	}

	v.start = Position{variant: v}
	if err := v.start.parseStart(def.Start); err != nil {
		return nil, err
	}
	v.kingsVary = promoted.Has(definition.King) || v.start.hasSpareKings()
	v.triesMoves = v.kingsVary || v.warden != nil
	v.sifts = v.triesMoves || v.filters != nil
	v.traps = [2][]trap{v.trapsFor(core.White), v.trapsFor(core.Black)}
	v.compile = sync.OnceFunc(v.buildTables)
	blanks := core.Slab(Position{variant: v})
	v.NewPositions = func(count int) []core.Position {
		v.compile()
		return blanks(count)
	}
	return v, nil
}

func (v *variant) buildTables() {
	for _, c := range colors {
		for kind := range v.kinds.All {
			v.buildTable(v.piece(kind, c), c)
		}
	}
}

// piece returns the table of a kind that the game has.
func (v *variant) piece(kind definition.Kind, c core.Color) *piece {
	return v.pieces[v.role(kind).Of(c)]
}

// role returns the letter of a kind, or NoRole if the game lacks it.
func (v *variant) role(kind definition.Kind) core.Role { return v.def.Pieces[kind].Role }

// rankOf returns the rank that a side counts as its nth, from 0.
func (v *variant) rankOf(c core.Color, n int) int {
	if c == core.Black {
		return v.Ranks - 1 - n
	}
	return n
}

// oriented turns a step that is given as White sees it to a side's view.
func oriented(step core.Direction, c core.Color) core.Direction {
	if c == core.Black {
		return core.Direction{Files: -step.Files, Ranks: -step.Ranks}
	}
	return step
}

// distance returns the files and ranks from one square to another, as a side sees them.
func distance(from, to grid.Square, c core.Color) core.Direction {
	return oriented(core.Direction{Files: to.File() - from.File(), Ranks: to.Rank() - from.Rank()}, c)
}

func forward(c core.Color) core.Direction { return oriented(core.Direction{Ranks: 1}, c) }
