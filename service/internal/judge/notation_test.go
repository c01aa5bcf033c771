package judge

import (
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

func TestARequestMayNameANotation(t *testing.T) {
	const kings = "4k4/9/9/9/9/9/9/9/4K4"
	j := New(Options{})
	testCalls(t, j, "ApplyMove", []rpcCall{
		{name: "a move has its text, and shogi its SFEN", request: `{"variant": "shogi", "notation": "csa", "position": "` + kings + ` b G", "move": "G*5e"}`,
			reply: `{"move": {"uci": "G@e5", "text": "+0055KI"}, "state": {"sfen": "4k4/9/9/9/4G4/9/9/9/4K4 w - 2"}}`},
		{name: "position stays FEN where resume is SFEN", request: `{"variant": "shogi", "notation": "usi", "position": "` + kings + ` w - 1", "move": "1a1b"}`,
			reply: `{"state": {"position": "` + kings + `[] b - - 0 1", "resume": {"position": "` + kings + ` w - 1"}}}`},
		{name: "resume is read back under it", request: `{"variant": "xiangqi", "notation": "ucci", "move": "h2e2"}`,
			reply: `{"move": {"uci": "h3e3"}, "state": {"resume": {"notation": "ucci", "moves": ["h2e2"]}}}`},
		{name: "the next request does not inherit it", request: `{"variant": "xiangqi", "move": "a1a2"}`, reply: `{"move": {"uci": "a1a2"}}`},
		{name: "the game must have it", request: `{"notation": "usi", "move": "e4"}`, reason: apierror.ReasonInvalidRequest, says: `notation: "usi"`},
	})
	testCalls(t, j, "GetVariant", []rpcCall{
		{name: "a game lists them", request: `{"id": "xiangqi"}`, reply: `{"variant": {"notations": ["ucci", "wxf", "chinese"]}}`},
	})
}

func TestEveryLanguageNamesSquaresAsTheNotationDoes(t *testing.T) {
	req := &arbiterv1.ApplyMoveRequest{Variant: "shogi", Notation: "usi", Move: "2h2d"}
	reply, err := New(Options{}).ApplyMove(t.Context(), req, func() string { return "de" })
	if r := reply.GetRejection(); err != nil || r.GetLocalizedMessage() == r.GetMessage() || !strings.Contains(r.GetLocalizedMessage(), " 2g ") || r.GetArgs()["square"] != "h3" {
		t.Errorf("got %v, %v", r, err)
	}
}
