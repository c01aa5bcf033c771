package judge

import (
	"slices"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

const ownGames = `[wyverns:chess]
title = Wyvern Chess
customPiece1 = w:DA
pieceNames = w:wyvern
startFen = rwbqkbwr/pppppppp/8/8/8/8/PPPPPPPP/RWBQKBWR w KQkq - 0 1

[broken:chess]
castlng = false
`

func judgeOfOwnGames(t *testing.T) *Judge {
	t.Helper()
	var builtIn *rules.Catalog
	catalog, err := builtIn.Load("own.ini", strings.NewReader(ownGames))
	if err != nil {
		t.Fatal(err)
	}
	return New(Options{Catalog: catalog})
}

func TestAServiceJudgesTheGamesOfItsOwnCatalog(t *testing.T) {
	const wyverns = `{"variant": "wyverns", "moves": ["Wb3"]}`
	j := judgeOfOwnGames(t)
	testCalls(t, j, "ReplayGame", []rpcCall{
		{name: "a loaded game is played and exported", request: wyverns, reply: exported("*", "[Variant \"Wyvern Chess\"]\n\n1. Wb3 ")},
		{name: "a refused one says why", request: `{"variant": "broken"}`, reason: apierror.ReasonUnknownVariant, says: "own.ini:8"},
	})
	testCalls(t, New(Options{}), "ReplayGame", []rpcCall{
		{name: "another service does not know it", request: wyverns, reason: apierror.ReasonUnknownVariant, says: "wyverns"},
	})

	list, err := j.ListVariants(t.Context(), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	last := list.GetVariants()[len(list.GetVariants())-1]
	isWyvern := func(piece *arbiterv1.PieceType) bool {
		return piece.GetName() == "wyvern" && piece.GetDrawing() == "token"
	}
	if last.GetGroup() == "" || !strings.Contains(last.GetDefinition(), "w:DA") || !slices.ContainsFunc(last.GetPieces(), isWyvern) {
		t.Errorf("the last game listed is %v", last)
	}
}

func TestARefusalNamesAPieceAsItsGameDoes(t *testing.T) {
	j := judgeOfOwnGames(t)
	for _, test := range []struct{ variant, move, language, want string }{
		{"wyverns", "b1c3", "de", "Eine Figur „wyvern“ zieht nicht von b1 nach c3."},
		{"xiangqi", "b1d2", "fr", "L’éléphant en c1 entrave la jambe du cheval."},
		{"shogi", "h2a2", "zh", "b2的角行挡住了去路。"},
	} {
		ctx, language := t.Context(), func() string { return test.language }
		reply, err := j.ApplyMove(ctx, &arbiterv1.ApplyMoveRequest{Variant: test.variant, Move: test.move}, language)
		if got := reply.GetRejection().GetLocalizedMessage(); got != test.want {
			t.Errorf("%s in %s gives %q, %v; want %q", test.move, test.variant, got, err, test.want)
		}
	}
}

func TestAVariantNamesItsSides(t *testing.T) {
	j := judgeOfOwnGames(t)
	for id, want := range map[string][]string{"wyverns": {"White", "Black"}, "xiangqi": {"Red", "Black"}, "minishogi": {"sente", "gote"}} {
		reply, err := j.GetVariant(t.Context(), &arbiterv1.GetVariantRequest{Id: id}, nil)
		if got := reply.GetVariant().GetSideNames(); !slices.Equal(got, want) {
			t.Errorf("the sides of %s are %v, %v; want %v", id, got, err, want)
		}
	}
}

func TestAVariantSaysWhatAClientMayOffer(t *testing.T) {
	j := New(Options{})
	for _, test := range []struct {
		id, byPly, receivable string
		wins                  []arbiterv1.Termination
	}{
		{id: "crazyhouse"},
		{id: "xiangqi"},
		{id: "bughouse", receivable: "B N P Q R"},
		{id: "minishogi", byPly: "usi csa japanese"},
		{id: "shogi", byPly: "usi csa japanese", wins: []arbiterv1.Termination{arbiterv1.Termination_TERMINATION_IMPASSE}},
	} {
		reply, err := j.GetVariant(t.Context(), &arbiterv1.GetVariantRequest{Id: test.id}, nil)
		v := reply.GetVariant()
		byPly, receivable := strings.Join(v.GetNotationsByPly(), " "), strings.Join(slices.Sorted(slices.Values(v.GetReceivable())), " ")
		if err != nil || byPly != test.byPly || receivable != test.receivable || !slices.Equal(v.GetWinClaims(), test.wins) {
			t.Errorf("%s has %q, %q, %v, %v; want %+v", test.id, byPly, receivable, v.GetWinClaims(), err, test)
		}
	}
}
