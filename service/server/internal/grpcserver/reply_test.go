package grpcserver

import (
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/admission"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

func TestUnreadReplyCostsItsConnection(t *testing.T) {
	long := need.Value(proto.Marshal(&arbiterv1.ReplayGameRequest{Moves: slices.Repeat([]string{"Nf3", "Nf6", "Ng1", "Ng8"}, 500), PlayOn: true}))(t)
	onBothPaths(t, func(t *testing.T, fallback bool) {
		h := start(t, fallback, func(s *settings) { s.server.ReplyTimeout = 100 * time.Millisecond })
		// The window is fixed, and smaller than the reply.
		conn := need.Value(grpc.NewClient(h.addr, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithStaticStreamWindowSize(64<<10)))(t)
		defer conn.Close()
		stream := need.Value(conn.NewStream(t.Context(), new(grpc.StreamDesc), arbiterv1.RulesService_ReplayGame_FullMethodName))(t)
		_ = stream.SendMsg(rawMessage(string(long))) // A failure comes out of RecvMsg.
		need.Value(stream.Header())(t)
		h.settled()
		if err := stream.RecvMsg(new(emptypb.Empty)); status.Code(err) != codes.Unavailable {
			t.Errorf("after its memory was given back, the reply ended with %v", err)
		}
	})
}

func TestReplyWithNoKnownConnectionKeepsItsPlaceUntilSentOrLate(t *testing.T) {
	method := need.Value(admission.New(admission.Options{MaxInFlight: 1}, nil))(t).Method("RenderDiagram", transportName)
	queue := func(timeout time.Duration) (wire mem.BufferSlice, err error) {
		x := guardedServer{fallback: true}.newExchange(peer.NewContext(t.Context(), new(peer.Peer)), method, nil)
		err = x.run(func() (err error) {
			wire, err = x.encodeReply(&arbiterv1.RenderDiagramResponse{Svg: strings.Repeat(" ", 10_000)}, timeout)
			return err
		})
		return wire, err
	}
	first := need.Value(queue(time.Hour))(t)
	_, err := queue(time.Hour)
	expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--max-in-flight")
	first.Free()
	need.Value(queue(time.Millisecond))(t)
	eventually(t, "a late reply to lose its place", func() bool {
		_, err := queue(time.Millisecond)
		return err == nil
	})
}
