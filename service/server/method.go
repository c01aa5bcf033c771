package server

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/census"
)

// method is one RPC on one transport.
type method struct {
	in              *interceptor
	name, transport string
	rpc             *rpc           // nil for gRPC's reflection, and for an unknown route
	census          *census.Census // nil likewise
	metrics         methodMetrics
}

func (in *interceptor) newMethod(name string, r *rpc, transport string) *method {
	m := &method{in: in, name: name, transport: transport, rpc: r, metrics: in.metrics.forMethod(name, transport)}
	if r != nil {
		m.census = census.New(r.request, func(field protoreflect.FieldDescriptor) census.Rule { return countRule(in.limits, r.request, field) })
	}
	return m
}

func (m *method) uploads() bool { return m.rpc != nil && m.rpc.uploads }

// mostRequestBytes is small for reflection, whose requests are names and are not charged for.
func (m *method) mostRequestBytes() int {
	if m.rpc == nil {
		return smallRequestBytes - 1
	}
	return m.in.limits.RequestBytes
}
