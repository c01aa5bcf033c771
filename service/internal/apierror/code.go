package apierror

import "cmp"

// Code is a gRPC status code. gRPC's own package of them would link its networking.
type Code uint32

// The codes that the API gives.
const (
	Canceled          Code = 1
	Unknown           Code = 2
	InvalidArgument   Code = 3
	DeadlineExceeded  Code = 4
	NotFound          Code = 5
	ResourceExhausted Code = 8
	Unimplemented     Code = 12
	Internal          Code = 13
	Unauthenticated   Code = 16
)

// RetryAfterKey is where the metadata of a refusal that will pass says in how many seconds.
const RetryAfterKey = "retryAfter"

var httpStatuses = map[Code]int{
	Canceled: 499, InvalidArgument: 400, DeadlineExceeded: 408, NotFound: 404,
	ResourceExhausted: 413, Unimplemented: 405, Unauthenticated: 401,
}

// HTTPStatus returns the status that HTTP has for the error.
func (e *Error) HTTPStatus() int {
	if _, passes := e.Metadata[RetryAfterKey]; passes {
		return 429
	}
	return cmp.Or(httpStatuses[e.Code], 500)
}
