package httpserver

import (
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

const (
	transportName = "http" // in metrics and logs

	// checkPgnPath is not in the contract, for which grpc-gateway would generate a route of its own.
	checkPgnPath = "/v1/games:checkPgn"

	// maxQueryParameters is as many as net/url will read.
	maxQueryParameters = 10_000
)

// route is one path under /v1/. It is strict: a client that sends a parameter we do not know must
// not be told about the start position.
type route struct {
	method *admission.Method
	unary  grpc.MethodHandler // nil for CheckPgn
	// parameters has an entry for each HTTP method of the route: the fields that its query may set.
	parameters map[string][]protoreflect.FieldDescriptor
	variable   string // the field that the end of the path sets, if any
}

// routeTable holds the routes of the contract's google.api.http rules, and that of CheckPgn.
type routeTable struct {
	byPath  map[string]*route // a path that ends in a variable is listed as ending in *
	unknown *route
}

func newRouteTable(gate *admission.Gate) *routeTable {
	rpcs := arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods()
	table := &routeTable{unknown: &route{method: gate.Method("Unknown", transportName)}}
	table.byPath = map[string]*route{checkPgnPath: {
		method:     gate.Method("CheckPgn", transportName),
		parameters: map[string][]protoreflect.FieldDescriptor{http.MethodPost: fieldsExcept(rpcs.ByName("CheckPgn").Input(), "chunk")},
	}}
	for _, unary := range arbiterv1.RulesService_ServiceDesc.Methods {
		rpc := rpcs.ByName(protoreflect.Name(unary.MethodName))
		r := &route{method: gate.Method(unary.MethodName, transportName), unary: unary.Handler, parameters: map[string][]protoreflect.FieldDescriptor{}}
		rule := proto.GetExtension(rpc.Options(), annotations.E_Http).(*annotations.HttpRule)
		for _, binding := range append([]*annotations.HttpRule{rule}, rule.GetAdditionalBindings()...) {
			if post := binding.GetPost(); post != "" {
				r.parameters[http.MethodPost], table.byPath[post] = nil, r
				continue
			}
			get, variable, found := strings.Cut(strings.TrimSuffix(binding.GetGet(), "}"), "{")
			if found {
				get, r.variable = get+"*", variable
			}
			r.parameters[http.MethodGet], table.byPath[get] = fieldsExcept(rpc.Input(), variable), r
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

func (t *routeTable) find(urlPath string) *route {
	if r, ok := t.byPath[urlPath]; ok {
		return r
	}
	if parent, last := path.Split(urlPath); last != "" && t.byPath[parent+"*"] != nil {
		return t.byPath[parent+"*"]
	}
	return t.unknown
}

// check refuses a request that the route does not take, and returns the fields that its URL sets.
func (r *route) check(w http.ResponseWriter, request *http.Request) (query url.Values, err error) {
	if r.parameters == nil {
		return nil, noRoute(request)
	}
	parameters, ok := r.parameters[request.Method]
	if !ok {
		return nil, wrongVerb(w, request, slices.Sorted(maps.Keys(r.parameters))...)
	}
	if request.URL.RawQuery == "" && r.variable == "" {
		return nil, nil
	}
	if query, err = parseQuery(request.URL.RawQuery, parameters); err == nil && r.variable != "" {
		query.Set(r.variable, path.Base(request.URL.Path))
	}
	return query, err
}

func parseQuery(raw string, parameters []protoreflect.FieldDescriptor) (url.Values, error) {
	if strings.Count(raw, "&") >= maxQueryParameters {
		return nil, apierror.LimitExceeded("the query has more than %d parameters; send a long game by POST", maxQueryParameters)
	}
	query, err := url.ParseQuery(raw)
	if err != nil {
		return nil, apierror.InvalidRequest("the query cannot be read: %v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		i := slices.IndexFunc(parameters, func(field protoreflect.FieldDescriptor) bool {
			return name == field.JSONName() || name == string(field.Name())
		})
		if i < 0 {
			return nil, unknownParameter(name, parameters)
		}
		for _, value := range query[name] {
			if err := checkParameter(parameters[i], value); err != nil {
				return nil, err
			}
		}
	}
	return query, nil
}

func checkParameter(field protoreflect.FieldDescriptor, value string) error {
	if !utf8.ValidString(value) {
		return apierror.InvalidRequest("%s: not valid UTF-8", field.JSONName())
	}
	if enum := field.Enum(); enum != nil && enum.Values().ByName(protoreflect.Name(value)) == nil {
		if _, err := strconv.ParseInt(value, 10, 32); err != nil {
			return apierror.InvalidRequest("%s: unknown value %s; it takes %s", field.JSONName(), apierror.Quote(value), apijson.EnumNames(enum))
		}
	}
	return nil
}

func unknownParameter(name string, parameters []protoreflect.FieldDescriptor) error {
	if len(parameters) == 0 {
		return apierror.InvalidRequest("unknown query parameter %s: this route takes none, and a POST has its fields in the JSON body", apierror.Quote(name))
	}
	var names []string
	for _, field := range parameters {
		names = append(names, field.JSONName())
	}
	return apierror.InvalidRequest("unknown query parameter %s: this route takes %s", apierror.Quote(name), strings.Join(names, ", "))
}
