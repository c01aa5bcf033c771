package server

import (
	"context"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/metadata"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func TestAcceptLanguageReachesTheHandlers(t *testing.T) {
	heard := make(chan []string, 1)
	listen := func(ctx context.Context) error {
		heard <- metadata.ValueFromIncomingContext(ctx, "accept-language")
		return nil
	}
	h := startStandIn(t, standIn{status: listen, checkPgn: func(s arbiterv1.RulesService_CheckPgnServer) error { return listen(s.Context()) }}, nil)
	for _, door := range append(statusDoors, checkPgnDoors...) {
		_, err := door.knock(h, languageHeader, "de-CH, fr;q=0.5", languageHeader, "ru")
		if got := <-heard; err != nil || !slices.Equal(got, []string{"de-CH, fr;q=0.5", "ru"}) {
			t.Errorf("%s: got %q, %v", door.name, got, err)
		}
	}
}

func TestRepliesVaryByLanguageExceptTheVariants(t *testing.T) {
	h := startServer(t, nil)
	for route := range releasedRoutes {
		vary := h.send(strings.Replace(route, "{id}", "standard", 1), "").header["Vary"]
		if slices.Contains(vary, languageHeader) == strings.HasPrefix(route, "GET /v1/variants") {
			t.Errorf("%s: Vary is %q", route, vary)
		}
	}
}
