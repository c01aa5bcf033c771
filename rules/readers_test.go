package rules

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// fromZero is UCI with ranks from 0, so its text means another move in UCI itself.
type fromZero struct{ notation.Notation }

func shiftRanks(text string, by int) string {
	return regexp.MustCompile(`\d`).ReplaceAllStringFunc(text, func(rank string) string { return strconv.Itoa(int(rank[0]-'0') + by) })
}

func (z fromZero) Read(text string, at *notation.Moment, in *core.Intent) error {
	if len(text) != len("e1e3") {
		return notation.ErrNotAMove
	}
	return z.Notation.Read(shiftRanks(text, 1), at, in)
}

func (fromZero) NamePlace(place string) string { return shiftRanks(place, -1) }

// retaking writes "Q takes back" for a capture of the piece that has just moved, and "kings" for a position.
type retaking struct{ notation.Notation }

func (retaking) Read(text string, at *notation.Moment, in *core.Intent) error {
	letter, ok := strings.CutSuffix(text, " takes back")
	switch {
	case !ok || len(letter) != 1:
		return notation.ErrNotAMove
	case at.Previous == 0:
		return &notation.Contradiction{Refusal: core.Refuse(core.NoSuchPiece, say.MissingOnBoard, at.Turn().Other(), "piece")}
	}
	*in = core.Intent{Leg: core.Leg{Role: core.RoleOf(letter[0]), File: core.Any, Rank: core.Any, To: at.Previous.To()}}
	return nil
}

func (retaking) Canonical(text string) (string, error) {
	if text == "queens" {
		return "", errors.New("queens are not enough")
	}
	return strings.Replace(text, "kings", "4k3/8/8/8/8/8/P7/4K3 w - -", 1), nil
}

// gameInOtherNotations chooses fromZero, and reads retaking unasked.
func gameInOtherNotations(t *testing.T) *Game {
	t.Helper()
	g, err := Variants()[0].NewGame("")
	if err != nil {
		t.Fatal(err)
	}
	g.readers = notation.Readers{fromZero{g.variant.uci}, g.variant.san, retaking{g.variant.san}}
	return g
}

func TestAGameIsReadInAllItsNotations(t *testing.T) {
	for _, row := range []struct{ name, moves, want string }{
		{"the chosen notation comes first", "e1e3", "e2e4"},
		{"another reads what it cannot", "Nf3", "g1f3"},
		{"what it finds illegal is not played as another means it", "e2e4", "White has no piece on e2."},
		{"a notation sees the previous move", "e4,d5,ed5,Q takes back", "d8d5"},
		{"a notation refuses what the game belies", "Q takes back", "Black has no piece on the board."},
		{"the end of the game comes before that", "f3,e5,g4,Qh4,Q takes back", "The game is over: Black has won (checkmate)."},
		{"attackers stand where the chosen notation has them", "e4,e5,d4,Bb4,a3", "The king is in check from the bishop on b3, and this move does not end it."},
		{"text that none reads is no move", "hello", `"hello" is not a move.`},
	} {
		t.Run(row.name, func(t *testing.T) {
			g, got := gameInOtherNotations(t), ""
			for text := range strings.SplitSeq(row.moves, ",") {
				g = g.Clone()
				move, err := g.Play(text)
				if got = move.UCI; err != nil {
					got = err.Error()
				}
			}
			if !strings.HasPrefix(got, row.want) {
				t.Errorf("got %q, want %q", got, row.want)
			}
		})
	}
}

func TestARefusalsDataKeepsTheUsualNames(t *testing.T) {
	rejection, _ := errors.AsType[*Rejection](gameInOtherNotations(t).Push("a0a4"))
	if rejection == nil || !strings.Contains(rejection.Message, "a1") || rejection.Args["square"] != "a2" || rejection.Squares[0] != "a2" {
		t.Errorf("got %#v", rejection)
	}
}

func TestANotationMayHaveItsOwnPositions(t *testing.T) {
	g := gameInOtherNotations(t)
	if err := g.Reset("kings"); err != nil || g.Position() != "4k3/8/8/8/8/8/P7/4K3 w - - 0 1" {
		t.Errorf("got %s, %v", g.Position(), err)
	}
	if err := g.Reset("queens"); !errors.Is(err, ErrInvalidPosition) || !strings.HasSuffix(err.Error(), "queens are not enough") {
		t.Errorf("got %v", err)
	}
}
