package server

import (
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// rpc is what the contract says of one method of the rules service.
type rpc struct {
	name    string
	path    string // as gRPC has it
	request protoreflect.MessageDescriptor
	// uploads is set for a method that takes a file of any length, as a stream.
	uploads  bool
	bindings []*annotations.HttpRule
}

// rpcs is the one table of methods: routes, guards and metrics are all made from it.
var rpcs = func() (table []*rpc) {
	contract := arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0)
	for i := range contract.Methods().Len() {
		method := contract.Methods().Get(i)
		r := &rpc{
			name: string(method.Name()), path: "/" + string(contract.FullName()) + "/" + string(method.Name()),
			request: method.Input(), uploads: method.IsStreamingClient(),
		}
		if rule := proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule); rule != nil {
			r.bindings = append([]*annotations.HttpRule{rule}, rule.GetAdditionalBindings()...)
		}
		table = append(table, r)
	}
	return table
}()

// rpcAt returns the method that a gRPC path names, or nil for one of another service.
func rpcAt(path string) *rpc {
	for _, r := range rpcs {
		if r.path == path {
			return r
		}
	}
	return nil
}
