package httpserver

import (
	"net/http"
	"strings"

	"google.golang.org/grpc/status"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
)

func noRoute(r *http.Request) error {
	return apierror.New(apierror.NotFound, apierror.ReasonInvalidRequest, "there is no route %s; /openapi.json lists them", apierror.Quote(r.URL.Path))
}

// wrongVerb refuses a method that an address does not take, and lists in Allow those that it does.
func wrongVerb(w http.ResponseWriter, r *http.Request, verbs ...string) error {
	w.Header().Set("Allow", strings.Replace(strings.Join(verbs, ", "), "GET", "GET, HEAD", 1))
	return apierror.New(apierror.Unimplemented, apierror.ReasonInvalidRequest, "%s takes %s, not %s",
		apierror.Quote(r.URL.Path), strings.Join(verbs, " or "), apierror.Quote(r.Method))
}

// writeError sends err as the reply, with the status and headers that HTTP has for it.
func writeError(w http.ResponseWriter, err error) {
	failure := apierror.FromStatus(status.Convert(err))
	if failure.Code == apierror.Unauthenticated {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if seconds, ok := failure.Metadata[apierror.RetryAfterKey]; ok {
		w.Header().Set("Retry-After", seconds)
	}
	setContentType(w, jsonContentType)
	writeWhole(w, failure.HTTPStatus(), append(apijson.Append(nil, failure.Proto()), '\n'))
}
