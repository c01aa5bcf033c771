package httpserver

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"strconv"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// smallBodyBytes is how much of an unread body net/http discards by itself.
const smallBodyBytes = 256 << 10

// languageHeader reaches the handlers as the gRPC metadata of the same name.
const languageHeader = "Accept-Language"

// exchange is one call over HTTP.
type exchange struct {
	http.ResponseWriter
	request *http.Request
	query   url.Values
	call    admission.Call

	bodyRead bool // nothing is left of the request's body
	answered bool // the route has itself told the client of its error
}

// FlushError flushes the compressing writer and then the one beneath, since the first may hide errors.
func (x *exchange) FlushError() error {
	_ = http.NewResponseController(x.ResponseWriter).Flush()
	return http.NewResponseController(x.Unwrap()).Flush()
}

// Unwrap returns net/http's own writer.
func (x *exchange) Unwrap() http.ResponseWriter {
	return x.ResponseWriter.(interface{ Unwrap() http.ResponseWriter }).Unwrap()
}

// withLanguages adds the caller's Accept-Language to ctx, and notes that the reply depends on it.
func (x *exchange) withLanguages(ctx context.Context) context.Context {
	x.Header().Add("Vary", languageHeader)
	return metadata.NewIncomingContext(ctx, metadata.MD{"accept-language": x.request.Header[languageHeader]})
}

// decodeQuery fills request from the parameters of the URL.
func (x *exchange) decodeQuery(request proto.Message) error {
	if err := runtime.PopulateQueryParameters(request, x.query, new(utilities.DoubleArray)); err != nil {
		return apierror.InvalidRequest("%v", err)
	}
	return nil
}

// refuse sends an error. Many clients read nothing until they have sent everything, and would see
// only a broken connection, so what is left of a large body is discarded, within --request-timeout.
func (x *exchange) refuse(err error) {
	r := x.request
	if x.bodyRead || r.ProtoMajor > 1 || 0 <= r.ContentLength && r.ContentLength < smallBodyBytes {
		writeError(x, err)
		return
	}
	control := x.fullDuplex()
	writeError(x, err)
	if control.Flush() == nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
}

// fullDuplex allows reading after the reply has begun. Otherwise HTTP/1 drops the rest of the
// upload and reports a clean end.
func (x *exchange) fullDuplex() *http.ResponseController {
	control := http.NewResponseController(x)
	if x.request.ProtoMajor == 1 {
		_ = control.EnableFullDuplex() // It fails only for a writer that is not net/http's.
		// If the upload breaks off, its remains must not be read as the next request.
		x.Header().Set("Connection", "close")
	}
	return control
}

// writeWhole sends a reply that is all at hand.
func writeWhole(w http.ResponseWriter, code int, body []byte) {
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(code)
	_, _ = w.Write(body) // There is nobody left to tell.
}

type caller struct{ request *http.Request }

func (c caller) Header(name string) []string { return c.request.Header[name] }
func (c caller) RemoteAddr() string          { return c.request.RemoteAddr }
