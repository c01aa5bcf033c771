package apiroute

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
)

// maxQueryParameters is as many as net/url will read.
const maxQueryParameters = 10_000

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
