// Package replicas reaches the servers of check --server, and outlasts their troubles.
package replicas

import (
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"
)

// Options say how to reach the servers. Errors name them by their flags.
type Options struct {
	Server, Key               string
	TLS                       bool
	CA, ServerName            string
	ClientCert, ClientCertKey string
}

// policy spreads calls over the replicas, and retries one that is lost.
const policy = `{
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

// pings find a replica that has frozen or been cut off with its connection open. Its calls are
// then retried, and it gets no more until it answers a new handshake. gRPC pings no sooner than this.
var pings = keepalive.ClientParameters{Time: 10 * time.Second, Timeout: 4 * time.Second}

// Dial returns a connection to all replicas, and how many calls at once keep them busy.
func (o *Options) Dial() (connection *grpc.ClientConn, calls int, err error) {
	transport, err := o.transport()
	if err != nil {
		return nil, 0, err
	}
	calling := caller{server: o.Server, key: strings.TrimSpace(o.Key)}
	options := []grpc.DialOption{
		grpc.WithTransportCredentials(transport),
		grpc.WithDefaultServiceConfig(policy),
		grpc.WithDisableServiceConfig(),
		grpc.WithMaxCallAttempts(maxCallAttempts),
		grpc.WithDefaultCallOptions(grpc.MaxRetryRPCBufferSize(maxBatchBytes)),
		grpc.WithKeepaliveParams(pings),
		grpc.WithUnaryInterceptor(calling.call),
	}
	target, calls := o.Server, 8
	if !strings.HasPrefix(target, "dns:") {
		addresses, err := parseAddresses(target, o.ServerName)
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
