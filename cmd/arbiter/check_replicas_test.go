package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

// A mishap runs before a replica answers, and its error is the answer.
type mishap func(ctx context.Context, replica *grpc.Server) error

func startReplica(t *testing.T, before mishap, options ...grpc.ServerOption) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var replica *grpc.Server
	replica = grpc.NewServer(append(options, grpc.UnaryInterceptor(
		func(ctx context.Context, req any, _ *grpc.UnaryServerInfo, answer grpc.UnaryHandler) (any, error) {
			if before != nil {
				if err := before(ctx, replica); err != nil {
					return nil, err
				}
			}
			return answer(ctx, req)
		}))...)
	arbiterv1.RegisterRulesServiceServer(replica, service.New(service.Options{}))
	go func() { _ = replica.Serve(listener) }()
	t.Cleanup(replica.Stop)
	return listener.Addr().String()
}

// untidyFile has games of every kind, enough for a dozen batches.
var untidyFile = strings.Repeat(strings.Repeat(cleanGame, 90)+illegalGame+"Round two\r\n"+cleanGame+
	"{\xe9} 1. d4 * 1. d4 (1. d5) Ke7 * [Variant \"Go\"] * 1. e4 {open\n\n[Event \"Cut\n"+oddGame+
	"[Event \"Long\"] {"+strings.Repeat("x", 5000)+"} *\n[Event \"Deep\"] e4 "+strings.Repeat("(", 513)+"\n", 12) + cleanGame + "The end"

func checkUntidyFile(t *testing.T, args ...string) checkOutput {
	return runCheck(t.Context(), strings.NewReader(untidyFile), append(args, "--max-game-bytes", "1KiB", "--source")...)
}

func TestCheckOnReplicasPrintsWhatALocalRunPrints(t *testing.T) {
	first, second := startReplica(t, nil), startReplica(t, nil)
	for _, args := range [][]string{{}, {"--all", "--json"}, {"--variant", "atomic", "--json"}} {
		want := checkUntidyFile(t, args...)
		if want.code != 1 {
			t.Fatalf("a local run gives %d: %s", want.code, want.stderr)
		}
		for _, server := range []string{first + ", " + second, "dns:///" + first} {
			if got := checkUntidyFile(t, append(args, "--server", server)...); got != want {
				t.Errorf("%q on %s differs, with exit code %d: %s", args, server, got.code, got.stderr)
			}
		}
	}
}

func TestTroubledReplicaChangesNothing(t *testing.T) {
	die := func(ctx context.Context, replica *grpc.Server) error {
		go replica.Stop()
		<-ctx.Done()
		return status.Error(codes.Unavailable, "killed")
	}
	want := checkUntidyFile(t, "--all")
	for name, trouble := range map[string]mishap{
		"killed before it replies": die,
		"killed while it replies": func(ctx context.Context, replica *grpc.Server) error {
			_ = grpc.SendHeader(ctx, metadata.Pairs("begun", "yes"))
			return die(ctx, replica)
		},
		"failing after it has begun to reply": func(ctx context.Context, _ *grpc.Server) error {
			_ = grpc.SendHeader(ctx, metadata.Pairs("begun", "yes"))
			return status.Error(codes.Unavailable, "lost")
		},
		"rate limited":    func(context.Context, *grpc.Server) error { return refusalFor("RATE_LIMITED", "1") },
		"shed by a proxy": func(context.Context, *grpc.Server) error { return status.Error(codes.ResourceExhausted, "slow down") },
	} {
		t.Run(name, func(t *testing.T) {
			// Whichever replica gets the third call has the trouble.
			var calls atomic.Int32
			once := func(ctx context.Context, replica *grpc.Server) error {
				if calls.Add(1) != 3 {
					return nil
				}
				return trouble(ctx, replica)
			}
			got := checkUntidyFile(t, "--all", "--server", startReplica(t, once)+","+startReplica(t, once))
			if got != want || calls.Load() <= 3 {
				t.Errorf("the output differs after %d calls, with exit code %d: %s", calls.Load(), got.code, got.stderr)
			}
		})
	}
}

