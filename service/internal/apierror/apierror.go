// Package apierror builds the API's errors: a gRPC status with an ErrorInfo that names the reason.
package apierror

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Reason is the cause of an error, for a program.
type Reason string

// The reasons of docs/api.md.
const (
	ReasonUnknownVariant  Reason = "UNKNOWN_VARIANT"
	ReasonInvalidPosition Reason = "INVALID_POSITION"
	ReasonIllegalHistory  Reason = "ILLEGAL_HISTORY"
	ReasonInvalidRequest  Reason = "INVALID_REQUEST"
	ReasonLimitExceeded   Reason = "LIMIT_EXCEEDED"
	ReasonUnauthenticated Reason = "UNAUTHENTICATED"
	ReasonRateLimited     Reason = "RATE_LIMITED"
)

const (
	domain = "arbiter"

	// gRPC carries a status in its trailers, of which some clients accept only 8 KiB.
	maxMessageBytes = 1024
	maxQuotedBytes  = 64
)

// New returns an error with the given code and reason.
func New(code codes.Code, reason Reason, format string, args ...any) error {
	return WithMetadata(code, reason, nil, fmt.Sprintf(format, args...))
}

// WithMetadata is New for an error that also carries facts for a program.
func WithMetadata(code codes.Code, reason Reason, metadata map[string]string, message string) error {
	info := &errdetails.ErrorInfo{Domain: domain, Reason: string(reason), Metadata: map[string]string{}}
	for key, value := range metadata {
		info.Metadata[key] = clip(value, maxMessageBytes)
	}
	plain := status.New(code, clip(message, maxMessageBytes))
	detailed, err := plain.WithDetails(info)
	if err != nil {
		return plain.Err()
	}
	return detailed.Err()
}

// InvalidRequest returns the error for a field that is missing or makes no sense.
func InvalidRequest(format string, args ...any) error {
	return New(codes.InvalidArgument, ReasonInvalidRequest, format, args...)
}

// LimitExceeded returns the error for a field that is past a limit.
func LimitExceeded(format string, args ...any) error {
	return New(codes.InvalidArgument, ReasonLimitExceeded, format, args...)
}

// InfoOf returns the ErrorInfo that st carries, or nil.
func InfoOf(st *status.Status) *errdetails.ErrorInfo {
	for _, detail := range st.Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info
		}
	}
	return nil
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
