package judge

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func TestImportGame(t *testing.T) {
	const invalid, exceeded = apierror.ReasonInvalidRequest, apierror.ReasonLimitExceeded
	testCalls(t, New(Options{Limits: limit.Values{ReplyBytes: 2000}}), "ImportGame", []rpcCall{
		{name: "notes and variations come with their moves", request: `{"pgn": "{Hi} 1. e4! {[%clk 0:05:00] good} ({or} 1. d4) 1-0"}`,
			reply: `{"report": {"valid": true}, "game": {"variant": "standard", "comment": "Hi", "result": "1-0", "nodes": [
				{"move": {"uci": "e2e4"}, "label": "1.", "nags": [1], "clock": "0:05:00", "comment": "good"},
				{"move": {"san": "d4"}, "commentBefore": "or"}]}}`},
		{name: "a game comes as far as it is legal", request: `{"pgn": "1. Sf3 e5 2. Sxe6 *", "pieceLetters": "de", "suggestFixes": true}`,
			reply: `{"game": {"nodes": [{"move": {"san": "Nf3"}}, {"parent": 1}]}, "report": {"problem": {"ply": 3, "fixes": [{"san": "Nxe5"}, {}, {}]}}}`},

		{name: "there must be text", request: `{"pgn": " "}`, reason: invalid, says: "pgn"},
		{name: "there may be only one game", request: `{"pgn": "1. e4 1-0\n\n1. d4 0-1"}`, reason: invalid, says: "pgn"},
		{name: "the piece letters must be known", request: `{"pgn": "e4", "pieceLetters": "xx"}`, reason: invalid, says: "pieceLetters"},
		{name: "the reply is limited", request: `{"pgn": "e4 {` + strings.Repeat("x", 2000) + `} *"}`, reason: exceeded, says: "--max-reply-bytes"},
	})
}

func TestExportGame(t *testing.T) {
	const invalid = apierror.ReasonInvalidRequest
	testCalls(t, New(Options{Limits: limit.Values{Plies: 1}}), "ExportGame", []rpcCall{
		{name: "there must be a game", request: `{}`, reason: invalid, says: "game"},
		{name: "a variation is judged too", request: `{"game": {"nodes": [{"move": {"san": "e4"}}, {"move": {"uci": "e2e5"}}]}}`, reason: invalid, says: "node 2"},
		{name: "a node needs its move", request: `{"game": {"nodes": [{}]}}`, reason: invalid, says: "node 1"},
		{name: "a parent comes before its child", request: `{"game": {"nodes": [{"parent": 1, "move": {"san": "e4"}}]}}`, reason: invalid, says: "node 1"},
		{name: "the variant must be known", request: `{"game": {"variant": "go"}}`, reason: apierror.ReasonUnknownVariant},
		{name: "the position must be valid", request: `{"game": {"position": "8/8"}}`, reason: apierror.ReasonInvalidPosition},
		{name: "a line is limited", request: `{"game": {"nodes": [{"move": {"san": "e4"}}, {"parent": 1, "move": {"san": "e5"}}]}}`,
			reason: apierror.ReasonLimitExceeded, says: "--max-plies"},
	})
}

func TestImportAfterExportGivesTheSameGame(t *testing.T) {
	j := New(Options{})
	imported := func(text string) *arbiterv1.GameTree {
		reply, err := j.ImportGame(t.Context(), &arbiterv1.ImportGameRequest{Pgn: text}, nil)
		if err != nil || !reply.GetReport().GetValid() {
			t.Fatalf("got %v, %v for %s", reply.GetReport(), err, text)
		}
		return reply.GetGame()
	}
	game := imported(`[Variant "Crazyhouse"] [Annotator "A \"B\""] {Hi} 1. e4 $1 $14 {[%clk 0:05:00] good} d5 ({or} 1... e5 (1... c5) 2. f4) 2. exd5 0-1`)
	exported, err := j.ExportGame(t.Context(), &arbiterv1.ExportGameRequest{Game: game}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if again := imported(exported.GetPgn()); len(game.GetNodes()) != 6 || !proto.Equal(again, game) {
		t.Errorf("got %v\nwant %v", again, game)
	}
}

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
