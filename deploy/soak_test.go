//go:build deploy

package deploy_test

import (
	"context"
	"crypto/tls"
	"flag"
	"fmt"
	"io"
	"slices"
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

// gauges are read after each round. Between the warm-up and the end, none may rise by more than its slack.
var gauges = []struct {
	name, metric string
	unit, slack  float64
}{
	{"goroutines", "go_goroutines", 1, 3},
	{"open files", "process_open_fds", 1, 3},
	{"live heap MiB", "go_memstats_heap_alloc_bytes", mebibyte, 0.5},
	// The runtime returns freed memory at its own pace, so this one wanders.
	{"resident MiB", "process_resident_memory_bytes", mebibyte, 24},
}

func TestSoak(t *testing.T) {
	if *soakTime == 0 {
		t.Skip("run `make soak`")
	}
	r, granted := startGuardedReplica(t, "--pprof", "--access-log")
	clients := dialBoth(t, r.addresses, granted)
	errands := slices.Concat(slices.Repeat(everydayErrands(clients), 10), rudeErrands(r.addresses, granted, clients))

	var calls int
	var readings [][]float64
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
		for i, gauge := range gauges {
			line += fmt.Sprintf(", %s %.4g", gauge.name, reading[i])
		}
		t.Log(line)
		readings = append(readings, reading)
	}

	for i, gauge := range gauges {
		if warm, last := readings[warmUpRounds-1][i], readings[rounds-1][i]; warm == 0 || last > warm+gauge.slack {
			t.Errorf("%s went from %.4g to %.4g, and may rise by %v", gauge.name, warm, last, gauge.slack)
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

// readAtRest reads the gauges once closed connections have gone and the garbage is collected.
func (r replica) readAtRest(t *testing.T) []float64 {
	t.Helper()
	time.Sleep(time.Second)
	var reading []float64
	for _, gauge := range gauges {
		// It takes two collections to empty a sync.Pool.
		for range 2 {
			_, err := get(t.Context(), "http://"+r.metrics+"/debug/pprof/heap?gc=1")
			must(t, err)
		}
		reading = append(reading, r.metric(t, gauge.metric)/gauge.unit)
	}
	return reading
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
