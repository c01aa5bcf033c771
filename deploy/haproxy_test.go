//go:build deploy

package deploy_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"net"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestRollingRestartBehindHAProxyFailsNoCall(t *testing.T) {
	binary := buildArbiter(t)
	// The flags that haproxy.cfg asks for, and a grace that a busy machine cannot use up.
	flags := []string{"--shutdown-delay=3s", "--trusted-proxies=127.0.0.1", "--shutdown-grace=" + patience.String()}
	replicas := make([]replica, 3)
	for i := range replicas {
		replicas[i] = startReplica(t, binary, freeAddresses(t), flags...)
	}
	proxy := startHAProxy(t, replicas)
	clients := dialBoth(t, proxy, access{})

	uploads := make([][]*longUpload, len(replicas))
	for _, c := range clients {
		for i, upload := range uploadToEach(t, c, replicas) {
			uploads[i] = append(uploads[i], upload)
		}
	}
	stopLoad := startLoad(t, everydayErrands(clients))

	for i, old := range replicas {
		old.awaitLoad(t)
		must(t, old.cmd.Process.Signal(syscall.SIGTERM))
		old.await(t, func() error { return refusesConnections(old.http) })
		for _, upload := range uploads[i] {
			if err := upload.finish(); err != nil {
				t.Errorf("an upload during the shutdown of replica %d: %v", i+1, err)
			}
		}
		old.awaitExit(t)
		replicas[i] = startReplica(t, binary, old.addresses, flags...)
		replicas[i].awaitLoad(t)
	}
	t.Logf("%d calls, and %d uploads that outlived their replica's listeners", stopLoad(), len(replicas)*len(clients))
	requireNoRetries(t, proxy)
}

// requireNoRetries shows that each replica was taken out before it closed, and not saved by a second try.
func requireNoRetries(t *testing.T, proxy addresses) {
	t.Helper()
	page, err := get(t.Context(), "http://"+proxy.metrics+"/;csv")
	must(t, err)
	rows, err := csv.NewReader(bytes.NewReader(page)).ReadAll()
	must(t, err)
	for _, counter := range []string{"wretr", "wredis"} {
		column := slices.Index(rows[0], counter)
		for _, row := range rows[1:] {
			if row[1] == "BACKEND" && row[column] != "0" {
				t.Errorf("HAProxy's %s is %s for %s", counter, row[column], row[0])
			}
		}
	}
}

// startHAProxy runs the committed configuration, and returns where it listens.
func startHAProxy(t *testing.T, replicas []replica) addresses {
	t.Helper()
	at := freeAddresses(t)
	cmd := exec.Command("haproxy", "-db", "-dW", "-f", "haproxy.cfg")
	cmd.Env = []string{"HTTP_BIND=" + at.http, "GRPC_BIND=" + at.grpc, "STATS_BIND=" + at.metrics}
	for i, r := range replicas {
		_, port, _ := strings.Cut(r.metrics, ":")
		cmd.Env = append(cmd.Env, fmt.Sprintf("HTTP_%d=%s", i+1, r.http), fmt.Sprintf("GRPC_%d=%s", i+1, r.grpc), fmt.Sprintf("METRICS_PORT_%d=%s", i+1, port))
	}
	start(t, cmd).awaitOK(t, "http://"+at.metrics)
	return at
}

// awaitLoad waits until the replica has had a share of both transports.
func (r replica) awaitLoad(t *testing.T) {
	t.Helper()
	const share = 30
	for _, transport := range transports {
		r.await(t, func() error {
			if calls := r.metric(t, "arbiter_calls_total", `transport="`+transport+`"`); calls < share {
				return fmt.Errorf("only %v calls came over %s", calls, transport)
			}
			return nil
		})
	}
}

func refusesConnections(address string) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil
	}
	defer conn.Close()
	return fmt.Errorf("%s still takes connections", address)
}

// uploadToEach starts uploads through an idle proxy, and returns the one that each replica got.
func uploadToEach(t *testing.T, c client, replicas []replica) []*longUpload {
	t.Helper()
	uploads := make([]*longUpload, len(replicas))
	for range replicas {
		upload := startLongUpload(t.Context(), c)
		replicas[0].await(t, func() error {
			for i, r := range replicas {
				if uploads[i] == nil && r.metric(t, "arbiter_calls_in_flight", `method="CheckPgn"`, `transport="`+c.transport()+`"`) > 0 {
					uploads[i] = upload
					return nil
				}
			}
			return fmt.Errorf("no idle replica got the upload over %s", c.transport())
		})
	}
	return uploads
}

// A longUpload sends a few games a second until it is told to finish.
type longUpload struct {
	enough  chan struct{}
	verdict chan error
}

func startLongUpload(ctx context.Context, c client) *longUpload {
	u := &longUpload{enough: make(chan struct{}), verdict: make(chan error, 1)}
	file, writer := io.Pipe()
	sent := make(chan int, 1)
	go func() {
		defer writer.Close()
		for repeats := 1; ; repeats++ {
			_, _ = io.WriteString(writer, twoGames) // a lost game shows in the summary
			select {
			case <-time.After(100 * time.Millisecond):
				continue
			case <-u.enough:
			case <-ctx.Done():
			}
			sent <- repeats
			return
		}
	}()
	go func() {
		reply, err := c.upload(ctx, file)
		file.Close()
		u.verdict <- expect(reply, err, summaryOf(<-sent))
	}()
	return u
}

// finish ends the file, and fails unless every game in it was counted.
func (u *longUpload) finish() error {
	close(u.enough)
	return <-u.verdict
}
