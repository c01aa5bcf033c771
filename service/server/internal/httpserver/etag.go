package httpserver

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"
)

// versionOf returns an ETag that is the same on every replica. It is weak, because the content may
// be sent compressed or not.
func versionOf(content []byte) string {
	return fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content))
}

// serveVersioned sends content, or 304 to a client that has this version of it.
func serveVersioned(w http.ResponseWriter, r *http.Request, content []byte, version string) {
	w.Header().Set("ETag", version)
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
