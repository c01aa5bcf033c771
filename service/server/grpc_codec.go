package server

import (
	"unicode/utf8"

	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

// envelope carries a request into requestCodec, and what is wrong with it back out. If the codec
// returned that as an error, gRPC would at once tell the client INTERNAL.
type envelope struct {
	request any
	fault   error
}

// receiveRequest fills request by way of receive, refusing bad bytes in the API's own terms.
func receiveRequest(receive func(any) error, request any) error {
	e := envelope{request: request}
	if err := receive(&e); err != nil {
		return err
	}
	return e.fault
}

// requestCodec is the protobuf codec, taught about envelopes.
type requestCodec struct {
	encoding.CodecV2
	maxBytes int
}

func newRequestCodec(maxBytes int) requestCodec {
	return requestCodec{encoding.GetCodecV2(grpcproto.Name), maxBytes}
}

func (c requestCodec) Unmarshal(data mem.BufferSlice, into any) error {
	e, ok := into.(*envelope)
	switch {
	case !ok:
		return c.CodecV2.Unmarshal(data, into)
	case data.Len() > c.maxBytes:
		e.fault = tooLarge(c.maxBytes)
	case c.CodecV2.Unmarshal(data, e.request) != nil:
		desc := e.request.(proto.Message).ProtoReflect().Descriptor()
		if field := findBadText(desc, data.Materialize()); field != "" {
			e.fault = notUTF8(field)
		} else {
			e.fault = apierror.InvalidRequest("the request is not a protobuf %s", desc.FullName())
		}
	}
	return nil
}

// findBadText returns the path of the first string field that is not valid UTF-8, or "".
func findBadText(desc protoreflect.MessageDescriptor, wire []byte) string {
	for len(wire) > 0 {
		number, wireType, size := protowire.ConsumeField(wire)
		if size < 0 {
			break
		}
		if field := desc.Fields().ByNumber(number); field != nil && wireType == protowire.BytesType {
			_, _, tagSize := protowire.ConsumeTag(wire)
			value, _ := protowire.ConsumeBytes(wire[tagSize:])
			if field.Kind() == protoreflect.StringKind && !utf8.Valid(value) {
				return field.JSONName()
			}
			if field.Kind() == protoreflect.MessageKind {
				if inner := findBadText(field.Message(), value); inner != "" {
					return field.JSONName() + "." + inner
				}
			}
		}
		wire = wire[size:]
	}
	return ""
}
