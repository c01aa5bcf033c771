package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/encoding/protojson"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

// The server and the generated gateway each make their routes from the contract.
func TestRoutesAnswerAsTheGeneratedGatewayDoes(t *testing.T) {
	requests := map[string]struct{ variable, query, body string }{
		"ListVariants":    {},
		"GetVariant":      {variable: "King%20of%20the%20Hill"},
		"ListLegalMoves":  {query: "moves=e4&moves=d5&fromSquare=e4", body: `{"moves":["e4","d5"],"fromSquare":"e4"}`},
		"ApplyMove":       {body: `{"variant":"atomic","moves":["e4","d5"],"move":"exd5"}`},
		"ApplyMoves":      {body: `{"requests":[{"move":"e4"},{"move":"e5"},{}]}`},
		"GetGameStatus":   {query: "variant=horde&include_board=true", body: `{"variant":"horde","include_board":true}`},
		"EndGame":         {body: `{"event":"EVENT_RESIGNATION","color":"COLOR_BLACK"}`},
		"GetWinnability":  {query: "color=COLOR_WHITE&maxPositions=10", body: `{"color":"COLOR_WHITE","maxPositions":10}`},
		"ReplayGame":      {body: `{"moves":["f3","e5","g4","Qh4"]}`},
		"ImportGame":      {body: `{"pgn":"1. e4 {best} (1. d4) *"}`},
		"ExportGame":      {body: `{"game":{}}`},
		"CheckDefinition": {body: `{"definition":"[mine:chess]"}`},
		"CheckGames":      {body: `{"pgn":"1. e4 e4 *"}`},
	}
	gateway := runtime.NewServeMux(runtime.WithMarshalerOption(runtime.MIMEWildcard,
		&runtime.JSONPb{MarshalOptions: protojson.MarshalOptions{EmitDefaultValues: true}}))
	if err := arbiterv1.RegisterRulesServiceHandlerServer(t.Context(), gateway, service.New(service.Options{})); err != nil {
		t.Fatal(err)
	}
	parsed := func(text string) (value any) {
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Errorf("%v in %s", err, text)
		}
		return value
	}
	h := startServer(t, nil)
	for route, rpc := range releasedRoutes {
		if rpc == "CheckPgn" || rpc == "RenderDiagram" {
			continue // They carry a file, not a message.
		}
		request := requests[rpc]
		verb, path, _ := strings.Cut(strings.Replace(route, "{id}", request.variable, 1), " ")
		if verb == http.MethodGet {
			path, request.body = path+"?"+request.query, ""
		}
		want := httptest.NewRecorder()
		gateway.ServeHTTP(want, httptest.NewRequest(verb, path, strings.NewReader(request.body)))
		if got := h.send(verb+" "+path, request.body); got.code != http.StatusOK || !reflect.DeepEqual(parsed(got.body), parsed(want.Body.String())) {
			t.Errorf("%s:\n server: %d %.300s\ngateway: %d %.300s", route, got.code, got.body, want.Code, want.Body)
		}
	}
}
