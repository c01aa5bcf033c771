package server

import (
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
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
	call    call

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

// languages returns the caller's Accept-Language, and notes that the reply depends on it.
func (x *exchange) languages() []string {
	x.Header().Add("Vary", languageHeader)
	// gRPC metadata is printable ASCII, and so is any language tag.
	printable := func(r rune) rune {
		if r < ' ' || r > '~' {
			return -1
		}
		return r
	}
	var values []string
	for _, value := range x.request.Header[languageHeader] {
		values = append(values, strings.Map(printable, value))
	}
	return values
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

func setBodyHeaders(w http.ResponseWriter, contentType string, size int) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(size))
	w.Header().Set("X-Content-Type-Options", "nosniff")
}

type httpCaller struct{ request *http.Request }

func (c httpCaller) header(name string) []string { return c.request.Header[name] }
func (c httpCaller) remoteAddr() string          { return c.request.RemoteAddr }
