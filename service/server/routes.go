package server

import (
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

const (
	// checkPgnPath is not in the contract, for which the gateway would generate a route of its own.
	checkPgnPath = "/v1/games:checkPgn"

	// maxQueryParameters is as many as net/url will read.
	maxQueryParameters = 10_000
)

// route is one path under /v1/. It is strict where the gateway would guess: a client that sends a
// parameter we do not know must not be told about the start position.
type route struct {
	method *method
	// parameters has an entry for each HTTP method of the route: the fields that its query may set.
	parameters map[string][]protoreflect.FieldDescriptor
	handle     func(*exchange) error
}

// routeTable holds the routes of the contract's google.api.http rules, and that of CheckPgn.
type routeTable struct {
	byPath  map[string]*route // a path that ends in a variable is listed as ending in *
	unknown *route
}

func newRouteTable(in *interceptor, gateway, checkPgn func(*exchange) error) *routeTable {
	table := &routeTable{byPath: map[string]*route{}, unknown: &route{method: in.newMethod("Unknown", nil, transportHTTP)}}
	for _, rpc := range rpcs {
		r := &route{method: in.newMethod(rpc.name, rpc, transportHTTP), parameters: map[string][]protoreflect.FieldDescriptor{}, handle: gateway}
		if rpc.uploads {
			r.handle, r.parameters[http.MethodPost] = checkPgn, fieldsExcept(rpc.request, "chunk")
			table.byPath[checkPgnPath] = r
		}
		for _, binding := range rpc.bindings {
			if post := binding.GetPost(); post != "" {
				r.parameters[http.MethodPost], table.byPath[post] = nil, r
				continue
			}
			get, variable, found := strings.Cut(strings.TrimSuffix(binding.GetGet(), "}"), "{")
			if found {
				get += "*"
			}
			r.parameters[http.MethodGet], table.byPath[get] = fieldsExcept(rpc.request, variable), r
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

func (r *route) serve(x *exchange) error {
	if r.handle == nil {
		return noRoute(x.request)
	}
	parameters, ok := r.parameters[x.request.Method]
	if !ok {
		return wrongVerb(x, x.request, slices.Sorted(maps.Keys(r.parameters))...)
	}
	if raw := x.request.URL.RawQuery; raw != "" {
		var err error
		if x.query, err = parseQuery(raw, parameters); err != nil {
			return err
		}
	}
	return r.handle(x)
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
		return notUTF8(field.JSONName())
	}
	if enum := field.Enum(); enum != nil && enum.Values().ByName(protoreflect.Name(value)) == nil {
		if _, err := strconv.ParseInt(value, 10, 32); err != nil {
			return apierror.InvalidRequest("%s: unknown value %s; it takes %s", field.JSONName(), apierror.Quote(value), enumNames(enum))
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
