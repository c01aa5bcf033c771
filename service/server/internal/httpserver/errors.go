package httpserver

import (
	"net/http"

	"google.golang.org/grpc/status"

	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/apiroute"
)

// writeError sends err as the reply.
func writeError(w http.ResponseWriter, err error) {
	code, body := apiroute.EncodeError(w.Header(), apierror.FromStatus(status.Convert(err)))
	writeWhole(w, code, body)
}
