//go:build deploy

package deploy_test

import (
	"context"
	"crypto/tls"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

var soakTime = flag.Duration("soak", 0, "how long TestSoak sends calls; it is skipped without this")

const (
	rounds = 10
	// The first rounds fill pools and create each metric's series.
	warmUpRounds = 2
	mebibyte     = 1 << 20
)

// A gauge is one measure of what a replica holds.
type gauge struct {
	name  string
	value float64
	// slack is how far it may rise between the warm-up and the end.
	slack float64
}

func TestSoak(t *testing.T) {
	if *soakTime == 0 {
		t.Skip("run `make soak`")
	}
	r, granted := startGuardedReplica(t, "--pprof", "--access-log")
	clients := dialBoth(t, r.addresses, granted)
	errands := slices.Concat(slices.Repeat(everydayErrands(clients), 10), rudeErrands(r.addresses, granted, clients))

	var calls int
	var readings [][]gauge
	for round := 1; round <= rounds; round++ {
		stopLoad := startLoad(t, errands)
		time.Sleep(*soakTime / rounds)
		calls += stopLoad()
		// How many connections its pool has opened is the client's affair. The gRPC one stays open.
		for _, c := range clients {
			if c, ok := c.(httpClient); ok {
				c.CloseIdleConnections()
			}
		}

		reading, line := r.readAtRest(t), fmt.Sprintf("round %2d: %6d calls", round, calls)
		for _, g := range reading {
			line += fmt.Sprintf(", %s %.4g", g.name, g.value)
		}
		t.Log(line)
		readings = append(readings, reading)
	}

	for i, warm := range readings[warmUpRounds-1] {
		if last := readings[rounds-1][i]; warm.value == 0 || last.value > warm.value+warm.slack {
			t.Errorf("%s went from %.4g to %.4g, and may rise by %v", warm.name, warm.value, last.value, warm.slack)
		}
	}
	if stuck := r.metric(t, "arbiter_calls_in_flight"); stuck != 0 {
		t.Errorf("%v calls are still in flight", stuck)
	}
	if faults := r.metric(t, "arbiter_calls_total", `code="Internal"`) + r.metric(t, "arbiter_calls_total", `code="Unknown"`); faults != 0 {
		t.Errorf("%v calls failed inside the server", faults)
	}
	r.stop(t)
}

// readAtRest reads the gauges once closed connections have gone.
func (r replica) readAtRest(t *testing.T) []gauge {
	t.Helper()
	time.Sleep(time.Second)
	return []gauge{
		{"goroutines", r.metric(t, "go_goroutines"), 3},
		{"open files", r.metric(t, "process_open_fds"), 3},
		{"live heap MiB", r.liveHeap(t) / mebibyte, 0.5},
		// The runtime returns freed memory at its own pace, so this one wanders.
		{"resident MiB", r.metric(t, "process_resident_memory_bytes") / mebibyte, 24},
	}
}

// liveHeap is the bytes in use straight after a collection. The heap metric
// would add the garbage of writing the profile, which grows as samples gather.
func (r replica) liveHeap(t *testing.T) float64 {
	t.Helper()
	var profile []byte
	var err error
	// It takes two collections to empty a sync.Pool.
	for range 2 {
		profile, err = get(t.Context(), "http://"+r.metrics+"/debug/pprof/heap?gc=1&debug=1")
		must(t, err)
	}
	bytes, err := strconv.ParseFloat(findAll(t, `# HeapAlloc = (\d+)`, string(profile))[0], 64)
	must(t, err)
	return bytes
}

// rudeErrands are what broken clients and bad networks do: the usual sources of leaks.
func rudeErrands(at addresses, granted access, clients []client) []errand {
	archive := gzipped(strings.Repeat(twoGames, 500))
	errands := keyErrands(at, granted)
	for _, c := range clients {
		errands = append(errands,
			uploadErrand("a cut-off archive", c, archive[:len(archive)/2], `INVALID_REQUEST`),
			errand{"an abandoned upload over " + c.transport(), func(ctx context.Context) error {
				ctx, cancel := context.WithTimeout(ctx, 50*time.Millisecond)
				defer cancel()
				// The client has no answer to judge: what counts is what the server keeps.
				<-startLongUpload(ctx, c).verdict
				return nil
			}})
		if c.transport() == "http" {
			errands = append(errands,
				callErrand("broken JSON", c, applyMove, `{"move": `, `INVALID_REQUEST`),
				callErrand("an unknown field", c, applyMove, `{"field$N": 1}`, `INVALID_REQUEST`),
				callErrand("an unknown route", c, rpc{route: "GET /v1/route$N"}, ``, `"code":5`))
		} else {
			errands = append(errands, callErrand("a request past its limit", c, applyMove, `{"move": "`+strings.Repeat("e", 5*mebibyte)+`"}`, `"code":8`))
		}
	}
	return append(errands,
		hangUpErrand("half a header", at.http, granted, "POST /v1/moves:apply HTTP/1.1\r\nHost: arb"),
		hangUpErrand("half a body", at.http, granted, "POST /v1/moves:apply HTTP/1.1\r\nHost: arbiter\r\nAuthorization: Bearer "+granted.key+"\r\nContent-Length: 99\r\n\r\n{"),
		hangUpErrand("HTTP/1.1 on the gRPC port", at.grpc, granted, "GET / HTTP/1.1\r\nHost: arbiter\r\n\r\n"))
}

// hangUpErrand connects, writes the text and hangs up.
func hangUpErrand(name, address string, granted access, text string) errand {
	return errand{name, func(ctx context.Context) error {
		conn, err := (&tls.Dialer{Config: granted.tls}).DialContext(ctx, "tcp", address)
		if err != nil {
			return err
		}
		defer conn.Close()
		_, _ = io.WriteString(conn, text) // the server may hang up first
		return nil
	}}
}
