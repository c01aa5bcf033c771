package admission

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/internal/judge"
)

// Method is one RPC on one transport.
type Method struct {
	gate            *Gate
	name, transport string
	metrics         methodMetrics
	path            string // as gRPC has it
	census          *census.Census
	uploads         bool // it takes a file of any length, as a stream
	mostBytes       int  // of a request
}

// Method returns the method of that name, which with the transport's labels its metrics and logs.
// One that the rules service lacks, such as gRPC's reflection, has no price: its requests can be
// read if they are small, and are not to be admitted.
func (g *Gate) Method(name, transport string) *Method {
	m := &Method{gate: g, name: name, transport: transport, metrics: g.metrics.forMethod(name, transport), mostBytes: SmallRequestBytes - 1}
	if rpc := arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods().ByName(protoreflect.Name(name)); rpc != nil {
		m.census = judge.NewCensus(rpc.Input(), g.options.Limits)
		m.path = "/" + string(rpc.Parent().FullName()) + "/" + name
		m.uploads, m.mostBytes = rpc.IsStreamingClient(), g.options.Limits.RequestBytes
	}
	return m
}

// Begin returns a call, which has yet to be run.
func (m *Method) Begin(from Caller) Call {
	return Call{gate: m.gate, method: m, caller: from, id: requestID(from)}
}
