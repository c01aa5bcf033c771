// Package apijson is the API's JSON: strict for requests, and with every field for replies and errors.
package apijson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// Marshal returns a message with no spaces, which protojson varies on purpose.
func Marshal(message proto.Message) ([]byte, error) {
	spaced, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(message)
	var compact bytes.Buffer
	err = cmp.Or(err, json.Compact(&compact, spaced))
	return compact.Bytes(), err
}

// Trim returns a request's body without a byte order mark or surrounding space, ready to be counted and decoded.
func Trim(body []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF"))) }

// Decode refuses unknown fields and enum names. An empty body is an empty request.
func Decode(body []byte, request proto.Message) error {
	if len(body) == 0 {
		return nil
	}
	err := protojson.Unmarshal(body, request)
	if err == nil {
		return nil
	}
	cause := strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:"))
	fields := request.ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		if field := fields.Get(i); field.Enum() != nil && strings.Contains(cause, "enum field "+field.JSONName()+":") {
			cause += "; it takes " + EnumNames(field.Enum())
		}
	}
	return apierror.InvalidRequest("the body is not the JSON of this request: %s", cause)
}

// EnumNames lists the values that a client may choose from.
func EnumNames(enum protoreflect.EnumDescriptor) string {
	var names []string
	for i := 1; i < enum.Values().Len(); i++ {
		names = append(names, string(enum.Values().Get(i).Name()))
	}
	return strings.Join(names, ", ")
}
