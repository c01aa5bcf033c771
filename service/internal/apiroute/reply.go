package apiroute

import (
	"bytes"
	"sync"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apijson"
)

const jsonContentType = "application/json"

// Header is the header of a reply.
type Header interface{ Set(name, value string) }

// scratch holds buffers in which a reply can grow, so that only its final size is allocated.
var scratch = sync.Pool{New: func() any { return new([]byte) }}

// EncodeReply returns a reply as JSON, except that a diagram is the image itself, and sets its type.
func EncodeReply(header Header, reply proto.Message) []byte {
	if diagram, ok := reply.(*arbiterv1.RenderDiagramResponse); ok {
		SetContentType(header, "image/svg+xml")
		// A browser that opens the image by itself must run nothing in it.
		header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
		return []byte(diagram.GetSvg())
	}
	SetContentType(header, jsonContentType)
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = append(apijson.Append((*buffer)[:0], reply), '\n')
	return bytes.Clone(*buffer)
}

// EncodeError returns the status and the body of an error, and sets the headers that HTTP has for it.
func EncodeError(header Header, failure *apierror.Error) (status int, body []byte) {
	if failure.Code == apierror.Unauthenticated {
		header.Set("WWW-Authenticate", "Bearer")
	}
	if seconds, ok := failure.Metadata[apierror.RetryAfterKey]; ok {
		header.Set("Retry-After", seconds)
	}
	return failure.HTTPStatus(), EncodeReply(header, failure.Proto())
}

// SetContentType also keeps a browser from guessing another.
func SetContentType(header Header, contentType string) {
	header.Set("Content-Type", contentType)
	header.Set("X-Content-Type-Options", "nosniff")
}
