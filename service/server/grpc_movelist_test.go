package server

import (
	"bytes"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service"
)

func TestMoveListsAreWrittenAsProtobufWritesThem(t *testing.T) {
	requests := []*arbiterv1.ListLegalMovesRequest{
		{Moves: strings.Fields("f3 e5 g4 Qh4")},
		{Position: "1r2k3/P7/8/3pP3/8/8/8/4K2R w K d6"},
		{Variant: "crazyhouse", Position: "2k5/8/8/8/8/8/8/4K3[QRBNP] w - -"},
		{Variant: "football", Position: "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] b defend e6 1-0"},
	}
	for _, variant := range rules.Variants() {
		requests = append(requests, &arbiterv1.ListLegalMovesRequest{Variant: variant.ID()})
	}
	handlers := service.New(service.Options{})
	for _, request := range requests {
		reply, err := handlers.ListLegalMoves(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		want, _ := proto.Marshal(reply)
		got, err := newRequestCodec(1).Marshal(reply)
		if err != nil || !bytes.Equal(got.Materialize(), want) {
			t.Errorf("%v: wrote %x, %v; want %x", request, got.Materialize(), err, want)
		}
		got.Free()
	}
}

func TestTheMoveListWriterKnowsEveryField(t *testing.T) {
	for message, known := range map[proto.Message]int{&arbiterv1.Move{}: 9, &arbiterv1.ListLegalMovesResponse{}: 2} {
		if desc := message.ProtoReflect().Descriptor(); desc.Fields().Len() != known {
			t.Errorf("%s has a field that grpc_movelist.go does not write", desc.Name())
		}
	}
}
