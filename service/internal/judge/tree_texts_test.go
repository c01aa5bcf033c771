package judge

import (
	"slices"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestATreesMovesComeInAnyNotation(t *testing.T) {
	const (
		shogi   = `[Variant "Shogi"] 1. c3c4 g7g6 2. b2h8+ g9h8 (2... b8h8) *`
		xiangqi = `[Variant "Xiangqi"] 1. h3e3 (1. h3h4) h10g8 *`
	)
	j := New(Options{})
	for _, test := range []struct{ pgn, notation, want string }{
		{shogi, "japanese", "▲７六歩,△３四歩,▲２二角成,△同　銀,△同　飛"},
		{shogi, "csa", "+7776FU,-3334FU,+8822UM,-3122GI,-8222HI"},
		{xiangqi, "ucci", "h2e2,h9g7,h2h3"},
		{xiangqi, "", "none is named"},
		{xiangqi, "usi", "not a notation of xiangqi"},
	} {
		imported, err := j.ImportGame(t.Context(), &arbiterv1.ImportGameRequest{Pgn: test.pgn}, nil)
		if err != nil {
			t.Fatal(err)
		}
		reply, err := j.ExportGame(t.Context(), &arbiterv1.ExportGameRequest{Game: imported.GetGame(), Notation: test.notation, TextsOnly: true}, nil)
		if got := strings.Join(reply.GetTexts(), ","); got != test.want && (err == nil || !strings.Contains(err.Error(), test.want)) {
			t.Errorf("%q gives %q, %v; want %q", test.notation, got, err, test.want)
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
