package server

import (
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

func TestBadGRPCRequestGetsTheAPIsError(t *testing.T) {
	h := startServer(t, func(c *Config) { c.Limits.RequestBytes = 100 })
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
		{"a request has a limit", "ApplyMove", "\x12\x63" + strings.Repeat("8", 99), codes.ResourceExhausted, apierror.ReasonLimitExceeded, "--max-request-bytes"},
		{"a stream's message has a limit", "CheckPgn", "\x0a\x63" + strings.Repeat(" ", 99), codes.ResourceExhausted, apierror.ReasonLimitExceeded, "--max-request-bytes"},
	} {
		t.Run(test.name, func(t *testing.T) {
			expectError(t, h.conn.Invoke(t.Context(), "/arbiter.v1.RulesService/"+test.method, rawMessage(test.wire), new(emptypb.Empty)), test.code, test.reason, test.mentions)
		})
	}
}

func TestLongInputIsNotEchoedIntoTheTrailer(t *testing.T) {
	_, err := startServer(t, nil).rules.GetGameStatus(t.Context(), &arbiterv1.GetGameStatusRequest{Variant: strings.Repeat("é", 100_000)})
	expectError(t, err, codes.InvalidArgument, apierror.ReasonUnknownVariant, "standard")
	if size := len(status.Convert(err).Message()); size > 2000 {
		t.Errorf("the message has %d bytes", size)
	}
}

func TestGRPCCallMayBeCompressed(t *testing.T) {
	reply, err := startServer(t, nil).rules.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Move: "e4"}, grpc.UseCompressor(gzip.Name))
	if !reply.GetLegal() {
		t.Errorf("got %v, %v", reply, err)
	}
}

func TestReflectionListsTheServices(t *testing.T) {
	stream := need(grpc_reflection_v1.NewServerReflectionClient(startServer(t, nil).conn).ServerReflectionInfo(t.Context()))(t)
	if err := stream.Send(&grpc_reflection_v1.ServerReflectionRequest{MessageRequest: new(grpc_reflection_v1.ServerReflectionRequest_ListServices)}); err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, service := range need(stream.Recv())(t).GetListServicesResponse().GetService() {
		names = append(names, service.GetName())
	}
	if !slices.Contains(names, "arbiter.v1.RulesService") || !slices.Contains(names, "grpc.health.v1.Health") {
		t.Errorf("got %v", names)
	}
}
