package judge

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// exported is a reply whose PGN has no known players, and goes on with rest after the result's value.
func exported(result, rest string) string {
	return `{"pgn": ` + strconv.Quote(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "`+result+"\"]\n"+rest+result+"\n\n") + `}`
}

func TestReplayGame(t *testing.T) {
	const invalid, position = apierror.ReasonInvalidRequest, "4k3/8/8/8/8/8/4P3/4K3 b - - 5 38"
	testCalls(t, New(Options{Limits: limit.Values{TagBytes: 300}}), "ReplayGame", []rpcCall{
		{name: "each move comes with its position", request: `{"moves": ["g1f3"]}`,
			reply: `{"plies": [{"move": {"san": "Nf3"}, "position": "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"}], "state": {"turn": "COLOR_BLACK"}}`},
		{name: "the board gives the result", request: `{"moves": [` + foolsMate + `], "result": "*"}`, reply: exported("0-1", "\n1. f3 e5 2. g4 Qh4# ")},
		{name: "a game may end off the board", request: `{"moves": ["e4"], "result": "½-½"}`, reply: exported("1/2-1/2", "\n1. e4 ")},
		{name: "the game's own tags come before the caller's", request: `{"variant": "koth", "position": "` + position + `", "moves": ["Kd7"], "tags": {"B": "2", "A": "1"}}`,
			reply: exported("*", "[Variant \"King of the Hill\"]\n[SetUp \"1\"]\n[FEN \""+position+"\"]\n[A \"1\"]\n[B \"2\"]\n\n38... Kd7 ")},
		{name: "imported tags may repeat the game", request: `{"tags": {"result": "1-0", "Variant": "Standard", "SetUp": "0", "FEN": "startpos"}}`, reply: exported("1-0", "\n")},
		{name: "a tag that says nothing is passed over", request: `{"tags": {"Result": "1-1", "FEN": "?", "960Pos": "518"}}`, reply: exported("*", "[960Pos \"518\"]\n\n")},
		{name: "a forfeit's tag is a win", request: `{"tags": {"Result": "+/-"}}`, reply: exported("1-0", "\n")},

		{name: "a result may not contradict the board", request: `{"moves": [` + foolsMate + `], "result": "1-0"}`, reason: invalid, says: "contradicts the board"},
		{name: "a result must be readable", request: `{"result": "won"}`, reason: invalid, says: `result: "won"`},
		{name: "a tag may not change the variant", request: `{"tags": {"variant": "Atomic"}}`, reason: invalid, says: "tags.variant"},
		{name: "a tag may not change the position", request: `{"tags": {"FEN": "` + position + `"}}`, reason: invalid, says: "tags.FEN"},
		{name: "a tag needs a proper name", request: `{"tags": {"A B": ""}}`, reason: invalid, says: `"A B"`},
		{name: "tags are limited", request: `{"tags": {"A": "` + strings.Repeat("x", 300) + `"}}`, reason: apierror.ReasonLimitExceeded, says: "--max-tag-bytes"},
		{name: "every move must be legal", request: `{"moves": ["e4", "e4"]}`, reason: apierror.ReasonIllegalHistory, says: "moves[1]"},
	})
}

