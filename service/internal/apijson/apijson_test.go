package apijson

import (
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

func TestDecodingIsStrict(t *testing.T) {
	for _, test := range []struct{ name, body, move, refusal string }{
		{"no body is an empty request", " \n", "", ""},
		{"a byte order mark is passed over", "\uFEFF {\"move\": \"e4\"}\n", "e4", ""},
		{"a field must be known", `{"mvoe": "e4"}`, "", `unknown field "mvoe"`},
		{"an unknown value lists the known", `{"color": "white"}`, "", "it takes COLOR_WHITE, COLOR_BLACK"},
		{"nothing may follow", `{} {}`, "", "the body is not the JSON of this request"},
	} {
		request := new(arbiterv1.ApplyMoveRequest)
		err := Decode(Trim([]byte(test.body)), request)
		if (err != nil) != (test.refusal != "") || request.GetMove() != test.move {
			t.Errorf("%s: got %v, %v", test.name, request, err)
		} else if err != nil && (apierror.Of(err).Reason != apierror.ReasonInvalidRequest || !strings.Contains(err.Error(), test.refusal)) {
			t.Errorf("%s: got %#v", test.name, err)
		}
	}
}

func TestAnErrorIsWrittenAsAStatus(t *testing.T) {
	const want = `{"code":3,"message":"move: required","details":[{"@type":"type.googleapis.com/google.rpc.ErrorInfo",` +
		`"reason":"INVALID_REQUEST","domain":"arbiter","metadata":{}}]}`
	if got, err := Marshal(apierror.Of(apierror.InvalidRequest("move: required")).Proto()); string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
