package defined

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// outline returns what the rest of the library needs to know of a game to read and write its positions and moves.
func outline(def *definition.Definition) core.Variant {
	_, held, _ := strings.Cut(core.Fields(def.Start, nil)[0], "[")
	v := core.Variant{
		ID:         def.ID,
		Name:       cmp.Or(def.Title, def.ID),
		Definition: def.Text,
		Template:   def.Template,
		Size:       def.Size,
		Unlettered: def.Pieces[definition.Pawn].Role,
		History:    historyRules(&def.Draws),
		HasHands:   strings.Trim(held, "-]") != "",
		Wall:       core.PieceInfo{Name: "wall"},
		Order:      []core.Role{},
		Synonyms:   make(map[byte]core.Role),
	}
	var promoted []core.Role
	for _, kind := range slices.Backward(slices.Collect(def.Kinds().All)) {
		piece := &def.Pieces[kind]
		v.Order = append(v.Order, piece.Role)
		v.Pieces[piece.Role] = core.PieceInfo{Name: piece.Name, Kind: kind.Predefined(), Pattern: patternOf(kind, piece)}
		if into := turnsInto(def, kind); into != definition.NoKind {
			promoted = append(promoted, piece.Role.Promote())
			v.Pieces[piece.Role.Promote()] = core.PieceInfo{
				Name:    cmp.Or(piece.PromotedName, "promoted "+piece.Name),
				Kind:    into.Predefined(),
				MovesAs: def.Pieces[into].Role,
			}
		}
	}
	v.Order = append(v.Order, promoted...)
	// Xiangqi's positions and moves are written with two sets of letters.
	for letter, role := range map[byte]core.Role{
		'H': def.Pieces[definition.Horse].Role,
		'E': cmp.Or(def.Pieces[definition.Elephant].Role, def.Pieces[definition.JanggiElephant].Role),
	} {
		if role != core.NoRole && !v.Has(core.RoleOf(letter)) {
			v.Synonyms[letter] = role
		}
	}
	return v
}

var patterns = map[definition.Kind]say.Key{
	definition.Knight: say.KnightMoves, definition.Bishop: say.BishopMoves, definition.Rook: say.RookMoves, definition.Queen: say.QueenMoves,
}

// patternOf returns chess's sentence for one of its pieces that has kept its name, and may go anywhere.
func patternOf(kind definition.Kind, piece *definition.Piece) say.Key {
	if piece.Name != kind.Predefined() || piece.Region != [2]grid.Set{} {
		return ""
	}
	return patterns[kind]
}
