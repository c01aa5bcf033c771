package core

import (
	"fmt"
	"strconv"
	"strings"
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
type Refusal struct {
	Reason     Reason
	Message    string
	Squares    []Square
	Candidates []Action
}

// Refuse returns a refusal with a formatted sentence.
func Refuse(reason Reason, format string, args ...any) Refusal {
	return Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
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

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Quote makes a user's text safe to show in a message, and keeps it short.
func Quote(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
