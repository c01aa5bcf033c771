package service_test

import (
	"context"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

// replica is a service that learns of a call only what a network would carry.
type replica struct {
	arbiterv1.RulesServiceClient
	service *service.Service
}

func (r replica) CheckGames(ctx context.Context, req *arbiterv1.CheckGamesRequest, _ ...grpc.CallOption) (*arbiterv1.CheckGamesResponse, error) {
	sent, _ := metadata.FromOutgoingContext(ctx)
	return r.service.CheckGames(metadata.NewIncomingContext(ctx, sent), req)
}

func TestAReplicasRefusalKeepsTheGamesTermsInTheCallersLanguage(t *testing.T) {
	ctx := metadata.NewIncomingContext(t.Context(), metadata.Pairs("accept-language", "zh-CN"))
	asked := service.CheckOptions{Variant: "xiangqi", Replicas: replica{service: service.New(service.Options{})}}
	var got string
	err := service.New(service.Options{}).CheckFile(ctx, strings.NewReader("1. b1d2 *"), asked, func(reply *arbiterv1.CheckPgnResponse) error {
		for _, report := range reply.GetReports() {
			got = report.GetProblem().GetRejection().GetLocalizedMessage()
		}
		return nil
	})
	if want := "c1的相蹩住了马腿。"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
