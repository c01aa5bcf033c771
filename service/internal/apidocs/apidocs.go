// Package apidocs holds the page on which the API can be browsed and tried.
//
// The viewer is Swagger UI as swgui embeds it. The page around it is our own,
// because swgui's has inline scripts, which ContentSecurityPolicy forbids.
package apidocs

import (
	_ "embed" // for web/
	"net/http"

	"github.com/swaggest/swgui/v5/static"
	"github.com/vearutop/statigz"
)

// ContentSecurityPolicy lets the page load and call its own server only.
// Swagger UI styles elements inline, and shows icons and image replies from data: and blob: addresses.
const ContentSecurityPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
	"object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

var (
	//go:embed web/index.html
	page []byte
	//go:embed web/start.js
	script []byte
)

// Files returns the contents of the page and of its script, by their paths from the server's root.
func Files() map[string][]byte {
	return map[string][]byte{"/docs/": page, "/docs/start.js": script}
}

// Viewer returns the handler of Swagger UI's own files, and the paths of those that the page loads.
func Viewer() (handler http.Handler, paths []string) {
	return http.StripPrefix("/docs/", statigz.FileServer(static.FS)), []string{"/docs/swagger-ui.css", "/docs/swagger-ui-bundle.js"}
}
