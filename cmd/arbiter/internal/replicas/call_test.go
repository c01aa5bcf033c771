package replicas

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func refusalFor(reason, retryAfter string) error {
	refusal, _ := status.New(codes.ResourceExhausted, "no").WithDetails(&errdetails.ErrorInfo{Reason: reason, Metadata: map[string]string{"retryAfter": retryAfter}})
	return refusal.Err()
}

func TestWhichFailuresACallOutlasts(t *testing.T) {
	for _, test := range []struct {
		name      string
		failure   error
		succeeds  bool
		mostTries int
	}{
		{"a spent rate is waited out, as slowly as the replica asks", refusalFor("RATE_LIMITED", "10"), true, 70},
		{"a request that is too large is not sent again", refusalFor("LIMIT_EXCEEDED", ""), false, 1},
		{"a replica that never answers is given up", status.Error(codes.DeadlineExceeded, ""), false, maxLosses + 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				tries, until := 0, time.Now().Add(10*time.Minute)
				err := caller{}.call(t.Context(), "", nil, nil, nil, func(context.Context, string, any, any, *grpc.ClientConn, ...grpc.CallOption) error {
					if tries++; time.Now().Before(until) {
						return test.failure
					}
					return nil
				})
				if (err == nil) != test.succeeds || tries > test.mostTries {
					t.Errorf("got %v after %d tries", err, tries)
				}
			})
		})
	}
}
