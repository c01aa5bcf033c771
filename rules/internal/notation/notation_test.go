package notation_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules"
	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

func TestAGameHasTheNotationsThatFitIt(t *testing.T) {
	const signed, lettered = "usi csa japanese western", "usi western"
	catalog := catalogWithOwnGames(t)
	for id, want := range map[string]string{
		"standard": "", "capablanca": "", "plain": "",
		"shogi": signed, "minishogi": signed, "gorogoro": signed, "relettered": signed,
		"torishogi": lettered, "dobutsu": lettered, "wide": lettered, "queens": lettered, "oddly": lettered, "chessmen": lettered,
		"xiangqi": "ucci wxf chinese", "minixiangqi": "ucci wxf chinese", "house": "ucci wxf chinese", "knights": "ucci",
	} {
		v, err := catalog.Lookup(id)
		if err != nil {
			t.Fatal(err)
		}
		Equal(t, id, strings.Join(v.Info().Notations, " "), want)
	}
}

// crowded has starts in which many pieces of a kind can go to one square, or share a file.
var crowded = map[string][]string{
	"shogi": {
		"8k/9/1+r1+r1+b1+b1/1+p+p+p1sss1/9/1GGG1SS2/1+R1+R1+B3/2+P+P+P1+B2/K8 b GS2Ngs2n 1",
		"k8/1ggg5/1g1g2s1s/9/6s1s/1+R1+R5/2+R1+P+P+P2/4+P1+P2/3H3DK w - 1",
	},
	"xiangqi": {
		"3k5/9/2P3P2/2P3P2/2P6/2p6/2p3p2/2p3p2/9/4K4 w - - 0 1",
		"3k5/2P6/2P6/2P3p2/2P3p2/2P3p2/6p2/6p2/9/4K4 w - - 0 1",
		"3k5/9/9/r1n3c1c/r1n3c1c/R1N3C2/R1N3C2/R4A3/9/4KA3 w - - 0 1",
	},
}

func TestEveryMoveReadsBackInEveryNotation(t *testing.T) {
	for _, v := range catalogWithOwnGames(t).Variants() {
		notations := v.Info().Notations
		if slices.Contains(notations, "japanese") {
			notations = append(notations, "kif", "cutechess")
		}
		for _, notation := range notations {
			t.Run(v.ID()+"/"+notation, func(t *testing.T) {
				for seed, start := range append([]string{""}, crowded[v.ID()]...) {
					checkReadsBack(t, v, notation, start, rand.New(rand.NewPCG(uint64(seed), 24)))
				}
			})
		}
	}
}

func checkReadsBack(t *testing.T, v *rules.Variant, notation, start string, random *rand.Rand) {
	unasked, err := v.NewGame(start)
	if err != nil {
		t.Fatal(err)
	}
	g := unasked.Clone()
	Equal(t, "error", g.SetNotation(notation), nil)
	for range 40 {
		moves := g.LegalMoves()
		if len(moves) == 0 {
			break
		}
		for _, listed := range moves {
			if move, err := g.Play(listed.Text); err != nil || move.UCI != listed.UCI || move.Text != listed.Text {
				t.Fatalf("%s: %s is listed as %s, and played as %+v, %v", g.Position(), listed.UCI, listed.Text, move, err)
			}
			if g.Undo(); notation != "ucci" {
				reads(listed.UCI, listed.Text)(t, unasked)
			}
		}
		next := moves[random.IntN(len(moves))]
		Push(t, g, next.Text)
		Push(t, unasked, next.UCI)
	}
	position, moves := g.Resume()
	resumed := g.Clone()
	Equal(t, "error", resumed.Reset(position), nil)
	Push(t, resumed, moves...)
	Equal(t, "resumed", resumed.Position()+resumed.SFEN(), g.Position()+g.SFEN())
}

func FuzzNotation(f *testing.F) {
	for _, text := range []string{
		"7g7f", "P*5e", "+7776FU", "-0055KA", "▲５八金右", "同　銀(31)", "７七角不成", "G6i-5h", "+Bx22=", "Bxh8+", "h2e2", "H2-E2", "ab3",
		"C2=5", "+R.4", "27=8", "炮二平五", "前七平八", "二兵平六", "sfen 4k4/9/9/9/9/9/9/9/9 w 2Gp 7",
	} {
		f.Add(text)
	}
	var games []*rules.Game
	for id, starts := range crowded {
		for _, start := range append([]string{""}, starts...) {
			for _, notation := range append(Lookup(f, id).Info().Notations, "") {
				g := NewGame(f, id, start, "")
				Push(f, g, g.LegalUCI()[0])
				Equal(f, "error", g.SetNotation(notation), nil)
				games = append(games, g)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games {
			if move, err := g.Play(text); err == nil {
				g.Undo()
				Equal(t, text+" is listed", slices.Contains(g.LegalUCI(), move.UCI), true)
			} else if r, ok := errors.AsType[*rules.Rejection](err); !ok || r.Reason == "" || !utf8.ValidString(r.Message) {
				t.Fatalf("%s: %#v", g.Position(), err)
			}
		}
		if g, err := Lookup(t, "shogi").NewGame(text); err == nil {
			Equal(t, "SFEN", NewGame(t, "shogi", g.SFEN(), "").SFEN(), g.SFEN())
		}
	})
}