func TestReplayGameWarnsOfAResultThatItDoesNotRefuse(t *testing.T) {
	for _, test := range []struct{ name, request, result, warning string }{
		{"a dead position is a draw", pawnWall, "1/2-1/2", ""},
		{"a win in a dead position is kept", pawnWall + `, "moves": ["Kd1"], "result": "1-0"`, "1-0", "White could not have won"},
		{"so is a tag's", pawnWall + `, "tags": {"Result": "0-1"}`, "0-1", "Black could not have won"},
		{"so is a bare king's", `"position": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "result": "0-1"`, "0-1", "Black could not have won"},
		{"a win on the board is not questioned", `"moves": [` + foolsMate + `], "result": "0-1"`, "0-1", ""},
		{"the board overrules a tag", `"moves": [` + foolsMate + `], "tags": {"Result": "1-0"}`, "0-1", "The Result tag says 1-0"},
		{"the result overrules a tag", `"result": "1-0", "tags": {"Result": "0-1"}`, "1-0", "The Result tag says 0-1"},
		{"a penalty score is kept", `"result": " 1/2-0"`, "1/2-0", ""},
		{"so is a tag's double forfeit", `"result": "*", "tags": {"Result": "0-0"}`, "0-0", ""},
		{"even in a dead position", pawnWall + `, "result": "0-1/2"`, "0-1/2", ""},
		{"a penalty score overrules a tag", `"result": "0-1/2", "tags": {"Result": "0-1"}`, "0-1/2", "The Result tag says 0-1"},
		{"a mate overrules a penalty score", `"moves": [` + foolsMate + `], "result": "0-1/2"`, "0-1", "The score 0-1/2 gives way"},
		{"and a tag's double forfeit", `"moves": [` + foolsMate + `], "tags": {"Result": "-:-"}`, "0-1", "The Result tag says -:-"},
		{"an open game has no score", `"result": " * ", "tags": {"Result": "*"}`, "*", ""},
	} {
		message, err := invoke(t, New(Options{}), "ReplayGame", "{"+test.request+"}")
		reply, _ := message.(*arbiterv1.ReplayGameResponse)
		var warned string
		for _, warning := range reply.GetState().GetWarnings() {
			if warning.GetCode() == arbiterv1.WarningCode_WARNING_CODE_RESULT_MISMATCH {
				warned += warning.GetMessage()
			}
		}
		closing, _ := pgn.ParseResult(test.result)
		written := strings.Contains(reply.GetPgn(), `[Result "`+test.result+`"]`) && strings.HasSuffix(reply.GetPgn(), closing+"\n\n")
		if !written || !strings.Contains(warned, test.warning) || (warned == "") != (test.warning == "") {
			t.Errorf("%s: got %v, %v", test.name, reply, err)
		}
	}
}

func TestRandomGamesSurviveExportAndImport(t *testing.T) {
	j, random := New(Options{}), rand.New(rand.NewPCG(5, 6))
	for _, variant := range rules.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			for round := range 6 {
				game, err := variant.NewGame("")
				if err != nil {
					t.Fatal(err)
				}
				playAtRandom(t, game, random, 7*round)
				// Later rounds start from the middle of a game.
				if err := game.Reset(game.Position()); err != nil {
					t.Fatal(err)
				}
				playAtRandom(t, game, random, 200)
				exportAndImport(t, j, game)
			}
		})
	}
}

func playAtRandom(t *testing.T, game *rules.Game, random *rand.Rand, plies int) {
	for moves := game.LegalMoves(); len(moves) > 0 && game.Plies() < plies; moves = game.LegalMoves() {
		if err := game.Push(moves[random.IntN(len(moves))].UCI); err != nil {
			t.Fatal(err)
		}
	}
}

func exportAndImport(t *testing.T, j *Judge, game *rules.Game) {
	const name = `Zoë "Z" \ {x} “q”]`
	replay, err := j.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{
		Variant: game.Variant().ID(), Position: game.StartPosition(), Moves: game.History(), Tags: map[string]string{"White": name},
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := j.CheckGames(t.Context(), &arbiterv1.CheckGamesRequest{Pgn: replay.GetPgn(), IncludeMoves: true}, nil)
	if err != nil || len(checked.GetReports()) != 1 {
		t.Fatalf("got %v, %v for\n%s", checked, err, replay.GetPgn())
	}
	if report := checked.GetReports()[0]; !report.GetValid() || len(report.GetWarnings()) > 0 || report.GetTags()["White"] != name ||
		report.GetPosition() != game.Position() || !slices.Equal(report.GetMoves(), game.History()) {
		t.Errorf("got %v for\n%s", report, replay.GetPgn())
	}
}
