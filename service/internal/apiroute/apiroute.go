// Package apiroute is the API as HTTP sees it: which RPC an address names, and how its reply is written.
// It links no networking, so that the server and the npm package share it.
package apiroute

import (
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// The methods of HTTP that the routes take.
const (
	Get  = "GET"
	Post = "POST"
)

// checkPgnPath is not in the contract, for which grpc-gateway would generate a route of its own.
const checkPgnPath = "/v1/games:checkPgn"

// Route is one path under /v1/. It is strict: a client that sends a parameter we do not know must
// not be told about the start position.
type Route struct {
	RPC protoreflect.MethodDescriptor
	// parameters has an entry for each HTTP method of the route: the fields that its query may set.
	parameters map[string][]protoreflect.FieldDescriptor
	variable   string // the field that the end of the path sets, if any
}

// Table holds routes by their paths. One that ends in a variable is listed as ending in *.
type Table map[string]*Route

// NewTable returns the routes of the contract's google.api.http rules, and that of CheckPgn.
func NewTable() Table {
	rpcs, table := arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods(), Table{}
	for i := range rpcs.Len() {
		rpc := rpcs.Get(i)
		r := &Route{RPC: rpc, parameters: map[string][]protoreflect.FieldDescriptor{}}
		if rpc.Name() == "CheckPgn" {
			r.parameters[Post], table[checkPgnPath] = fieldsExcept(rpc.Input(), "chunk"), r
			continue
		}
		rule := proto.GetExtension(rpc.Options(), annotations.E_Http).(*annotations.HttpRule)
		for _, binding := range append([]*annotations.HttpRule{rule}, rule.GetAdditionalBindings()...) {
			if post := binding.GetPost(); post != "" {
				r.parameters[Post], table[post] = nil, r
				continue
			}
			get, variable, found := strings.Cut(strings.TrimSuffix(binding.GetGet(), "}"), "{")
			if found {
				get, r.variable = get+"*", variable
			}
			r.parameters[Get], table[get] = fieldsExcept(rpc.Input(), variable), r
		}
	}
	return table
}

func fieldsExcept(message protoreflect.MessageDescriptor, except string) []protoreflect.FieldDescriptor {
	var fields []protoreflect.FieldDescriptor
	for i := range message.Fields().Len() {
		if field := message.Fields().Get(i); string(field.Name()) != except {
			fields = append(fields, field)
		}
	}
	return fields
}

// Find returns the route of a path, or nil.
func (t Table) Find(urlPath string) *Route {
	if r, ok := t[urlPath]; ok {
		return r
	}
	if parent, last := path.Split(urlPath); last != "" {
		return t[parent+"*"]
	}
	return nil
}

// Check refuses a request that the route does not take, and returns the fields that its URL sets.
// The nil Route takes none.
func (r *Route) Check(reply Header, verb string, address *url.URL) (query url.Values, err error) {
	if r == nil {
		return nil, NoRoute(address)
	}
	parameters, ok := r.parameters[verb]
	if !ok {
		return nil, WrongVerb(reply, verb, address, slices.Sorted(maps.Keys(r.parameters))...)
	}
	if address.RawQuery == "" && r.variable == "" {
		return nil, nil
	}
	if query, err = parseQuery(address.RawQuery, parameters); err == nil && r.variable != "" {
		query.Set(r.variable, path.Base(address.Path))
	}
	return query, err
}

// DescribesGames reports whether the replies at an address change only with the server's games.
func DescribesGames(address *url.URL) bool {
	return address.Path == "/v1/variants" || strings.HasPrefix(address.Path, "/v1/variants/")
}

// NoRoute refuses an address that the API does not have.
func NoRoute(address *url.URL) error {
	return apierror.New(apierror.NotFound, apierror.ReasonInvalidRequest, "there is no route %s; /openapi.json lists them", apierror.Quote(address.Path))
}

// WrongVerb refuses a method that an address does not take, and lists in Allow those that it does.
func WrongVerb(reply Header, verb string, address *url.URL, allowed ...string) error {
	reply.Set("Allow", strings.Replace(strings.Join(allowed, ", "), "GET", "GET, HEAD", 1))
	return apierror.New(apierror.Unimplemented, apierror.ReasonInvalidRequest, "%s takes %s, not %s",
		apierror.Quote(address.Path), strings.Join(allowed, " or "), apierror.Quote(verb))
}
