// Package device answers the API's calls inside its caller's own process, as the HTTP routes would.
// It is what the npm package runs, and so links no networking.
package device

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apiroute"
	"github.com/arbiter/arbiter/service/internal/judge"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// Device judges the built-in games, within the server's default limits.
type Device struct {
	limits limit.Values
	routes apiroute.Table
	rpcs   map[string]rpc
}

// Reply is what HTTP would carry.
type Reply struct {
	Status int
	Header Header
	Body   []byte
}

// Header holds the headers of a reply.
type Header map[string]string

// Set gives a header its value.
func (h Header) Set(name, value string) { h[name] = value }

// New returns a Device.
func New() *Device {
	j := judge.New(judge.Options{})
	return &Device{limits: j.Limits(), routes: apiroute.NewTable(), rpcs: rpcsOf(j)}
}

// RPCs returns the names that Call takes.
func (d *Device) RPCs() []string { return slices.Sorted(maps.Keys(d.rpcs)) }

// MostBytes returns the size of the largest body that is taken.
func (d *Device) MostBytes() int { return d.limits.RequestBytes }

// Call answers an RPC whose request is JSON. The language is an Accept-Language.
func (d *Device) Call(name string, body []byte, language string) Reply {
	return answer(func(Header) (proto.Message, error) { return d.call(name, input{body: body, language: language}) })
}

// Fetch answers a request to a POST route, or for the variants. The target is a path, with any query.
func (d *Device) Fetch(verb, target string, body []byte, language string) Reply {
	return answer(func(header Header) (proto.Message, error) {
		// url.Parse would link a reader of IP addresses.
		escaped, rawQuery, _ := strings.Cut(target, "?")
		path, err := url.PathUnescape(escaped)
		if err != nil {
			return nil, apierror.InvalidRequest("the address cannot be read: %v", err)
		}
		address := &url.URL{Path: path, RawQuery: rawQuery}
		route := d.routes.Find(address.Path)
		query, err := route.Check(header, verb, address)
		if err != nil {
			return nil, err
		}
		name := string(route.RPC.Name())
		if apiroute.DescribesGames(address) {
			language = "" // as on the server, where these replies are cached for all
		} else if verb == apiroute.Get {
			return nil, serverOnly("GET " + address.Path)
		}
		return d.call(name, input{body, query, language})
	})
}

func (d *Device) call(name string, in input) (proto.Message, error) {
	handle, ok := d.rpcs[name]
	if !ok {
		return nil, serverOnly(name)
	}
	if len(in.body) > d.MostBytes() {
		return nil, limit.TooLarge(d.MostBytes())
	}
	return handle(in)
}

func serverOnly(what string) error {
	return apierror.New(apierror.Unimplemented, apierror.ReasonInvalidRequest,
		"%s needs the server: the device answers /v1/variants, and each POST route but /v1/games:checkPgn", what)
}

// answer encodes what work returns. A panic spoils only its own call.
func answer(work func(Header) (proto.Message, error)) (reply Reply) {
	reply.Header = Header{}
	defer func() {
		if cause := recover(); cause != nil {
			failure := &apierror.Error{Code: apierror.Internal, Message: "internal error: " + apierror.Quote(fmt.Sprint(cause))}
			reply.Status, reply.Body = apiroute.EncodeError(reply.Header, failure)
		}
	}()
	if message, err := work(reply.Header); err != nil {
		reply.Status, reply.Body = apiroute.EncodeError(reply.Header, apierror.Of(err))
	} else {
		reply.Status, reply.Body = 200, apiroute.EncodeReply(reply.Header, message)
	}
	return reply
}
