package judge

import (
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func TestErrorsNameTheFieldAndTheCause(t *testing.T) {
	j := New(Options{Limits: limit.Values{Plies: 4, MoveBytes: 6, PositionBytes: 40}})
	for _, test := range []struct {
		name, rpc, request string
		reason             apierror.Reason
		mentions           string
	}{
		{"an unknown variant lists the first ids", "ListLegalMoves", `{"variant": "go"}`, apierror.ReasonUnknownVariant, "dragonfly"},
		{"a position needs its kings", "GetGameStatus", `{"position": "8/8/8/8/8/8/8/8 w - - 0 1"}`, apierror.ReasonInvalidPosition, "position: "},
		{"a history must be legal", "GetGameStatus", `{"moves": ["e4", "e5", "Ke3"]}`, apierror.ReasonIllegalHistory, `moves[2] "Ke3": `},
		{"a move is required", "ApplyMove", `{}`, apierror.ReasonInvalidRequest, "move: "},
		{"an event is required", "EndGame", `{}`, apierror.ReasonInvalidRequest, "event: "},
		{"a flag fall needs a color", "EndGame", `{"event": "EVENT_TIMEOUT"}`, apierror.ReasonInvalidRequest, "color: "},
		{"a color must be known", "EndGame", `{"event": "EVENT_AGREEMENT", "color": 3}`, apierror.ReasonInvalidRequest, "color: "},
		{"chess has no full time", "EndGame", `{"event": "EVENT_FULL_TIME"}`, apierror.ReasonInvalidRequest, "event: "},
		{"fromSquare must be on this board", "ListLegalMoves", `{"variant": "dragonfly", "fromSquare": "h1"}`, apierror.ReasonInvalidRequest, "fromSquare: "},
		{"a position has a limit", "GetGameStatus", `{"position": "` + strings.Repeat("8", 41) + `"}`, apierror.ReasonLimitExceeded, "40 (--max-position-bytes)"},
		{"a history has a limit", "GetGameStatus", `{"moves": [` + shuffle + `, "e4"]}`, apierror.ReasonLimitExceeded, "4 (--max-plies)"},
		{"a move has a limit", "ApplyMove", `{"move": "Ng1-f3+"}`, apierror.ReasonLimitExceeded, "6 (--max-move-bytes)"},
		{"a move in the history has it too", "GetGameStatus", `{"moves": ["e4", "Ng8-f6+"]}`, apierror.ReasonLimitExceeded, "moves[1]: "},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := invoke(t, j, test.rpc, test.request)
			st := status.Convert(err)
			if info := apierror.InfoOf(st); st.Code() != codes.InvalidArgument || info.GetDomain() != "arbiter" ||
				info.GetReason() != string(test.reason) || !strings.Contains(st.Message(), test.mentions) {
				t.Errorf("got %v (%v), want %s mentioning %q", err, info, test.reason, test.mentions)
			}
		})
	}
	if _, err := invoke(t, j, "ApplyMove", `{"position": "startpos`+strings.Repeat(" ", 32)+`", "moves": [`+shuffle+`], "move": "Ng1-f3"}`); err != nil {
		t.Errorf("a request exactly at every limit: %v", err)
	}
}

func TestIllegalHistorySaysWhichMoveAndWhy(t *testing.T) {
	_, err := invoke(t, New(Options{}), "GetGameStatus", `{"moves": ["e4", "e5", "Ke3"]}`)
	got := apierror.InfoOf(status.Convert(err)).GetMetadata()
	if got["ply"] != "3" || got["move"] != "Ke3" || got["rejection"] != "REJECTION_REASON_ILLEGAL_PATTERN" {
		t.Errorf("got %v", got)
	}
}
