package apiroute

import (
	"net/http"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

func TestAReplyIsALineOfJSONThatOutlivesTheNext(t *testing.T) {
	header := http.Header{}
	first := EncodeReply(header, &arbiterv1.Change{Square: "e4", Piece: "P"})
	EncodeReply(http.Header{}, &arbiterv1.Change{Square: "a1"})
	if string(first) != `{"square":"e4","piece":"P"}`+"\n" || header.Get("Content-Type") != "application/json" || header.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("got %q, with %v", first, header)
	}
}

func TestADiagramIsAnImageThatRunsNothing(t *testing.T) {
	header := http.Header{}
	body := EncodeReply(header, &arbiterv1.RenderDiagramResponse{Svg: "<svg/>"})
	if string(body) != "<svg/>" || header.Get("Content-Type") != "image/svg+xml" || !strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("got %q, with %v", body, header)
	}
}

func TestAnErrorSetsTheHeaderThatHTTPHasForIt(t *testing.T) {
	for _, test := range []struct {
		failure       apierror.Error
		status        int
		header, value string
	}{
		{apierror.Error{Code: apierror.Unauthenticated, Message: "no key"}, 401, "WWW-Authenticate", "Bearer"},
		{apierror.Error{Code: apierror.ResourceExhausted, Message: "too soon", Metadata: map[string]string{apierror.RetryAfterKey: "3"}}, 429, "Retry-After", "3"},
		{apierror.Error{Code: apierror.ResourceExhausted, Message: "too large"}, 413, "Retry-After", ""},
	} {
		header := http.Header{}
		status, body := EncodeError(header, &test.failure)
		if status != test.status || header.Get(test.header) != test.value || !strings.Contains(string(body), test.failure.Message) {
			t.Errorf("%s: got %d %s, with %v", test.failure.Message, status, body, header)
		}
	}
}
