package apijson

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/durationpb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

var reference = protojson.MarshalOptions{EmitDefaultValues: true}

func TestEveryReplyIsWrittenAsProtojsonWritesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rpcs := arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods()
	for i := range rpcs.Len() {
		replyType, err := protoregistry.GlobalTypes.FindMessageByName(rpcs.Get(i).Output().FullName())
		if err != nil {
			t.Fatal(err)
		}
		for range 200 {
			reply := replyType.New()
			fill(random, reply, 6)
			expectAsProtojson(t, reply.Interface())
		}
	}
}

func TestOtherKindsOfFieldAreWrittenAsProtojsonWritesThem(t *testing.T) {
	for name, message := range map[string]proto.Message{
		"a oneof":           &annotations.HttpRule{Pattern: &annotations.HttpRule_Get{Get: "/a"}, AdditionalBindings: []*annotations.HttpRule{{Body: "*"}}},
		"bytes":             &arbiterv1.CheckPgnRequest{Chunk: []byte{0, 0xff}},
		"a well-known type": &errdetails.RetryInfo{RetryDelay: durationpb.New(1500 * time.Millisecond)},
		"an optional value": &errdetails.QuotaFailure_Violation{FutureQuotaValue: new(int64(0))},
	} {
		t.Run(name, func(t *testing.T) { expectAsProtojson(t, message) })
	}
}

func expectAsProtojson(t *testing.T, message proto.Message) {
	t.Helper()
	spaced, err := reference.Marshal(message)
	var want bytes.Buffer
	if err != nil || json.Compact(&want, spaced) != nil {
		t.Fatal(err)
	}
	if got := Append(nil, message); !bytes.Equal(got, want.Bytes()) {
		t.Fatalf("got  %s\nwant %s", got, &want)
	}
}

func fill(random *rand.Rand, message protoreflect.Message, depth int) {
	if depth == 0 {
		return
	}
	fields := message.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		for range random.IntN(3) {
			switch {
			case field.IsMap():
				entries := message.Mutable(field).Map()
				entries.Set(randomValue(random, field.MapKey(), nil, depth).MapKey(), randomValue(random, field.MapValue(), entries.NewValue, depth))
			case field.IsList():
				list := message.Mutable(field).List()
				list.Append(randomValue(random, field, list.NewElement, depth))
			default:
				message.Set(field, randomValue(random, field, func() protoreflect.Value { return message.NewField(field) }, depth))
			}
		}
	}
}

func randomValue(random *rand.Rand, field protoreflect.FieldDescriptor, empty func() protoreflect.Value, depth int) protoreflect.Value {
	switch field.Kind() {
	case protoreflect.StringKind:
		alphabet := []rune("e4 ,]}\"\\/<&\x00\b\t\n\f\r\x1b\x7f½♘\u2028\uFFFD😀")
		text := make([]rune, random.IntN(5))
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		return protoreflect.ValueOfString(string(text))
	case protoreflect.BytesKind:
		return protoreflect.ValueOfBytes([]byte{byte(random.Uint32())})
	case protoreflect.Uint32Kind:
		return protoreflect.ValueOfUint32(random.Uint32())
	case protoreflect.DoubleKind:
		return protoreflect.ValueOfFloat64(random.Float64())
	case protoreflect.BoolKind:
		return protoreflect.ValueOfBool(true)
	case protoreflect.Int32Kind:
		return protoreflect.ValueOfInt32(int32(random.Uint32()))
	case protoreflect.Int64Kind:
		return protoreflect.ValueOfInt64(int64(random.Uint64()))
	case protoreflect.EnumKind:
		return protoreflect.ValueOfEnum(protoreflect.EnumNumber(random.IntN(field.Enum().Values().Len() + 1)))
	}
	value := empty()
	fill(random, value.Message(), depth-1)
	return value
}

func TestInvalidTextStillGivesValidJSON(t *testing.T) {
	if got := string(Append(nil, &arbiterv1.Change{Square: "a\xe9b"})); !strings.Contains(got, "\"a\uFFFDb\"") {
		t.Errorf("got %q", got)
	}
}

func BenchmarkMoveList(b *testing.B) {
	reply := new(arbiterv1.ListLegalMovesResponse)
	for range 35 {
		reply.LegalMoves = append(reply.LegalMoves, &arbiterv1.Move{
			Uci: "g1f3", San: "Nf3", Kind: arbiterv1.MoveKind_MOVE_KIND_NORMAL, Piece: "N", FromSquare: "g1", ToSquare: "f3", Squares: []string{"g1", "f3"},
		})
	}
	for name, write := range map[string]func([]byte, proto.Message) []byte{
		"Append": Append,
		"protojson": func(dst []byte, message proto.Message) []byte {
			dst, _ = reference.MarshalAppend(dst, message)
			return dst
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var buffer []byte
			for b.Loop() {
				buffer = write(buffer[:0], reply)
			}
		})
	}
}
