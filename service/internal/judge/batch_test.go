package judge

import (
	"context"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func TestABatchAnswersEachRequestAsASingleCallWould(t *testing.T) {
	j := New(Options{})
	ctx, language := t.Context(), func() string { return "de" }
	requests := []*arbiterv1.ApplyMoveRequest{
		{Move: "e4", IncludeLegalMoves: true, IncludeBoard: true},
		{Variant: "go", Move: "e4"},
		{Moves: []string{"e4", "e4"}, Move: "d4"},
		{Position: "8/8", Move: "e4"},
		{Move: "Ke2"},
		nil,
		{Variant: "crazyhouse", Move: "Nf3", IncludeLegalMoves: true, Compact: true},
		{Move: "d4"},
	}
	batch, err := j.ApplyMoves(ctx, &arbiterv1.ApplyMovesRequest{Requests: requests}, language)
	if err != nil || len(batch.GetResults()) != len(requests) {
		t.Fatalf("got %v, %v", batch, err)
	}
	for i, request := range requests {
		want := new(arbiterv1.ApplyMoveResult)
		if want.Response, err = j.ApplyMove(ctx, request, language); err != nil {
			info := apierror.InfoOf(status.Convert(err))
			want.Error = &arbiterv1.RequestError{Reason: info.GetReason(), Message: status.Convert(err).Message(), Metadata: info.GetMetadata()}
		}
		if got := batch.GetResults()[i]; !proto.Equal(got, want) {
			t.Errorf("request %d gives %v, want %v", i, got, want)
		}
	}
	if got := batch.GetResults()[4].GetResponse().GetRejection().GetLocalizedMessage(); !strings.Contains(got, "Bauer") {
		t.Errorf("the refusal in German is %q", got)
	}
}

func TestABatchIsBounded(t *testing.T) {
	j := New(Options{Limits: limit.Values{BatchMoves: 3, ReplyBytes: 1500}})
	left, leave := context.WithCancel(t.Context())
	leave()
	plain, listing := &arbiterv1.ApplyMoveRequest{Move: "e4"}, &arbiterv1.ApplyMoveRequest{Move: "e4", IncludeLegalMoves: true}
	for _, test := range []struct {
		name     string
		ctx      context.Context
		request  *arbiterv1.ApplyMoveRequest
		count    int
		code     codes.Code
		mentions string
	}{
		{"it may be empty", t.Context(), plain, 0, codes.OK, ""},
		{"it may reach the limit", t.Context(), plain, 3, codes.OK, ""},
		{"it may not pass the limit", t.Context(), plain, 4, codes.InvalidArgument, "--max-batch-moves"},
		{"its reply has a limit", t.Context(), listing, 3, codes.InvalidArgument, "--max-reply-bytes"},
		{"it stops when its caller has left", left, plain, 3, codes.Canceled, ""},
	} {
		requests := slices.Repeat([]*arbiterv1.ApplyMoveRequest{test.request}, test.count)
		_, err := j.ApplyMoves(test.ctx, &arbiterv1.ApplyMovesRequest{Requests: requests}, nil)
		if got := status.Convert(err); got.Code() != test.code || !strings.Contains(got.Message(), test.mentions) {
			t.Errorf("%s: got %v", test.name, err)
		}
	}
}
