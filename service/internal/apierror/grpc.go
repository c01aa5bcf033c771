//go:build !js || arbiter_grpc

package apierror

import (
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
)

// GRPCStatus is how package status knows the error.
func (e *Error) GRPCStatus() *status.Status { return status.FromProto(e.Proto()) }

// FromStatus undoes GRPCStatus.
func FromStatus(st *status.Status) *Error {
	info := InfoOf(st)
	return &Error{Code(st.Code()), Reason(info.GetReason()), st.Message(), info.GetMetadata()}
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
