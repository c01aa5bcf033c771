package httpserver

import (
	"google.golang.org/grpc"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apiroute"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

const transportName = "http" // in metrics and logs

// endpoint is what serves a route.
type endpoint struct {
	method *admission.Method
	unary  grpc.MethodHandler // nil for CheckPgn
}

// newEndpoints has one for each route, and one for the nil route of an unknown path.
func newEndpoints(routes apiroute.Table, gate *admission.Gate) map[*apiroute.Route]endpoint {
	unary := map[string]grpc.MethodHandler{}
	for _, method := range arbiterv1.RulesService_ServiceDesc.Methods {
		unary[method.MethodName] = method.Handler
	}
	endpoints := map[*apiroute.Route]endpoint{nil: {method: gate.Method("Unknown", transportName)}}
	for _, route := range routes {
		name := string(route.RPC.Name())
		endpoints[route] = endpoint{gate.Method(name, transportName), unary[name]}
	}
	return endpoints
}
