package httpserver

import (
	"errors"
	"math"
	"net/http"
	"os"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
	"github.com/arbiter/arbiter/service/internal/apiroute"
	"github.com/arbiter/arbiter/service/internal/census"
)

// serveUnary calls an RPC as gRPC would. A body is JSON whatever its Content-Type says.
func (h *handler) serveUnary(x *exchange, rpc grpc.MethodHandler) error {
	ctx, get := x.request.Context(), x.request.Method == http.MethodGet
	body, err := h.readBody(x)
	if err != nil {
		return err
	}
	if get && len(body) > 0 {
		return apierror.InvalidRequest("a GET has its fields in the query, not in a body")
	}
	if err := x.call.Admit(ctx, func(c *census.Census) (census.Tally, error) {
		if get {
			return c.Query(x.query)
		}
		return c.JSON(body)
	}); err != nil {
		return err
	}
	// These replies are the same for every caller, and so have an ETag.
	describesGames := apiroute.DescribesGames(x.request.URL)
	if !describesGames {
		ctx = x.withLanguages(ctx)
	}
	reply, err := rpc(h.rules, x.call.Context(ctx), func(request any) error {
		if get {
			return x.decodeQuery(request.(proto.Message))
		}
		return apijson.Decode(body, request.(proto.Message))
	}, nil)
	if err != nil {
		return err
	}
	text := apiroute.EncodeReply(x.Header(), reply.(proto.Message))
	holds := x.call.HandOver(len(text))
	defer holds.Release()
	if describesGames {
		serveVersioned(x, x.request, text, versionOf(text))
	} else {
		writeWhole(x, http.StatusOK, text)
	}
	return nil
}

// readBody returns the request's body without a byte order mark or surrounding space.
func (h *handler) readBody(x *exchange) ([]byte, error) {
	size := int(min(x.request.ContentLength, math.MaxInt))
	body, err := x.call.Read(x.request.Context(), x.request.Body, size, func(err error) error {
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return apierror.New(apierror.DeadlineExceeded, apierror.ReasonLimitExceeded, "the body did not arrive within %v (--request-timeout)", h.options.RequestTimeout)
		}
		return apierror.InvalidRequest("the body was cut short")
	})
	x.bodyRead = err == nil
	return apijson.Trim(body), err
}
