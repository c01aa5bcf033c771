package service

import (
	"context"
	"errors"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestEveryRPCIsAdapted(t *testing.T) {
	for _, method := range arbiterv1.RulesService_ServiceDesc.Methods {
		if _, err := method.Handler(New(Options{}), t.Context(), func(any) error { return nil }, nil); status.Code(err) == codes.Unimplemented {
			t.Error(err)
		}
	}
}

func TestErrorsAreThoseOfPackageStatus(t *testing.T) {
	s := New(Options{})
	_, err := s.EndGame(t.Context(), nil)
	if !strings.HasPrefix(err.Error(), "rpc error: code = InvalidArgument desc = event: ") || len(status.Convert(err).Details()) != 1 {
		t.Errorf("a bad request gives %v", err)
	}
	left, leave := context.WithCancel(t.Context())
	leave()
	err = s.CheckFile(left, strings.NewReader("e4 *"), CheckOptions{}, func(*arbiterv1.CheckPgnResponse) error { return nil })
	if !errors.Is(err, status.FromContextError(context.Canceled).Err()) {
		t.Errorf("a caller who left gets %v", err)
	}
	full := errors.New("the disk is full")
	if err = s.CheckFile(t.Context(), strings.NewReader("e4 *"), CheckOptions{}, func(*arbiterv1.CheckPgnResponse) error { return full }); !errors.Is(err, full) {
		t.Errorf("the caller's own error comes back as %v", err)
	}
}

func TestTheLanguageComesFromTheMetadata(t *testing.T) {
	ctx := metadata.NewIncomingContext(t.Context(), metadata.Pairs("accept-language", "xx", "accept-language", "de"))
	reply, err := New(Options{}).ApplyMove(ctx, &arbiterv1.ApplyMoveRequest{Move: "Ke2"})
	if got := reply.GetRejection().GetLocalizedMessage(); !strings.Contains(got, "Bauer") {
		t.Errorf("the refusal is %q, %v", got, err)
	}
}
