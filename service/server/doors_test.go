package server

import (
	"errors"
	"io"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// releasedRoutes are a promise to clients. buf's check for breaking changes does not see them.
var releasedRoutes = map[string]string{
	"GET /v1/variants":           "ListVariants",
	"GET /v1/variants/{id}":      "GetVariant",
	"GET /v1/moves:list":         "ListLegalMoves",
	"POST /v1/moves:list":        "ListLegalMoves",
	"POST /v1/moves:apply":       "ApplyMove",
	"GET /v1/games:status":       "GetGameStatus",
	"POST /v1/games:status":      "GetGameStatus",
	"POST /v1/games:end":         "EndGame",
	"POST /v1/games:replay":      "ReplayGame",
	"POST /v1/games:check":       "CheckGames",
	"POST /v1/games:checkPgn":    "CheckPgn",
	"POST /v1/moves:applyBatch":  "ApplyMoves",
	"GET /v1/games:winnability":  "GetWinnability",
	"POST /v1/games:winnability": "GetWinnability",
	"POST /v1/variants:check":    "CheckDefinition",
	"POST /v1/games:import":      "ImportGame",
	"POST /v1/games:export":      "ExportGame",
	"GET /v1/diagram":            "RenderDiagram",
}

// door is one way into the service. Knocking sends an empty request with the given headers, and
// returns the request id and the error of the reply.
type door struct {
	name  string
	knock func(h *harness, headers ...string) (id string, err error)
}

// everyDoor lists every gRPC method that is guarded, and every HTTP route.
func everyDoor() []door {
	doors := []door{
		grpcDoor(arbiterv1.RulesService_CheckPgn_FullMethodName),
		grpcDoor("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo"),
	}
	for _, unary := range arbiterv1.RulesService_ServiceDesc.Methods {
		doors = append(doors, grpcDoor("/arbiter.v1.RulesService/"+unary.MethodName))
	}
	for route := range releasedRoutes {
		doors = append(doors, httpDoor(route))
	}
	return doors
}

var (
	statusDoors   = []door{grpcDoor(arbiterv1.RulesService_GetGameStatus_FullMethodName), httpDoor("GET /v1/games:status")}
	checkPgnDoors = []door{grpcDoor(arbiterv1.RulesService_CheckPgn_FullMethodName), httpDoor("POST /v1/games:checkPgn")}
)

func httpDoor(route string) door {
	return door{route, func(h *harness, headers ...string) (string, error) {
		reply := h.send(strings.Replace(route, "{id}", "standard", 1), "", headers...)
		return reply.header.Get(requestIDHeader), reply.err()
	}}
}

func grpcDoor(method string) door {
	return door{"gRPC " + method[strings.LastIndex(method, "/")+1:], func(h *harness, headers ...string) (string, error) {
		ctx := metadata.AppendToOutgoingContext(h.t.Context(), headers...)
		stream, err := h.conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, method)
		if err != nil {
			return "", err
		}
		// A failure of these two comes out of RecvMsg.
		if !strings.Contains(method, "Reflection") {
			_ = stream.SendMsg(new(emptypb.Empty))
		}
		_ = stream.CloseSend()
		for err == nil {
			err = stream.RecvMsg(new(emptypb.Empty))
		}
		if errors.Is(err, io.EOF) {
			err = nil
		}
		header, _ := stream.Header()
		return append(metadata.Join(header, stream.Trailer()).Get(requestIDKey), "")[0], err
	}}
}
