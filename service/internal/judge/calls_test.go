package judge

import (
	"reflect"
	"strings"
	"testing"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
)

const (
	foolsMate = `"f3", "e5", "g4", "Qh4"`
	shuffle   = `"Nf3", "Nf6", "Ng1", "Ng8"`
	fivefold  = shuffle + "," + shuffle + "," + shuffle + "," + shuffle
)

// invoke calls an RPC by name with a request written as JSON.
func invoke(t *testing.T, j *Judge, rpc, request string) (proto.Message, error) {
	t.Helper()
	handler := reflect.ValueOf(j).MethodByName(rpc)
	message := reflect.New(handler.Type().In(1).Elem())
	if err := apijson.Decode([]byte(request), message.Interface().(proto.Message)); err != nil {
		t.Fatal(err)
	}
	results := handler.Call([]reflect.Value{reflect.ValueOf(t.Context()), message, reflect.ValueOf(Language(nil))})
	err, _ := results[1].Interface().(error)
	return results[0].Interface().(proto.Message), err
}

// holdsFields reports whether got has every field that want sets. A list must match whole, but
// each message in it need only hold the fields of its counterpart.
func holdsFields(got, want protoreflect.Message) bool {
	holds := true
	want.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.Message() == nil || field.IsMap():
			holds = got.Get(field).Equal(value)
		case field.IsList():
			list := got.Get(field).List()
			holds = list.Len() == value.List().Len()
			for i := 0; holds && i < list.Len(); i++ {
				holds = holdsFields(list.Get(i).Message(), value.List().Get(i).Message())
			}
		default:
			holds = got.Has(field) && holdsFields(got.Get(field).Message(), value.Message())
		}
		return holds
	})
	return holds
}

// hasField reports whether the field at a path such as "state.resume" is set.
func hasField(message protoreflect.Message, path string) bool {
	name, rest, nested := strings.Cut(path, ".")
	field := message.Descriptor().Fields().ByJSONName(name)
	return message.Has(field) && (!nested || hasField(message.Get(field).Message(), rest))
}

// An rpcCall is a request with its reply, or with the reason and some words of its error.
type rpcCall struct {
	name, request, reply string
	reason               apierror.Reason
	says                 string
}

func testCalls(t *testing.T, j *Judge, rpc string, calls []rpcCall) {
	for _, call := range calls {
		t.Run(call.name, func(t *testing.T) {
			got, err := invoke(t, j, rpc, call.request)
			if st := status.Convert(err); apierror.InfoOf(st).GetReason() != string(call.reason) || !strings.Contains(st.Message(), call.says) {
				t.Fatalf("got the error %v, want %s with %q", err, call.reason, call.says)
			}
			if call.reason != "" {
				return
			}
			want := got.ProtoReflect().New()
			if err := protojson.Unmarshal([]byte(call.reply), want.Interface()); err != nil {
				t.Fatal(err)
			}
			if !holdsFields(got.ProtoReflect(), want) {
				t.Errorf("got %v\nwant %s", got, call.reply)
			}
		})
	}
}
