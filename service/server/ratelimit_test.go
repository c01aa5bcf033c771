package server

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// onceAnHour is a rate at which a spent call does not come back during a test.
const onceAnHour = 1.0 / 3600

func TestEveryDoorSharesOneRateLimit(t *testing.T) {
	doors := everyDoor()
	h := startServer(t, func(c *Config) { c.RateLimit, c.RateBurst = onceAnHour, len(doors) })
	for _, door := range doors {
		_, err := door.knock(h)
		expectAdmitted(t, door.name, err)
	}
	for _, door := range doors {
		_, err := door.knock(h, "X-Forwarded-For", "192.0.2.1")
		expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "--rate-limit")
	}
	reply := h.send("GET /v1/variants", "")
	if wait, _ := time.ParseDuration(reply.header.Get("Retry-After") + "s"); reply.code != http.StatusTooManyRequests || wait < 50*time.Minute || wait > time.Hour {
		t.Errorf("got %d with Retry-After %v, want 429 with about an hour", reply.code, wait)
	}
	h.expectHealthy()
}

func TestEachClientHasItsOwnRate(t *testing.T) {
	for name, test := range map[string]struct {
		configure             func(*Config)
		header, first, second string
	}{
		"a client is its key": {
			func(c *Config) { c.APIKeysFile = tempFile(t, "a\nb\n") }, "Authorization", "Bearer a", "Bearer b",
		},
		"behind a trusted proxy a client is its forwarded address": {
			func(c *Config) { c.TrustedProxies = []string{"127.0.0.0/8"} }, "X-Forwarded-For", "192.0.2.1", "192.0.2.2",
		},
	} {
		for _, door := range statusDoors {
			t.Run(name+"/"+door.name, func(t *testing.T) {
				h := startServer(t, func(c *Config) {
					c.RateLimit = onceAnHour
					test.configure(c)
				})
				for _, value := range []string{test.first, test.second} {
					_, err := door.knock(h, test.header, value)
					expectAdmitted(t, value, err)
					_, err = door.knock(h, test.header, value)
					expectError(t, err, codes.ResourceExhausted, apierror.ReasonRateLimited, "")
				}
			})
		}
	}
}

func TestBatchCountsAgainstTheRateByItsSize(t *testing.T) {
	const route = "POST /v1/moves:applyBatch"
	batch := func(size int) proto.Message {
		return &arbiterv1.ApplyMovesRequest{Requests: slices.Repeat([]*arbiterv1.ApplyMoveRequest{{Move: "e4"}}, size)}
	}
	h := startServer(t, func(c *Config) { c.RateLimit, c.RateBurst = onceAnHour, 10 })
	expectAdmitted(t, "four of ten", h.invoke(route, batch(4)))
	expectError(t, h.send(route, asJSON(batch(7))).err(), codes.ResourceExhausted, apierror.ReasonRateLimited, "7 calls")
	expectAdmitted(t, "the five that the refused call has left", h.send(route, asJSON(batch(5))).err())
	expectError(t, h.invoke(route, batch(1)), codes.ResourceExhausted, apierror.ReasonRateLimited, "--rate-limit")

	h = startServer(t, func(c *Config) { c.RateLimit, c.RateBurst = onceAnHour, 10 })
	expectAdmitted(t, "a batch larger than the burst", h.invoke(route, batch(35)))
	if wait, _ := time.ParseDuration(h.send("GET /v1/variants", "").header.Get("Retry-After") + "s"); wait.Round(time.Hour) != 26*time.Hour {
		t.Errorf("with a debt of 25 calls, the next must wait %v", wait)
	}
}
