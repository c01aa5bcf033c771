package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func tooLarge(most int) error {
	return apierror.New(apierror.ResourceExhausted, apierror.ReasonLimitExceeded,
		"the request is larger than the limit of %d bytes (%v); CheckPgn takes a file of any size, in chunks", most, limit.RequestBytes)
}

func notUTF8(field string) error {
	return apierror.InvalidRequest("%s: not valid UTF-8", field)
}

func stalled(fault string, timeout time.Duration) error {
	return apierror.New(apierror.DeadlineExceeded, apierror.ReasonLimitExceeded, "the client %s for %v (--stall-timeout)", fault, timeout)
}

func readNothing(timeout time.Duration) error { return stalled("read nothing", timeout) }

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
	st := status.Convert(err)
	info := apierror.InfoOf(st)
	httpStatus := runtime.HTTPStatusFromCode(st.Code())
	switch st.Code() {
	case codes.Unimplemented:
		httpStatus = http.StatusMethodNotAllowed
	case codes.DeadlineExceeded:
		httpStatus = http.StatusRequestTimeout
	case codes.Unauthenticated:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case codes.ResourceExhausted:
		if seconds, ok := info.GetMetadata()[retryAfterKey]; ok {
			w.Header().Set("Retry-After", seconds)
		} else {
			httpStatus = http.StatusRequestEntityTooLarge
		}
	}
	body := append(statusJSON(st), '\n')
	setBodyHeaders(w, jsonContentType, len(body))
	w.WriteHeader(httpStatus)
	_, _ = w.Write(body) // There is nobody left to tell.
}

func statusJSON(st *status.Status) []byte {
	body, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(st.Proto())
	// protojson varies its spaces on purpose.
	var compact bytes.Buffer
	if err != nil || json.Compact(&compact, body) != nil {
		return []byte(`{"code":13,"message":"the error could not be written as JSON","details":[]}`)
	}
	return compact.Bytes()
}
