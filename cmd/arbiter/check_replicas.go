package main

import (
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/grpc"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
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

// replicaPolicy spreads calls over the replicas, and retries one that is lost.
const replicaPolicy = `{
	"loadBalancingConfig": [{"round_robin": {}}],
	"methodConfig": [{
		"name": [{"service": "arbiter.v1.RulesService"}],
		"retryPolicy": {
			"maxAttempts": 10, "initialBackoff": "0.05s", "maxBackoff": "1s", "backoffMultiplier": 2,
			"retryableStatusCodes": ["UNAVAILABLE"]
		}
	}]
}`

const (
	maxCallAttempts = 10
	// gRPC retries only a request that it could keep.
	maxBatchBytes = 4 << 20
)

// replicaPings find a replica that has frozen or been cut off with its connection open. Its calls are
// then retried, and it gets no more until it answers a new handshake. gRPC pings no sooner than this.
var replicaPings = keepalive.ClientParameters{Time: 10 * time.Second, Timeout: 4 * time.Second}

// dial returns a connection to all replicas, and how many calls at once keep them busy.
func (f *replicaFlags) dial() (connection *grpc.ClientConn, calls int, err error) {
	transport, err := f.transport()
	if err != nil {
		return nil, 0, err
	}
	caller := replicaCaller{server: f.server, key: strings.TrimSpace(f.key)}
	options := []grpc.DialOption{
		grpc.WithTransportCredentials(transport),
		grpc.WithDefaultServiceConfig(replicaPolicy),
		grpc.WithDisableServiceConfig(),
		grpc.WithMaxCallAttempts(maxCallAttempts),
		grpc.WithDefaultCallOptions(grpc.MaxRetryRPCBufferSize(maxBatchBytes)),
		grpc.WithKeepaliveParams(replicaPings),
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
