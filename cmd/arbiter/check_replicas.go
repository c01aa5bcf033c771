package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
	"google.golang.org/grpc/status"
)

// replicaFlags say how to reach the servers of check --server.
type replicaFlags struct {
	server, key               string
	tls                       bool
	ca, serverName            string
	clientCert, clientCertKey string
}

func (f *replicaFlags) register(set *pflag.FlagSet) {
	set.StringVar(&f.server, "server", "", "replay on servers: gRPC addresses separated by commas, or dns:///HOST:PORT")
	set.StringVar(&f.key, "api-key", "", "the API key for --server; ARBITER_API_KEY keeps it out of the process list")
	set.BoolVar(&f.tls, "tls", false, "reach --server over TLS; each of the next four flags implies it")
	set.StringVar(&f.ca, "tls-ca", "", "a PEM file of authorities to trust, in place of the system's")
	set.StringVar(&f.serverName, "tls-server-name", "", "the name in the servers' certificate, if it is not their host")
	set.StringVar(&f.clientCert, "tls-client-cert", "", "a PEM certificate, for servers that ask for one")
	set.StringVar(&f.clientCertKey, "tls-client-key", "", "the PEM key of --tls-client-cert")
}

// replicaPolicy spreads calls over the replicas, and retries one that is lost, shed or rate limited.
const replicaPolicy = `{
	"loadBalancingConfig": [{"round_robin": {}}],
	"methodConfig": [{
		"name": [{"service": "arbiter.v1.RulesService"}],
		"retryPolicy": {
			"maxAttempts": 10, "initialBackoff": "0.05s", "maxBackoff": "1s", "backoffMultiplier": 2,
			"retryableStatusCodes": ["UNAVAILABLE", "RESOURCE_EXHAUSTED"]
		}
	}]
}`

const (
	maxCallAttempts = 10
	// gRPC retries only a request that it could keep.
	maxBatchBytes = 4 << 20
	// A batch takes milliseconds, so a replica that is silent this long is gone.
	callTimeout = 30 * time.Second
)

// dial returns a connection to all replicas, and how many calls at once keep them busy.
func (f *replicaFlags) dial() (connection *grpc.ClientConn, calls int, err error) {
	transport, err := f.transport()
	if err != nil {
		return nil, 0, err
	}
	caller := &replicaCaller{server: f.server, key: strings.TrimSpace(f.key)}
	options := []grpc.DialOption{
		grpc.WithTransportCredentials(transport),
		grpc.WithDefaultServiceConfig(replicaPolicy),
		grpc.WithDisableServiceConfig(),
		grpc.WithMaxCallAttempts(maxCallAttempts),
		grpc.WithDefaultCallOptions(grpc.MaxRetryRPCBufferSize(maxBatchBytes)),
		grpc.WithUnaryInterceptor(caller.call),
	}
	target, calls := f.server, 8
	if !strings.HasPrefix(target, "dns:") {
		addresses, err := parseAddresses(target, f.serverName)
		if err != nil {
			return nil, 0, err
		}
		list := manual.NewBuilderWithScheme("replicas")
		list.InitialState(resolver.State{Addresses: addresses})
		target, calls = "replicas:///"+addresses[0].Addr, max(calls, 4*len(addresses))
		options = append(options, grpc.WithResolvers(list))
	}
	if connection, err = grpc.NewClient(target, options...); err != nil {
		return nil, 0, fmt.Errorf("--server: %w", err)
	}
	return connection, calls, nil
}

func parseAddresses(list, serverName string) ([]resolver.Address, error) {
	var addresses []resolver.Address
	for address := range strings.SplitSeq(list, ",") {
		if address = strings.TrimSpace(address); address == "" {
			continue
		}
		if _, port, err := net.SplitHostPort(address); err != nil || port == "" || strings.Contains(address, "/") {
			return nil, fmt.Errorf("--server: %q is not HOST:PORT, such as localhost:50051", address)
		}
		// Each replica's certificate is held against its own host, unless one name is given for all.
		replica := resolver.Address{Addr: address}
		if serverName == "" {
			replica.ServerName = address
		}
		addresses = append(addresses, replica)
	}
	if len(addresses) == 0 {
		return nil, errors.New("--server: no address is given")
	}
	return addresses, nil
}

func (f *replicaFlags) transport() (credentials.TransportCredentials, error) {
	if !f.tls && f.ca+f.serverName+f.clientCert+f.clientCertKey == "" {
		return insecure.NewCredentials(), nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12, ServerName: f.serverName}
	if f.ca != "" {
		authorities, err := os.ReadFile(f.ca)
		if err != nil {
			return nil, fmt.Errorf("--tls-ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, fmt.Errorf("--tls-ca: %s holds no PEM certificate", f.ca)
		}
	}
	if (f.clientCert == "") != (f.clientCertKey == "") {
		return nil, errors.New("--tls-client-cert and --tls-client-key must be given together")
	}
	if f.clientCert != "" {
		certificate, err := tls.LoadX509KeyPair(f.clientCert, f.clientCertKey)
		if err != nil {
			return nil, fmt.Errorf("--tls-client-cert: %w", err)
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return credentials.NewTLS(config), nil
}

// A replicaCaller makes the calls of one run.
type replicaCaller struct {
	server, key string
	answered    atomic.Int64
}

// call adds the key, and covers what gRPC's retry policy gives up on: a replica that dies after it
// has begun to reply, one that stops answering, and a long wait for a turn under a rate limit.
func (c *replicaCaller) call(ctx context.Context, method string, req, reply any, connection *grpc.ClientConn,
	invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	if c.key != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.key)
	}
	const maxLosses = 3
	for losses := 0; ; {
		var header metadata.MD
		answered := c.answered.Load()
		timed, cancel := context.WithTimeout(ctx, callTimeout)
		err := invoke(timed, method, req, reply, connection, append(options, grpc.Header(&header))...)
		cancel()

		code := status.Code(err)
		lost := code == codes.DeadlineExceeded || header != nil && (code == codes.Unavailable || code == codes.Internal)
		switch {
		case err == nil:
			c.answered.Add(1)
			return nil
		case ctx.Err() != nil:
			return err
		case code == codes.ResourceExhausted && c.answered.Load() > answered: // Our other calls took the turns.
		case lost && losses < maxLosses:
			losses++
		default:
			return replicaError{server: c.server, status: status.Convert(err)}
		}
	}
}

// A replicaError is a call that failed for good.
type replicaError struct {
	server string
	status *status.Status
}

func (e replicaError) Error() string {
	message := fmt.Sprintf("--server %s: %s", e.server, e.status.Message())
	switch e.status.Code() {
	case codes.Unauthenticated:
		return message + " (set --api-key)"
	case codes.Unavailable:
		return message + " (is that the gRPC port, and does it need --tls?)"
	default:
		return message
	}
}

// GRPCStatus keeps the server's own code in --json.
func (e replicaError) GRPCStatus() *status.Status { return e.status }
