package judge

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func TestEveryListInARequestHasALimit(t *testing.T) {
	var visit func(request, message protoreflect.MessageDescriptor)
	visit = func(request, message protoreflect.MessageDescriptor) {
		for i := range message.Fields().Len() {
			field := message.Fields().Get(i)
			if field.Cardinality() == protoreflect.Repeated && countRule(limit.Values{}.WithDefaults(), request, field).Most == 0 {
				t.Errorf("%s has no limit in %s", field.FullName(), request.Name())
			}
			if field.Message() != nil && !field.IsMap() {
				visit(request, field.Message())
			}
		}
	}
	methods := arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods()
	for i := range methods.Len() {
		visit(methods.Get(i).Input(), methods.Get(i).Input())
	}
}

func TestALongHistorySpoilsOnlyItsOwnRequest(t *testing.T) {
	const long = `{"moves": [` + shuffle + `], "move": "e4"}`
	j := New(Options{Limits: limit.Values{Plies: 2}})
	_, err := NewCensus(new(arbiterv1.ApplyMoveRequest).ProtoReflect().Descriptor(), j.Limits()).JSON([]byte(long))
	if err == nil || !strings.HasPrefix(err.Error(), "moves: 4 moves, and the limit is 2") {
		t.Errorf("alone it gives %v", err)
	}

	batch, body := new(arbiterv1.ApplyMovesRequest), []byte(`{"requests": [`+long+`, {"move": "e4"}]}`)
	if _, err := NewCensus(batch.ProtoReflect().Descriptor(), j.Limits()).JSON(body); err != nil {
		t.Fatal(err)
	}
	if err := apijson.Decode(body, batch); err != nil || len(batch.GetRequests()[0].GetMoves()) != 3 {
		t.Fatalf("the batch was cut to %v, %v", batch, err)
	}
	reply, err := j.ApplyMoves(t.Context(), batch, nil)
	if err != nil || reply.Results[0].GetError().GetReason() != string(apierror.ReasonLimitExceeded) || !reply.Results[1].GetResponse().GetLegal() {
		t.Errorf("in a batch it gives %v, %v", reply, err)
	}
}
