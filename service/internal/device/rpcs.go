package device

import (
	"context"
	"net/url"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/internal/judge"
)

// input is what a caller sends.
type input struct {
	body     []byte
	path     url.Values // the text fields that the address sets
	language string
}

// An rpc counts, decodes and answers one request.
type rpc func(input) (proto.Message, error)

// rpcsOf names each handler, since finding them by reflection would link every method of every type.
// A test fails for a unary RPC that is not here.
func rpcsOf(j *judge.Judge) map[string]rpc {
	return map[string]rpc{
		"ListVariants":    adapt(j, j.ListVariants),
		"GetVariant":      adapt(j, j.GetVariant),
		"CheckDefinition": adapt(j, j.CheckDefinition),
		"ListLegalMoves":  adapt(j, j.ListLegalMoves),
		"ApplyMove":       adapt(j, j.ApplyMove),
		"ApplyMoves":      adapt(j, j.ApplyMoves),
		"GetGameStatus":   adapt(j, j.GetGameStatus),
		"EndGame":         adapt(j, j.EndGame),
		"GetWinnability":  adapt(j, j.GetWinnability),
		"ReplayGame":      adapt(j, j.ReplayGame),
		"ImportGame":      adapt(j, j.ImportGame),
		"ExportGame":      adapt(j, j.ExportGame),
		"CheckGames":      adapt(j, j.CheckGames),
		"RenderDiagram":   adapt(j, j.RenderDiagram),
	}
}

func adapt[Request, Response proto.Message](j *judge.Judge, handle func(context.Context, Request, judge.Language) (Response, error)) rpc {
	var none Request
	kind := none.ProtoReflect().Type()
	counts := judge.NewCensus(kind.Descriptor(), j.Limits())
	return func(in input) (proto.Message, error) {
		body := apijson.Trim(in.body)
		if _, err := counts.JSON(body); err != nil {
			return nil, err
		}
		request := kind.New().Interface()
		if err := apijson.Decode(body, request); err != nil {
			return nil, err
		}
		for name := range in.path {
			field := kind.Descriptor().Fields().ByTextName(name)
			request.ProtoReflect().Set(field, protoreflect.ValueOfString(in.path.Get(name)))
		}
		return handle(context.Background(), request.(Request), func() string { return in.language })
	}
}
