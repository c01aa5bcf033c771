package server

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apijson"
)

const jsonContentType = "application/json"

// scratch holds buffers in which a reply can grow, so that only its final size is allocated.
var scratch = sync.Pool{New: func() any { return new([]byte) }}

// marshaler is how the gateway reads requests and writes replies: strict JSON in, and JSON out,
// except that a diagram is the image itself.
type marshaler struct{ runtime.JSONPb }

func (*marshaler) ContentType(reply any) string {
	if _, ok := reply.(*arbiterv1.RenderDiagramResponse); ok {
		return "image/svg+xml"
	}
	return jsonContentType
}

func (*marshaler) Marshal(reply any) ([]byte, error) {
	if diagram, ok := reply.(*arbiterv1.RenderDiagramResponse); ok {
		return []byte(diagram.GetSvg()), nil
	}
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = append(apijson.Append((*buffer)[:0], reply.(proto.Message)), '\n')
	return bytes.Clone(*buffer), nil
}

func (*marshaler) NewDecoder(body io.Reader) runtime.Decoder { return body.(*jsonBody) }

// jsonBody is a request's body that has been read already, and so only needs decoding.
type jsonBody struct{ text []byte }

func (*jsonBody) Read([]byte) (int, error) { return 0, io.EOF }
func (*jsonBody) Close() error             { return nil }

// Decode refuses unknown fields and enum names. An empty body is an empty request.
func (b *jsonBody) Decode(request any) error {
	if len(b.text) == 0 {
		return nil
	}
	message := request.(proto.Message)
	err := protojson.Unmarshal(b.text, message)
	if err == nil {
		return nil
	}
	cause := strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:"))
	for _, field := range fieldsExcept(message.ProtoReflect().Descriptor(), "") {
		if field.Enum() != nil && strings.Contains(cause, "enum field "+field.JSONName()+":") {
			cause += "; it takes " + enumNames(field.Enum())
		}
	}
	return fmt.Errorf("the body is not the JSON of this request: %s", cause)
}

// enumNames lists the values that a client may choose from.
func enumNames(enum protoreflect.EnumDescriptor) string {
	var names []string
	for i := 1; i < enum.Values().Len(); i++ {
		names = append(names, string(enum.Values().Get(i).Name()))
	}
	return strings.Join(names, ", ")
}
