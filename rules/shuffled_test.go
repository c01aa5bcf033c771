package rules_test

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestAShuffledGameStartsAsItsPlainOne(t *testing.T) {
	for shuffled, plain := range map[string]string{
		"crazyhouse960": "crazyhouse", "atomic960": "atomic", "kingofthehill960": "kingofthehill", "3check960": "threecheck", "horde960": "horde",
		"capablanca960": "capablanca", "capahouse960": "capahouse", "seirawan960": "seirawan",
		"bughouse960": "bughouse", "antichess960": "antichess", "racingkings960": "racingkings",
	} {
		Equal(t, shuffled, NewGame(t, shuffled, "", "").Position(), NewGame(t, plain, "", "").Position())
	}
}

func TestANumberNamesAShuffledStart(t *testing.T) {
	const board = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR"
	for variant, want := range map[string]string{
		"crazyhouse960": board + "[] w KQkq - 0 1",
		"bughouse960":   board + "[] w KQkq - 0 1",
		"threecheck960": board + " w KQkq - 3+3 0 1",
		"seirawan960":   board + "[EHeh] w KQABCDEkqabcde - 0 1",
		"antichess960":  board + " w - - 0 1",
		"horde960":      "bbqnnrkr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
	} {
		Equal(t, variant, NewGame(t, variant, " 0 ", "").Position(), want)
		Equal(t, variant+" 518", NewGame(t, variant, "518", "").Position(), NewGame(t, variant, "", "").Position())
	}
	for _, row := range []struct{ variant, number, cause string }{
		{"bughouse960", "960", "not one from 0 to 959"},
		{"atomic960", "-1", "not one from 0 to 959"},
		{"caparandom", "5", "back rank is not that of chess"},
		{"bughouse", "5", "8 ranks"},
	} {
		if _, err := Lookup(t, row.variant).NewGame(row.number); err == nil || !strings.Contains(err.Error(), row.cause) {
			t.Errorf("%s %s: error = %v, want %q", row.variant, row.number, err, row.cause)
		}
	}
}

func TestAShuffledGameCastlesOntoTheRook(t *testing.T) {
	const chess, wide = "4k3/8/8/8/8/8/8/1R1K2R1 w GB - 0 1", "5k4/10/10/10/10/10/10/1R1K5R w JB - 0 1"
	for _, row := range []struct{ variant, position, written, uci string }{
		{"atomic960", chess, "O-O-O", "d1b1"},
		{"kingofthehill960", chess, "d1g1", "d1g1"},
		{"bughouse960", chess, "O-O-O", "d1b1"},
		{"bughouse960", chess, "d1g1", "d1g1"},
		{"caparandom", wide, "O-O", "d1j1"},
		{"caparandom", wide, "d1i1", "d1j1"},
		{"capablanca", wide, "O-O", "d1i1"},
	} {
		move, err := NewGame(t, row.variant, row.position, "").Play(row.written)
		if err != nil || move.UCI != row.uci || move.Kind != rules.KindCastle {
			t.Errorf("%s %s = %+v, %v, want castling as %s", row.variant, row.written, move, err, row.uci)
		}
	}
}

func TestDroppedRightsNameTheGameInWhichTheyHold(t *testing.T) {
	for position, want := range map[string]string{"4k3/8/8/8/8/8/8/1R1K2R1 w GB - 0 1": "atomic960", "4k3/8/8/8/8/8/8/3K4 w K - 0 1": ""} {
		warning := NewGame(t, "atomic", position, "").Warnings()[0]
		Equal(t, position, warning.HoldsIn, want)
		Equal(t, "the message names it", strings.Contains(warning.Message, "atomic960"), want != "")
	}
}

func TestShuffledRightsSayWhichOfSeveralKingsCastles(t *testing.T) {
	v, _ := Load(t, nil, "[mine:kinglet]\nchess960 = true\n").Lookup("mine")
	const board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RK3K1R w "
	for rights, want := range map[string]string{"FH": "FH f1h1", "Q": "BA b1a1", "F": "-"} {
		g, err := v.NewGame(board + rights)
		Equal(t, "error", err, nil)
		got := strings.Fields(g.Position())[2]
		for _, move := range g.LegalMoves() {
			if move.Kind == rules.KindCastle {
				got += " " + move.UCI
			}
		}
		Equal(t, rights, got, want)
	}
}
