package rules_test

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

// under checks what holds once a notation is chosen.
func under(notation string, checks ...Check) Check {
	return func(t *testing.T, g *rules.Game) {
		if err := g.SetNotation(notation); err != nil {
			t.Fatal(err)
		}
		All(checks...)(t, g.Clone())
	}
}

// reads checks that each of some texts means a move.
func reads(uci string, texts ...string) Check {
	return func(t *testing.T, g *rules.Game) {
		for _, text := range texts {
			move, err := g.Play(text)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			Equal(t, text, move.UCI, uci)
			g.Undo()
		}
	}
}

// writes checks pairs of a move's UCI and its text in a notation.
func writes(notation string, pairs ...string) Check {
	return under(notation, func(t *testing.T, g *rules.Game) {
		texts := map[string]string{}
		for _, move := range g.LegalMoves() {
			texts[move.UCI] = move.Text
		}
		for pair := range slices.Chunk(pairs, 2) {
			Equal(t, pair[0], texts[pair[0]], pair[1])
			reads(pair[0], pair[1])(t, g)
		}
	})
}

// ownGames are written as shogi or xiangqi are, and have what those lack.
const ownGames = `
[wide:shogi]
maxFile = l
maxRank = 10
startFen = lnsg1k2gsnl/1r8b1/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/1B8R1/LNSG2K1GSNL[] w - - 0 1
[queens:minishogi]
queen = q
startFen = rbsgk/3qp/5/PQ3/KGSBR[] w - - 0 1
[oddly:minishogi]
promotedPieceType = p:r s:b
[relettered:minishogi]
silver = x
startFen = rbxgk/4p/5/P4/KGXBR[] w - - 0 1
[short:minishogi]
startFen = rbsgk/4p/5/P4/KGSBR w - 1
[turning:minishogi]
pieceDemotion = true
dropPromoted = true
[chessmen:crazyhouse]
variantTemplate = shogi
[plain:shogi]
variantTemplate = fairy
[house:xiangqi]
pieceDrops = true
capturesToHand = true
startFen = rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[AABBCaabbc] w - - 0 1
[freeking:minixiangqi]
king = k:K
[knights:minixiangqi]
knight = n
`

func catalogWithOwnGames(t testing.TB) *rules.Catalog {
	t.Helper()
	catalog, err := new(rules.Catalog).Load("own.ini", strings.NewReader(ownGames))
	if err != nil || len(catalog.Refused()) > 0 {
		t.Fatal(err, catalog.Refused())
	}
	return catalog
}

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

func TestANotationThatTheGameLacksIsRefused(t *testing.T) {
	g := NewGame(t, "xiangqi", "", "")
	Equal(t, "an untidy name", g.SetNotation(" WXF "), nil)
	if err := g.SetNotation("usi"); !errors.Is(err, rules.ErrUnknownNotation) || !strings.HasSuffix(err.Error(), "which has ucci, wxf and chinese") {
		t.Errorf("error = %v", err)
	}
	Equal(t, "the notation", g.Notation(), "wxf")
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

func TestARefusalsDataKeepsTheUsualNames(t *testing.T) {
	g := NewGame(t, "shogi", "", "")
	Equal(t, "error", g.SetNotation("usi"), nil)
	r, _ := errors.AsType[*rules.Rejection](g.Push("2h2d"))
	Equal(t, "names", []string{r.Message, r.Wording.Args["square"], r.Args["square"], r.Squares[0]}, []string{"The pawn on 2g is in the way.", "2g", "h3", "h3"})
	for place, want := range map[string]string{"c3": "7g", "c": "7", "3": "g", "z9": "z9", "": ""} {
		Equal(t, place, g.NamePlace(place), want)
	}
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
