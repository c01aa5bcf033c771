package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/say"
)

// Reason is why a move is refused. Where several apply, the lowest is given.
type Reason uint8

// The reasons, in the order in which they are tried.
const (
	NoReason Reason = iota
	Unreadable
	GameOver
	WrongTurn
	Ambiguous
	WrongPhase
	NoSuchPiece
	IllegalPattern
	NotInHand
	NotHolder
	NoRight
	PathBlocked
	Occupied
	SquareForbidden
	DropForbidden
	KingInCheck
	CrossesCheck
	CheckForbidden
	CaptureRequired
	PromotionUnavailable
	PromotionRequired
	NoClaim
)

// Refusal explains a refused move. The zero value refuses nothing.
// It holds no English, for most refusals are only weighed against others and dropped.
type Refusal struct {
	Reason     Reason
	Key        say.Key
	Squares    []Square
	Candidates []Action

	values  []any
	notes   []say.Key
	wording *Refusal // only its key and values count
}

// Refuse returns a refusal with a sentence, and a value for each of its arguments in their order.
// A value is a Color, Square, int or string, or a slice of squares, of strings or of legal moves.
func Refuse(reason Reason, key say.Key, values ...any) Refusal {
	return Refusal{Reason: reason, Key: key, values: values}
}

// Noting returns the refusal with a further sentence, which has no arguments.
func (r Refusal) Noting(note say.Key) Refusal {
	r.notes = append(slices.Clip(r.notes), note)
	return r
}

// WordedAs returns the refusal with another sentence to show the player. Its own key and arguments stay, for they are a contract.
func (r Refusal) WordedAs(key say.Key, values ...any) Refusal {
	r.wording = &Refusal{Key: key, values: values}
	return r
}

// AsWorded returns the refusal with the sentence that the player is shown.
func (r Refusal) AsWorded() Refusal {
	if r.wording != nil {
		r.Key, r.values, r.wording = r.wording.Key, r.wording.values, nil
	}
	return r
}

// Value returns what was given for an argument, or nil if the sentence has none of that name.
func (r Refusal) Value(name string) any {
	if i := slices.Index(r.Key.Args(), name); i >= 0 {
		return r.values[i]
	}
	return nil
}

// Writing returns the refusal with the moves among its values written out, and sorted.
func (r Refusal) Writing(write func(Action) string) Refusal {
	for i, value := range r.values {
		if moves, ok := value.([]Action); ok {
			texts := make([]string, len(moves))
			for j, a := range moves {
				texts[j] = write(a)
			}
			slices.Sort(texts)
			r.values = slices.Replace(slices.Clone(r.values), i, i+1, any(texts))
		}
	}
	return r
}

// Args returns the arguments of the refusal's sentence by name, or nil if there are none.
func (r Refusal) Args() map[string]string {
	if len(r.values)+len(r.notes) == 0 {
		return nil
	}
	args := make(map[string]string, len(r.values)+1)
	for i, name := range r.Key.Args() {
		args[name] = argument(r.values[i])
	}
	if len(r.notes) > 0 {
		args[say.Notes] = join(r.notes)
	}
	return args
}

func argument(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case Square:
		return value.String()
	case Color:
		return [...]string{White: "white", Black: "black"}[value]
	case []Square:
		return join(SquareNames(value))
	case []string:
		return join(value)
	}
	return fmt.Sprint(value)
}

func join[Item ~string](items []Item) string {
	var list strings.Builder
	for i, item := range items {
		if i > 0 {
			list.WriteString(say.Separator)
		}
		list.WriteString(string(item))
	}
	return list.String()
}

// At returns the refusal with the squares to highlight.
func (r Refusal) At(squares ...Square) Refusal {
	r.Squares = squares
	return r
}

// Offering returns the refusal with the moves that the player might have meant.
func (r Refusal) Offering(candidates []Action) Refusal {
	r.Candidates = candidates
	return r
}

// Refused reports whether there is a reason.
func (r Refusal) Refused() bool { return r.Reason != NoReason }

// First returns the refusal that applies first to a move that has all these faults.
func First(refusals ...Refusal) Refusal {
	var first Refusal
	for _, r := range refusals {
		if r.Refused() && (!first.Refused() || r.Reason < first.Reason) {
			first = r
		}
	}
	return first
}

// Furthest returns, of two readings of a move, the refusal of the one that came closer to being legal.
func Furthest(a, b Refusal) Refusal {
	if b.Reason > a.Reason {
		return b
	}
	return a
}
