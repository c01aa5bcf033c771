package server

import (
	"runtime"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/emptypb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

func requestOf(rpc string) protoreflect.MessageDescriptor {
	return arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods().ByName(protoreflect.Name(rpc)).Input()
}

// listsIn returns the path to each list and map in a message.
func listsIn(message protoreflect.MessageDescriptor) (paths [][]protoreflect.FieldDescriptor) {
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		if field.Cardinality() == protoreflect.Repeated {
			paths = append(paths, []protoreflect.FieldDescriptor{field})
		}
		if field.Message() != nil && !field.IsMap() {
			for _, rest := range listsIn(field.Message()) {
				paths = append(paths, append([]protoreflect.FieldDescriptor{field}, rest...))
			}
		}
	}
	return paths
}

// crowded returns a request whose list at path has that many empty elements, in both formats.
func crowded(path []protoreflect.FieldDescriptor, count int) (wire, text string) {
	field := path[0]
	enclose := func(content string) string {
		return string(protowire.AppendString(protowire.AppendTag(nil, field.Number(), protowire.BytesType), content))
	}
	many := func(element string) string { return strings.Repeat(element+",", count-1) + element }
	switch {
	case len(path) > 1:
		wire, text = crowded(path[1:], count)
		wire = enclose(wire)
	case field.IsMap():
		wire, text = strings.Repeat(enclose(""), count), "{"+many(`"":""`)+"}"
	case field.IsPacked():
		wire, text = enclose(strings.Repeat("\x00", count)), many("0")
	case field.Message() != nil:
		wire, text = strings.Repeat(enclose(""), count), many("{}")
	default:
		wire, text = strings.Repeat(enclose(""), count), many(`""`)
	}
	if field.IsList() {
		text = "[" + text + "]"
	}
	return wire, `{"` + field.JSONName() + `":` + text + "}"
}

func rawMessage(wire string) *emptypb.Empty {
	raw := new(emptypb.Empty)
	raw.ProtoReflect().SetUnknown([]byte(wire))
	return raw
}

// allocatedBy counts the whole process, so its test must not run beside others.
func allocatedBy(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestNoListIsDecodedPastItsLimit(t *testing.T) {
	const count = 200_000
	h := startServer(t, func(c *Config) { c.Limits.GameBytes, c.Limits.Plies = count/2, 100 })
	for route, name := range releasedRoutes {
		for _, path := range listsIn(requestOf(name)) {
			list := path[len(path)-1]
			if !strings.HasPrefix(route, "POST") {
				continue
			}
			t.Run(name+"/"+string(list.Name()), func(t *testing.T) {
				wire, text := crowded(path, count)
				request, answer := rawMessage(wire), new(emptypb.Empty)
				for transport, send := range map[string]func() (string, error){
					"JSON": func() (string, error) { reply := h.send(route, text); return reply.body, reply.err() },
					"gRPC": func() (string, error) {
						err := h.conn.Invoke(t.Context(), "/arbiter.v1.RulesService/"+name, request, answer)
						return string(answer.ProtoReflect().GetUnknown()), err
					},
				} {
					var reply string
					var err error
					// Decoding would take at least 80 bytes for each string or message.
					if bytes := allocatedBy(func() { reply, err = send() }); bytes > 40*count {
						t.Errorf("%s: %d bytes were allocated", transport, bytes)
					}
					if ofOneGame := len(path) > 1 && list.Name() == "moves"; !ofOneGame {
						expectError(t, err, codes.InvalidArgument, apierror.ReasonLimitExceeded, string(list.Name())+": ")
					} else if err != nil || reply == "" {
						t.Errorf("%s: one game spoilt its batch: %v", transport, err)
					}
				}
			})
		}
	}
}

// BenchmarkRefusingAMillionGames counts the client's time and memory too.
func BenchmarkRefusingAMillionGames(b *testing.B) {
	h := startServer(b, nil)
	wire, text := crowded(listsIn(requestOf("CheckGames"))[0], 1_300_000)
	request := rawMessage(wire)
	for name, send := range map[string]func() error{
		"JSON": func() error { return h.send("POST /v1/games:check", text).err() },
		"gzipped gRPC": func() error {
			return h.conn.Invoke(b.Context(), arbiterv1.RulesService_CheckGames_FullMethodName, request, new(emptypb.Empty), grpc.UseCompressor(gzip.Name))
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				expectError(b, send(), codes.InvalidArgument, apierror.ReasonLimitExceeded, "--max-batch-games")
			}
		})
	}
}
