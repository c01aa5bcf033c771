//go:build deploy

package deploy_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	_ "google.golang.org/genproto/googleapis/rpc/errdetails" // so that a status's details print
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// A client speaks one transport, and gives every reply and refusal as compact
// JSON, so that one table of calls serves both. Neither retries a call.
type client interface {
	transport() string
	call(ctx context.Context, to rpc, request string) (reply string, err error)
	upload(ctx context.Context, file io.Reader) (reply string, err error)
	close()
}

// An rpc is a method's gRPC name and its HTTP route, as in "POST /v1/moves:apply".
type rpc struct {
	name, route string
}

var transports = []string{"grpc", "http"}

func dial(transport string, at addresses, with access) (client, error) {
	if transport == "http" {
		scheme := "http://"
		if with.tls != nil {
			scheme = "https://"
		}
		pool := &http.Transport{TLSClientConfig: with.tls, MaxIdleConnsPerHost: callers}
		return httpClient{&http.Client{Transport: pool}, scheme + at.http, with.key}, nil
	}
	security := insecure.NewCredentials()
	if with.tls != nil {
		security = credentials.NewTLS(with.tls)
	}
	conn, err := grpc.NewClient("passthrough:///"+at.grpc, grpc.WithTransportCredentials(security), grpc.WithNoProxy())
	return grpcClient{conn, with.key}, err
}

// dialBoth returns a client for each transport, open until the test ends.
func dialBoth(t *testing.T, at addresses, with access) []client {
	t.Helper()
	var clients []client
	for _, transport := range transports {
		c, err := dial(transport, at, with)
		must(t, err)
		t.Cleanup(c.close)
		clients = append(clients, c)
	}
	return clients
}

type httpClient struct {
	*http.Client
	base, key string
}

func (c httpClient) transport() string { return "http" }
func (c httpClient) close()            { c.CloseIdleConnections() }

func (c httpClient) call(ctx context.Context, to rpc, request string) (string, error) {
	method, path, _ := strings.Cut(to.route, " ")
	if method == http.MethodGet {
		return c.do(ctx, method, path, nil)
	}
	return c.do(ctx, method, path, strings.NewReader(request))
}

func (c httpClient) upload(ctx context.Context, file io.Reader) (string, error) {
	return c.do(ctx, http.MethodPost, "/v1/games:checkPgn", file)
}

func (c httpClient) do(ctx context.Context, method, path string, body io.Reader) (string, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, body)
	if err != nil {
		return "", err
	}
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	response, err := c.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	return compact(reply), err
}

type grpcClient struct {
	conn *grpc.ClientConn
	key  string
}

func (c grpcClient) transport() string { return "grpc" }
func (c grpcClient) close()            { _ = c.conn.Close() }

func (c grpcClient) signed(ctx context.Context) context.Context {
	if c.key == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.key)
}

func (c grpcClient) call(ctx context.Context, to rpc, request string) (string, error) {
	service := arbiterv1.File_arbiter_v1_rules_service_proto.Services().ByName("RulesService")
	method := service.Methods().ByName(protoreflect.Name(to.name))
	in, out := dynamicpb.NewMessage(method.Input()), dynamicpb.NewMessage(method.Output())
	if err := protojson.Unmarshal([]byte(request), in); err != nil {
		return "", err
	}
	if err := c.conn.Invoke(c.signed(ctx), "/"+string(service.FullName())+"/"+to.name, in, out); err != nil {
		return asJSON(status.Convert(err).Proto()), nil
	}
	return asJSON(out), nil
}

func (c grpcClient) upload(ctx context.Context, file io.Reader) (string, error) {
	ctx, cancel := context.WithCancel(c.signed(ctx))
	defer cancel()
	stream, err := arbiterv1.NewRulesServiceClient(c.conn).CheckPgn(ctx)
	if err != nil {
		return "", err
	}
	go func() {
		for {
			chunk := make([]byte, 4096)
			n, err := file.Read(chunk)
			// Recv reports whatever makes a send fail.
			if stream.Send(&arbiterv1.CheckPgnRequest{Chunk: chunk[:n]}) != nil || err != nil {
				_ = stream.CloseSend()
				return
			}
		}
	}()
	var last string
	for {
		message, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return last, nil
		}
		if err != nil {
			return asJSON(status.Convert(err).Proto()), nil
		}
		last = asJSON(message)
	}
}

func asJSON(message proto.Message) string {
	return compact([]byte(protojson.Format(message)))
}

// compact takes the spaces out of JSON or NDJSON, and leaves anything else as it is.
func compact(reply []byte) string {
	var out bytes.Buffer
	for decoder := json.NewDecoder(bytes.NewReader(reply)); decoder.More(); {
		var value json.RawMessage
		if decoder.Decode(&value) != nil || json.Compact(&out, value) != nil {
			return string(reply)
		}
	}
	return out.String()
}
