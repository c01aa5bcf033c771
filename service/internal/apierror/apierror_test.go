package apierror

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func TestEachErrorHasItsCodeAndItsHTTPStatus(t *testing.T) {
	for _, test := range []struct {
		err  error
		code codes.Code
		http int
	}{
		{fmt.Errorf("wrapped: %w", InvalidRequest("a field")), codes.InvalidArgument, http.StatusBadRequest},
		{New(NotFound, ReasonUnknownVariant, "no game"), codes.NotFound, http.StatusNotFound},
		{New(Unimplemented, ReasonInvalidRequest, "a wrong verb"), codes.Unimplemented, http.StatusMethodNotAllowed},
		{New(Unauthenticated, ReasonUnauthenticated, "no key"), codes.Unauthenticated, http.StatusUnauthorized},
		{New(ResourceExhausted, ReasonLimitExceeded, "too large"), codes.ResourceExhausted, http.StatusRequestEntityTooLarge},
		{WithMetadata(ResourceExhausted, ReasonRateLimited, map[string]string{"retryAfter": "1"}, "too soon"), codes.ResourceExhausted, http.StatusTooManyRequests},
		{Interrupted(context.DeadlineExceeded), codes.DeadlineExceeded, http.StatusRequestTimeout},
		{Interrupted(context.Canceled), codes.Canceled, 499},
		{errors.New("unforeseen"), codes.Unknown, http.StatusInternalServerError},
	} {
		failure := Of(test.err)
		if code := status.Code(failure); code != test.code || failure.HTTPStatus() != test.http {
			t.Errorf("%v: got %v and %d", test.err, code, failure.HTTPStatus())
		}
	}
}

func TestAnErrorSurvivesGRPC(t *testing.T) {
	sent := WithMetadata(InvalidArgument, ReasonIllegalHistory, map[string]string{"move": "K\xff"}, "moves[0]: no")
	want := &Error{InvalidArgument, ReasonIllegalHistory, "moves[0]: no", map[string]string{"move": "K\uFFFD"}}
	if got := FromStatus(status.Convert(sent)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}
