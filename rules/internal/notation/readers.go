package notation

import (
	"cmp"
	"errors"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Readers is the notations in which a game is read. The first is the chosen one.
type Readers []Notation

// Read reads a move in the first notation that knows it for one. So text that is
// illegal as the chosen notation means it is never played as another means it.
func (r Readers) Read(text string, at *Moment, in *core.Intent) (Notation, error) {
	var first error
	for _, n := range r {
		err := n.Read(text, at, in)
		if err == nil {
			return n, nil
		}
		if _, belied := errors.AsType[*Contradiction](err); belied {
			return nil, err
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

// ReadPosition is Position.Parse for text in any of the notations.
func (r Readers) ReadPosition(text string, p core.Position) (_ []core.Warning, err error) {
	for i, n := range r {
		if reader, ok := n.(PositionReader); ok {
			if text, err = reader.Canonical(text, i == 0); err != nil {
				return nil, err
			}
			break // a game's notations agree on positions
		}
	}
	return p.Parse(text)
}

// NamePlaces returns the arguments of a sentence with the parts of the board named as the chosen notation does.
func (r Readers) NamePlaces(args map[string]string) map[string]string {
	if namer, ok := r[0].(PlaceNamer); ok {
		return say.RenamePlaces(args, namer.NamePlace)
	}
	return args
}

// Reread changes in to the second meaning of text in the notation that read it, if it has one.
func Reread(n Notation, text string, in *core.Intent) bool {
	rereader, ok := n.(Rereader)
	return ok && rereader.Reread(text, in)
}

// Refuse words the error of [Readers.Read].
func Refuse(v *core.Variant, text string, err error) core.Refusal {
	switch contradiction, belied := errors.AsType[*Contradiction](err); {
	case belied:
		return contradiction.Refusal
	case !errors.Is(err, errForeignLetter):
		return core.Refuse(core.Unreadable, say.NotAMove, core.Excerpt(text), v.LastSquare())
	case GrammarOf(v) == Chess:
		return core.Refuse(core.Unreadable, say.ForeignLetter, core.Excerpt(text))
	}
	var letters []string
	for _, role := range v.OrderedRoles() {
		if v.Has(role) && !role.IsPromoted() {
			letters = append(letters, string(role.Letter()))
		}
	}
	return core.Refuse(core.Unreadable, say.UnknownLetter, core.Excerpt(text), letters)
}
