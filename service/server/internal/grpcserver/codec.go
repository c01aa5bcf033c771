package grpcserver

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

var protobufCodec = encoding.GetCodecV2(grpcproto.Name)

// wireCodec is the protobuf codec, but passes on a reply that is encoded already, and a request that is
// not to be decoded yet.
type wireCodec struct{ encoding.CodecV2 }

func (c wireCodec) Marshal(reply any) (mem.BufferSlice, error) {
	if wire, ok := reply.(mem.BufferSlice); ok {
		return wire, nil
	}
	return c.CodecV2.Marshal(reply)
}

func (c wireCodec) Unmarshal(wire mem.BufferSlice, request any) error {
	if reader, ok := request.(*mem.Reader); ok {
		reader.Reset(wire)
		return nil
	}
	return c.CodecV2.Unmarshal(wire, request)
}

// decodeProtobuf fills request, refusing bad bytes in the API's own terms.
func decodeProtobuf(wire []byte, request proto.Message) error {
	if (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(wire, request) == nil {
		return nil
	}
	desc := request.ProtoReflect().Descriptor()
	if field := findBadText(desc, wire); field != "" {
		return apierror.InvalidRequest("%s: not valid UTF-8", field)
	}
	return apierror.InvalidRequest("the request is not a protobuf %s", desc.FullName())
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
