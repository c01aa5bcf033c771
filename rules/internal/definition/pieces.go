package definition

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// declare obeys the key of a piece: a letter, with moves if it is custom or the king, or a dash to take it away.
func (d *Definition) declare(kind Kind, value string) error {
	if core.IsNone(value) {
		d.remove(kind)
		return nil
	}
	letter, moves, hasMoves := strings.Cut(strings.ReplaceAll(value, " ", ""), ":")
	role := roleOf(letter)
	switch {
	case kind.IsCustom() && (role == core.NoRole || !hasMoves):
		return badValue(value, "a letter and its moves, such as c:NN, or -")
	case role == core.NoRole:
		return badValue(value, "a letter or -")
	case hasMoves && !kind.IsCustom() && kind != King:
		return fmt.Errorf("%s gives moves, which only a custom piece and the king take", core.Quote(value))
	case !hasMoves:
		moves = kinds[kind].moves
	}
	terms, err := betza.Parse(moves)
	if err != nil {
		return err
	}
	// This also strikes a piece that is declared again under its own letter from the choices of promotion, as Fairy-Stockfish does.
	d.remove(d.KindOf(role))
	piece := &d.Pieces[kind]
	piece.Role, piece.Moves, piece.PromotedName = role, terms, ""
	piece.Name = cmp.Or(kinds[kind].name, string(role.Letter())+"-piece")
	for _, term := range terms {
		if term.EnPassant && kind.IsCustom() {
			d.EnPassantKinds = [2]Kinds{d.EnPassantKinds[core.White].With(kind), d.EnPassantKinds[core.Black].With(kind)}
		}
	}
	return nil
}

func (d *Definition) remove(kind Kind) {
	d.Pieces[kind].Role = core.NoRole
	for c, choices := range d.Promotion.Choices {
		d.Promotion.Choices[c] = choices.Without(kind)
	}
}

func roleOf(letter string) core.Role {
	if len(letter) != 1 {
		return core.NoRole
	}
	return core.RoleOf(letter[0])
}

// setPromotionPawns names the pieces that promote as pawns do. The last is what any of them is demoted to.
func (d *Definition) setPromotionPawns(value string, sides []core.Color) error {
	pawns, err := readKinds(d, value)
	for _, c := range sides {
		d.Promotion.Pawns[c] = pawns
		if pawns.Any() {
			d.Promotion.MainPawn[c] = d.KindOf(roleOf(value[len(value)-1:]))
		}
	}
	return err
}

// setChoices names what those may become.
func (d *Definition) setChoices(value string, sides []core.Color) error {
	choices, err := readKinds(d, value)
	for _, c := range sides {
		d.Promotion.Choices[c], d.Promotion.Declined[c] = choices, !choices.Any()
	}
	return err
}

// pieceOf returns the kind that a letter names.
func (d *Definition) pieceOf(letter string) (Kind, error) {
	if kind := d.KindOf(roleOf(letter)); kind != NoKind {
		return kind, nil
	}
	return NoKind, unknownPiece{badValue(letter, "the letter of one of the game's pieces")}
}

// ReadKind reads a piece's letter, or a dash for NoKind.
func ReadKind(d *Definition, value string) (Kind, error) {
	if core.IsNone(value) {
		return NoKind, nil
	}
	return d.pieceOf(value)
}

// ReadKindOrAny reads a piece's letter, or a star or dash for AnyKind.
func ReadKindOrAny(d *Definition, value string) (Kind, error) {
	if value == "*" || core.IsNone(value) {
		return AnyKind, nil
	}
	return d.pieceOf(value)
}

// readKinds reads pieces' letters, or a dash for none.
func readKinds(d *Definition, value string) (Kinds, error) {
	var set Kinds
	if core.IsNone(value) {
		return set, nil
	}
	for _, letter := range strings.ReplaceAll(value, " ", "") {
		kind, err := d.pieceOf(string(letter))
		if err != nil {
			return set, err
		}
		set = set.With(kind)
	}
	return set, nil
}

// ReadKindsOrAny is readKinds that also takes a star, for AnyKind.
func ReadKindsOrAny(d *Definition, value string) (Kinds, error) {
	set, err := readKinds(d, strings.ReplaceAll(value, "*", ""))
	if strings.Contains(value, "*") {
		set = set.With(AnyKind)
	}
	return set, err
}

var tightColons = strings.NewReplacer(" : ", ":", " :", ":", ": ", ":")

// byPiece obeys a list such as "q:1 r:2", which leaves the pieces that it does not name as they were.
func byPiece[T any](name string, read Reader[T], field func(*Piece) *T) Key {
	return custom(name, func(d *Definition, value string) error {
		if core.IsNone(value) {
			return nil
		}
		for word := range strings.FieldsSeq(tightColons.Replace(value)) {
			letter, text, found := strings.Cut(word, ":")
			if !found {
				return badValue(word, "a piece's letter, a colon and a value")
			}
			kind, err := d.pieceOf(letter)
			if err != nil {
				return err
			}
			if *field(&d.Pieces[kind]), err = read(d, text); err != nil {
				return err
			}
		}
		return nil
	})
}

// namePieces obeys a list such as "h:dragon horse +p:tokin".
func (d *Definition) namePieces(value string) error {
	var name *string
	for word := range strings.FieldsSeq(tightColons.Replace(value)) {
		letter, first, begins := strings.Cut(word, ":")
		switch {
		case begins:
			letter, promoted := strings.CutPrefix(letter, "+")
			kind, err := d.pieceOf(letter)
			if err != nil {
				return err
			}
			if name = &d.Pieces[kind].Name; promoted {
				name = &d.Pieces[kind].PromotedName
			}
			*name = first
		case name == nil:
			return badValue(word, "a piece's letter, a colon and a name")
		default:
			*name += " " + word
		}
		if !isName(*name) {
			return badValue(*name, fmt.Sprintf("a name of up to %d letters, digits, spaces, hyphens and apostrophes", maxName))
		}
	}
	return nil
}

// isName keeps out the marks that separate names in a refusal's arguments.
func isName(name string) bool {
	return name != "" && utf8.RuneCountInString(name) <= maxName && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" -_'’", r)
	})
}
