package server

import (
	"bytes"
	"context"
	"errors"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/census"
)

// The replies under variantsPath change only with the server's games, and so have an ETag.
const variantsPath = "/v1/variants"

// gateway serves the unary RPCs as JSON. It calls the service directly, which is safe because the
// whole exchange runs inside the interceptor.
type gateway struct {
	config *Config
	mux    *runtime.ServeMux
}

func newGateway(config *Config, rules arbiterv1.RulesServiceServer) (*gateway, error) {
	mux := runtime.NewServeMux(
		runtime.WithMarshalerOption(runtime.MIMEWildcard, new(marshaler)),
		runtime.WithDisablePathLengthFallback(),
		runtime.WithIncomingHeaderMatcher(func(name string) (string, bool) { return name, true }),
		runtime.WithForwardResponseOption(secureReply),
		runtime.WithErrorHandler(keepError),
	)
	return &gateway{config, mux}, arbiterv1.RegisterRulesServiceHandlerServer(context.Background(), mux, rules)
}

func (g *gateway) serve(x *exchange) error {
	body, err := g.readBody(x)
	if err != nil {
		return err
	}
	if err := admitRequest(x, body); err != nil {
		return err
	}
	r := *x.request
	// No other header means anything to a handler, and a body is JSON whatever its Content-Type says.
	r.Header, r.Body = nil, &jsonBody{text: body}
	describesGames := strings.HasPrefix(r.URL.Path, variantsPath)
	if !describesGames {
		if languages := x.languages(); languages != nil {
			r.Header = http.Header{languageHeader: languages}
		}
	}
	reply := &gatewayReply{ResponseWriter: x}
	if g.mux.ServeHTTP(reply, &r); reply.err != nil {
		return reply.err
	}
	x.call.holds.work.shrinkTo(len(reply.body))
	if describesGames {
		serveVersioned(x, x.request, reply.body, versionOf(reply.body))
		return nil
	}
	x.Header().Set("Content-Length", strconv.Itoa(len(reply.body)))
	_, _ = x.Write(reply.body) // There is nobody left to tell.
	return nil
}

// readBody returns the request's body without a byte order mark or surrounding space.
func (g *gateway) readBody(x *exchange) ([]byte, error) {
	size := int(min(x.request.ContentLength, math.MaxInt))
	body, err := x.call.readRequest(x.request.Context(), x.request.Body, size, func(err error) error {
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return apierror.New(apierror.DeadlineExceeded, apierror.ReasonLimitExceeded, "the body did not arrive within %v (--request-timeout)", g.config.RequestTimeout)
		}
		return apierror.InvalidRequest("the body was cut short")
	})
	x.bodyRead = err == nil
	return bytes.TrimSpace(bytes.TrimPrefix(body, []byte(byteOrderMark))), err
}

// admitRequest counts what the body or the query holds, and returns when it may be decoded.
func admitRequest(x *exchange, body []byte) (err error) {
	var held census.Tally
	switch {
	case x.request.Method != http.MethodGet:
		held, err = x.call.method.census.JSON(body)
	case len(body) > 0:
		err = apierror.InvalidRequest("a GET has its fields in the query, not in a body")
	default:
		held, err = x.call.method.census.Query(x.query)
	}
	if err != nil {
		return err
	}
	return x.call.admit(x.request.Context(), held)
}

// gatewayReply takes what the gateway would have sent, which it writes in one piece.
type gatewayReply struct {
	http.ResponseWriter
	body []byte
	err  error
}

func (r *gatewayReply) Write(body []byte) (int, error) {
	r.body = body
	return len(body), nil
}

// secureReply keeps a browser from running anything in a reply that it opens by itself.
func secureReply(_ context.Context, w http.ResponseWriter, reply proto.Message) error {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if _, ok := reply.(*arbiterv1.RenderDiagramResponse); ok {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	}
	return nil
}

// keepError hands an error back to the interceptor instead of writing it. The gateway's own
// complaints, about a body or a parameter, are given the API's reason.
func keepError(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, _ *http.Request, err error) {
	if st, ok := status.FromError(err); ok && apierror.InfoOf(st) == nil && (st.Code() == codes.InvalidArgument || st.Code() == codes.NotFound) {
		err = apierror.New(apierror.Code(st.Code()), apierror.ReasonInvalidRequest, "%s", st.Message())
	}
	w.(*gatewayReply).err = err
}
