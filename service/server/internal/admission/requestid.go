package admission

import (
	"math/rand/v2"
	"regexp"
	"strconv"
)

// RequestIDHeader carries a call's id in both directions. As gRPC metadata it is in lower case.
const RequestIDHeader = "X-Request-Id"

// plainID matches an id that is safe to repeat in a log or a header.
var plainID = regexp.MustCompile(`^[\w.:/+=-]{1,128}$`)

// requestID returns the id that the caller or its proxy chose, or else a new one.
func requestID(from Caller) string {
	if given := from.Header(RequestIDHeader); len(given) > 0 && plainID.MatchString(given[0]) {
		return given[0]
	}
	return strconv.FormatUint(1<<63|rand.Uint64(), 16) // The top bit keeps it at 16 digits.
}
