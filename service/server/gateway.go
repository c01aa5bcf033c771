package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"os"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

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
		runtime.WithIncomingHeaderMatcher(func(string) (string, bool) { return "", false }),
		runtime.WithWriteContentLength(),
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
	r := *x.request
	r.Method = x.verb()
	if r.Method == http.MethodGet && len(body) > 0 {
		return apierror.InvalidRequest("a GET has its fields in the query, not in a body")
	}
	// No header means anything to a handler, and a body is JSON whatever its Content-Type says.
	r.Header, r.Body = nil, &jsonBody{text: body}
	g.mux.ServeHTTP(x, &r)
	return x.err
}

// readBody returns the request's body without a byte order mark or surrounding space.
func (g *gateway) readBody(x *exchange) ([]byte, error) {
	limit := g.config.Limits.RequestBytes
	if x.request.ContentLength > int64(limit) {
		return nil, tooLarge(limit)
	}
	body, err := io.ReadAll(io.LimitReader(x.request.Body, int64(limit)+1))
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, apierror.New(codes.DeadlineExceeded, apierror.ReasonLimitExceeded, "the body did not arrive within %v (--request-timeout)", g.config.RequestTimeout)
	case err != nil:
		return nil, apierror.InvalidRequest("the body was cut short")
	case len(body) > limit:
		return nil, tooLarge(limit)
	}
	x.bodyRead = true
	return bytes.TrimSpace(bytes.TrimPrefix(body, []byte(byteOrderMark))), nil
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
		err = apierror.New(st.Code(), apierror.ReasonInvalidRequest, "%s", st.Message())
	}
	w.(*exchange).err = err
}
