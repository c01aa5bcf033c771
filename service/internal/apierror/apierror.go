// Package apierror is the API's errors, on any transport: a code, a reason and a sentence.
package apierror

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/types/known/anypb"
)

// Error is a call's failure, as its client sees it.
type Error struct {
	Code     Code
	Reason   Reason // empty if the request is not at fault
	Message  string
	Metadata map[string]string
}

func (e *Error) Error() string { return e.Message }

// Proto returns the error as it is sent: a status, with an ErrorInfo that names the reason.
func (e *Error) Proto() *status.Status {
	message := &status.Status{Code: int32(e.Code), Message: e.Message}
	if e.Reason != "" {
		if info, err := anypb.New(&errdetails.ErrorInfo{Domain: domain, Reason: string(e.Reason), Metadata: e.Metadata}); err == nil {
			message.Details = []*anypb.Any{info}
		}
	}
	return message
}

// Reason is the cause of an error, for a program.
type Reason string

// The reasons of docs/api.md.
const (
	ReasonUnknownVariant    Reason = "UNKNOWN_VARIANT"
	ReasonInvalidPosition   Reason = "INVALID_POSITION"
	ReasonInvalidDefinition Reason = "INVALID_DEFINITION"
	ReasonIllegalHistory    Reason = "ILLEGAL_HISTORY"
	ReasonInvalidRequest    Reason = "INVALID_REQUEST"
	ReasonLimitExceeded     Reason = "LIMIT_EXCEEDED"
	ReasonUnauthenticated   Reason = "UNAUTHENTICATED"
	ReasonRateLimited       Reason = "RATE_LIMITED"
)

const (
	domain = "arbiter"

	// gRPC carries a status in its trailers, of which some clients accept only 8 KiB.
	maxMessageBytes = 1024
	maxQuotedBytes  = 64
)

// New returns an error with the given code and reason.
func New(code Code, reason Reason, format string, args ...any) error {
	return WithMetadata(code, reason, nil, fmt.Sprintf(format, args...))
}

// WithMetadata is New for an error that also carries facts for a program.
func WithMetadata(code Code, reason Reason, metadata map[string]string, message string) error {
	clipped := make(map[string]string, len(metadata))
	for key, value := range metadata {
		clipped[key] = clip(value, maxMessageBytes)
	}
	return &Error{code, reason, clip(message, maxMessageBytes), clipped}
}

// InvalidRequest returns the error for a field that is missing or makes no sense.
func InvalidRequest(format string, args ...any) error {
	return New(InvalidArgument, ReasonInvalidRequest, format, args...)
}

// LimitExceeded returns the error for a field that is past a limit.
func LimitExceeded(format string, args ...any) error {
	return New(InvalidArgument, ReasonLimitExceeded, format, args...)
}

// Interrupted returns the error for a call whose context ended with err.
func Interrupted(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return &Error{Code: DeadlineExceeded, Message: err.Error()}
	}
	return &Error{Code: Canceled, Message: err.Error()}
}

// Of returns the Error in err, or else one that has its text.
func Of(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return &Error{Code: Unknown, Message: err.Error()}
}

// Quote makes a client's text fit to be echoed in a message.
func Quote(text string) string {
	return strconv.Quote(clip(text, maxQuotedBytes))
}

// clip shortens text to about limit bytes of valid UTF-8, since protobuf refuses to send any other.
func clip(text string, limit int) string {
	if len(text) > limit {
		for limit > 0 && !utf8.RuneStart(text[limit]) {
			limit--
		}
		text = text[:limit] + "…"
	}
	return strings.ToValidUTF8(text, string(utf8.RuneError))
}
