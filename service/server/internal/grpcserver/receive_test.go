package grpcserver

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestBadGRPCRequestGetsTheAPIsError(t *testing.T) {
	onBothPaths(t, func(t *testing.T, fallback bool) {
		h := start(t, fallback, func(s *settings) { s.gate.Limits.RequestBytes, s.gate.Limits.Plies = 100, 2 })
		const invalid = apierror.ReasonInvalidRequest
		for _, test := range []struct {
			name, method, wire string
			code               codes.Code
			reason             apierror.Reason
			mentions           string
		}{
			{"a string is UTF-8", "ApplyMove", "\x32\x01\xe9", codes.InvalidArgument, invalid, "move: not valid UTF-8"},
			{"a nested string is UTF-8", "CheckGames", "\x0a\x03\x0a\x01\xe9", codes.InvalidArgument, invalid, "games.id: not valid UTF-8"},
			{"a stream's string is UTF-8", "CheckPgn", "\x12\x01\xe9", codes.InvalidArgument, invalid, "variant: not valid UTF-8"},
			{"a message must be whole", "ApplyMove", "\x32\x05e4", codes.InvalidArgument, invalid, "ApplyMoveRequest"},
			{"an enum's number must be known", "ApplyMove", "\x32\x02e4\x38\x09", codes.InvalidArgument, invalid, "color: unknown value 9"},
			{"a list is counted before it is decoded", "ApplyMove", strings.Repeat("\x1a\x01\xe9", 3), codes.InvalidArgument, apierror.ReasonLimitExceeded, "--max-plies"},
			{"a request has a limit", "ApplyMove", "\x12\x63" + strings.Repeat("8", 99), codes.ResourceExhausted, apierror.ReasonLimitExceeded, "--max-request-bytes"},
			{"a stream's message has a limit", "CheckPgn", "\x0a\x63" + strings.Repeat(" ", 99), codes.ResourceExhausted, apierror.ReasonLimitExceeded, "--max-request-bytes"},
		} {
			t.Run(test.name, func(t *testing.T) {
				expectError(t, h.conn.Invoke(t.Context(), "/arbiter.v1.RulesService/"+test.method, rawMessage(test.wire), new(emptypb.Empty)), test.code, test.reason, test.mentions)
			})
		}
	})
}

func TestLongInputIsNotEchoedIntoTheTrailer(t *testing.T) {
	onBothPaths(t, func(t *testing.T, fallback bool) {
		_, err := start(t, fallback, nil).rules.GetGameStatus(t.Context(), &arbiterv1.GetGameStatusRequest{Variant: strings.Repeat("é", 100_000)})
		expectError(t, err, codes.InvalidArgument, apierror.ReasonUnknownVariant, "standard")
		if size := len(status.Convert(err).Message()); size > 2000 {
			t.Errorf("the message has %d bytes", size)
		}
	})
}

func TestGRPCCallMayBeCompressed(t *testing.T) {
	onBothPaths(t, func(t *testing.T, fallback bool) {
		reply, err := start(t, fallback, nil).rules.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Move: "e4"}, grpc.UseCompressor(gzip.Name))
		if !reply.GetLegal() {
			t.Errorf("got %v, %v", reply, err)
		}
	})
}

func TestReflectionListsTheServices(t *testing.T) {
	onBothPaths(t, func(t *testing.T, fallback bool) {
		stream := need.Value(grpc_reflection_v1.NewServerReflectionClient(start(t, fallback, nil).conn).ServerReflectionInfo(t.Context()))(t)
		if err := stream.Send(&grpc_reflection_v1.ServerReflectionRequest{MessageRequest: new(grpc_reflection_v1.ServerReflectionRequest_ListServices)}); err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, listed := range need.Value(stream.Recv())(t).GetListServicesResponse().GetService() {
			names = append(names, listed.GetName())
		}
		if !slices.Contains(names, "arbiter.v1.RulesService") || !slices.Contains(names, "grpc.health.v1.Health") {
			t.Errorf("got %v", names)
		}
	})
}

func TestOnlyATransportWithOurMethodsIsRead(t *testing.T) {
	if !transportIs[transportStream]() {
		t.Errorf("grpc-go %s has changed its transport, so every call takes the fallback", grpc.Version)
	}
	if transportIs[interface{ ReadHeader([]byte) error }]() {
		t.Error("a method was found under the name that it has lost")
	}
}

func TestStrangerIsRefusedBeforeItsRequestIsRead(t *testing.T) {
	keys := filepath.Join(t.TempDir(), "keys")
	if err := os.WriteFile(keys, []byte("key"), 0o600); err != nil {
		t.Fatal(err)
	}
	onBothPaths(t, func(t *testing.T, fallback bool) {
		h := start(t, fallback, func(s *settings) { s.gate.APIKeysFile = keys })
		expectError(t, h.sendNothing("ApplyMove"), codes.Unauthenticated, apierror.ReasonUnauthenticated, "Bearer")
	})
}

// sendNothing begins a call, and waits for its error.
func (h *harness) sendNothing(method string) error {
	return need.Value(h.conn.NewStream(h.t.Context(), &grpc.StreamDesc{ClientStreams: true}, "/arbiter.v1.RulesService/"+method))(h.t).RecvMsg(new(emptypb.Empty))
}

func TestRequestThatNeverComesTimesOut(t *testing.T) {
	onBothPaths(t, func(t *testing.T, fallback bool) {
		h := start(t, fallback, func(s *settings) { s.server.RequestTimeout, s.server.StallTimeout = 100*time.Millisecond, time.Second })
		expectError(t, h.sendNothing("ApplyMove"), codes.DeadlineExceeded, "", "")
		expectError(t, h.sendNothing("CheckPgn"), codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "--stall-timeout")
		h.settled()
	})
}

func TestLargeRequestsArriveWhole(t *testing.T) {
	const games = 500
	file := strings.Repeat("{"+strings.Repeat("x", 1000)+"} 1. e4 *\n", games)
	onBothPaths(t, func(t *testing.T, fallback bool) {
		h := start(t, fallback, nil)
		if reply := need.Value(h.rules.CheckGames(t.Context(), &arbiterv1.CheckGamesRequest{Pgn: file}))(t); len(reply.GetReports()) != games {
			t.Errorf("a batch got %v", reply.GetSummary())
		}
		stream := need.Value(h.rules.CheckPgn(t.Context()))(t)
		for chunk := range slices.Chunk([]byte(file), 200_000) {
			_ = stream.Send(&arbiterv1.CheckPgnRequest{Chunk: chunk, ProblemsOnly: true}) // A failure comes out of Recv.
		}
		_ = stream.CloseSend()
		var summary *arbiterv1.Summary
		for summary == nil {
			summary = need.Value(stream.Recv())(t).GetSummary()
		}
		if summary.GetGames() != games {
			t.Errorf("a stream got %v", summary)
		}
		h.settled()
	})
}
