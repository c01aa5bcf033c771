//go:build deploy

package deploy_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// The rollout is played this many times faster than life.
const speedUp = 5

const (
	lookupInterval = 30 * time.Second / speedUp // the least between two lookups of grpc-go
	dnsCacheTime   = 30 * time.Second / speedUp // as kubeadm sets up CoreDNS
)

// Both pods are replaced at once, at the worst moment: the client has just looked the name up, and
// its next lookup is answered from the cache.
func TestRolloutLosesNoCallOfABalancingClient(t *testing.T) {
	manifests := map[string]time.Duration{}
	for _, variable := range examplePod(t).Containers[0].Env {
		manifests[variable.Name], _ = time.ParseDuration(variable.Value)
	}
	binary := buildArbiter(t)
	for _, test := range []struct {
		name       string
		delay, age time.Duration
		losesCalls bool
	}{
		{"the manifests' timing loses none", manifests["ARBITER_SHUTDOWN_DELAY"], manifests["ARBITER_MAX_CONNECTION_AGE"], false},
		{"a delay that suits only proxies loses some", 10 * time.Second, 5 * time.Minute, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			startPod := func() replica {
				return startReplica(t, binary, freeAddresses(t), fmt.Sprint("--shutdown-delay=", test.delay/speedUp), fmt.Sprint("--max-connection-age=", test.age/speedUp))
			}
			old, fresh := []replica{startPod(), startPod()}, []replica{startPod(), startPod()}
			var answer atomic.Pointer[[]replica]
			answer.Store(&old)
			rules := dialHeadless(t, &answer)
			move := func() error {
				_, err := rules.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Move: "e4"})
				return err
			}
			must(t, move())

			for _, pod := range old {
				must(t, pod.cmd.Process.Signal(syscall.SIGTERM))
			}
			time.AfterFunc(dnsCacheTime+dnsCacheTime/30, func() { answer.Store(&fresh) })
			calls, lost := 0, 0
			for end := time.Now().Add(test.delay/speedUp + time.Second); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
				if calls++; move() != nil {
					lost++
				}
			}
			for _, pod := range old {
				pod.awaitExit(t)
			}
			if t.Logf("%d of %d calls were lost", lost, calls); (lost > 0) != test.losesCalls {
				t.Fail()
			}
		})
	}
}

// dialHeadless balances over the pods that a mock of grpc-go's DNS resolver finds: it looks again only
// when gRPC asks, and no sooner than lookupInterval after it last looked.
func dialHeadless(t *testing.T, answer *atomic.Pointer[[]replica]) arbiterv1.RulesServiceClient {
	lookUp := func() (found resolver.State) {
		for _, pod := range *answer.Load() {
			found.Addresses = append(found.Addresses, resolver.Address{Addr: pod.grpc})
		}
		return found
	}
	asked := make(chan struct{}, 1)
	dns := manual.NewBuilderWithScheme("headless")
	dns.InitialState(lookUp())
	dns.ResolveNowCallback = func(resolver.ResolveNowOptions) {
		select {
		case asked <- struct{}{}:
		default:
		}
	}
	context.AfterFunc(t.Context(), func() { dns.ResolveNowCallback(resolver.ResolveNowOptions{}) })
	go func() {
		for {
			time.Sleep(lookupInterval)
			if <-asked; t.Context().Err() != nil {
				return
			}
			dns.UpdateState(lookUp())
		}
	}()
	conn, err := grpc.NewClient("headless:///arbiter", grpc.WithResolvers(dns), grpc.WithNoProxy(),
		grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithDefaultServiceConfig(`{"loadBalancingConfig": [{"round_robin": {}}]}`))
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return arbiterv1.NewRulesServiceClient(conn)
}
