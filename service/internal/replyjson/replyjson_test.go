package replyjson

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

var reference = protojson.MarshalOptions{EmitDefaultValues: true}

// Every reply in the contract is tried, so a new kind of field fails here first.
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
			fill(random, reply)
			spaced, err := reference.Marshal(reply.Interface())
			var want bytes.Buffer
			if err != nil || json.Compact(&want, spaced) != nil {
				t.Fatal(err)
			}
			if got := Append(nil, reply.Interface()); !bytes.Equal(got, want.Bytes()) {
				t.Fatalf("got  %s\nwant %s", got, &want)
			}
		}
	}
}

func fill(random *rand.Rand, message protoreflect.Message) {
	fields := message.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		for range random.IntN(3) {
			switch {
			case field.IsMap():
				entries := message.Mutable(field).Map()
				entries.Set(randomValue(random, field.MapKey(), nil).MapKey(), randomValue(random, field.MapValue(), entries.NewValue))
			case field.IsList():
				list := message.Mutable(field).List()
				list.Append(randomValue(random, field, list.NewElement))
			default:
				message.Set(field, randomValue(random, field, func() protoreflect.Value { return message.NewField(field) }))
			}
		}
	}
}

func randomValue(random *rand.Rand, field protoreflect.FieldDescriptor, empty func() protoreflect.Value) protoreflect.Value {
	switch field.Kind() {
	case protoreflect.StringKind:
		alphabet := []rune("e4 ,]}\"\\/<&\x00\b\t\n\f\r\x1b\x7f½♘\u2028\uFFFD😀")
		text := make([]rune, random.IntN(5))
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		return protoreflect.ValueOfString(string(text))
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
	fill(random, value.Message())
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
		"replyjson": Append,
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