// loopbackIdentity returns a certificate for 127.0.0.1 and example.com, and its two files.
func loopbackIdentity(t *testing.T) (identity tls.Certificate, certFile, keyFile string) {
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	identity = lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(identity.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	save := func(kind string, content []byte) string {
		name := filepath.Join(t.TempDir(), "identity.pem")
		if err := os.WriteFile(name, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	return identity, save("CERTIFICATE", identity.Certificate[0]), save("PRIVATE KEY", key)
}

func TestCheckReachesAGuardedReplica(t *testing.T) {
	identity, certFile, keyFile := loopbackIdentity(t)
	address := startReplica(t, func(ctx context.Context, _ *grpc.Server) error {
		if !slices.Contains(metadata.ValueFromIncomingContext(ctx, "authorization"), "Bearer sesame") {
			return status.Error(codes.Unauthenticated, "no key")
		}
		return nil
	}, grpc.Creds(credentials.NewTLS(&tls.Config{Certificates: []tls.Certificate{identity}, ClientAuth: tls.RequireAnyClientCert})))

	for _, test := range []struct {
		args   string
		code   int
		stderr string
	}{
		{"--api-key sesame", 0, ""},
		{"--api-key sesame --tls-server-name example.com", 0, ""},
		{"", 2, "no key (set --api-key)"},
	} {
		args := append(strings.Fields(test.args), "--server", address, "--tls-ca", certFile, "--tls-client-cert", certFile, "--tls-client-key", keyFile)
		got := runCheck(t.Context(), strings.NewReader(cleanGame), args...)
		if got.code != test.code || !strings.Contains(got.stderr, test.stderr) || (got.stdout != "") != (test.code == 0) {
			t.Errorf("%q: got %+v", test.args, got)
		}
	}
}

func refusalFor(reason, retryAfter string) error {
	refusal, _ := status.New(codes.ResourceExhausted, "no").WithDetails(&errdetails.ErrorInfo{Reason: reason, Metadata: map[string]string{"retryAfter": retryAfter}})
	return refusal.Err()
}

// freezable passes a replica's bytes on until it is frozen. Like a stopped process, it then still has
// its connections, and accepts new ones.
type freezable struct {
	frozen atomic.Bool
}

func (f *freezable) serve(t *testing.T, replica string) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	relay := func(to, from net.Conn) {
		context.AfterFunc(t.Context(), func() { from.Close() })
		for buffer := make([]byte, 4096); ; {
			n, err := from.Read(buffer)
			if err != nil || f.frozen.Load() {
				return
			}
			_, _ = to.Write(buffer[:n])
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if server, err := net.Dial("tcp", replica); err == nil {
				go relay(server, client)
				go relay(client, server)
			}
		}
	}()
	return listener.Addr().String()
}

func TestFrozenReplicaChangesNothing(t *testing.T) {
	var first freezable
	froze := make(chan struct{})
	freeze := func(context.Context, *grpc.Server) error {
		if !first.frozen.Swap(true) {
			close(froze)
		}
		return nil
	}
	// The healthy replica must not finish the file before the other has had a call.
	wait := func(context.Context, *grpc.Server) error {
		select {
		case <-froze:
		case <-time.After(time.Second):
		}
		return nil
	}
	got := checkUntidyFile(t, "--all", "--server", first.serve(t, startReplica(t, freeze))+","+startReplica(t, wait))
	if got != checkUntidyFile(t, "--all") || !first.frozen.Load() {
		t.Errorf("the output differs, with exit code %d: %s", got.code, got.stderr)
	}
}

func TestEveryOptionHoldsOnReplicas(t *testing.T) {
	inFolderOfGames(t)
	args := strings.Fields("--json --all --suggest --marks --piece-letters de --encoding windows-1250 slip.pgn german.pgn czech.pgn -")
	const badVariation = "\n\n 1. e4 (1. Sf4) e5 2. Lc4 Sc6\n3. Lxc6 *"
	want := runCheck(t.Context(), strings.NewReader(badVariation), args...)
	if got := runCheck(t.Context(), strings.NewReader(badVariation), append(args, "--server", startReplica(t, nil))...); got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestCheckFitsItsCallsToASmallReplica(t *testing.T) {
	// The second size is too small for some single games.
	for _, requestBytes := range []int{8 << 10, 300} {
		got := checkUntidyFile(t, "--all", "--server", startReplica(t, nil, grpc.MaxRecvMsgSize(requestBytes)))
		if got != checkUntidyFile(t, "--all") {
			t.Errorf("the output differs under %d bytes, with exit code %d: %s", requestBytes, got.code, got.stderr)
		}
	}
}
