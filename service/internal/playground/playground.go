// Package playground holds the page on which any variant can be played and a
// PGN file checked. The page, in web/, is an ordinary client of the JSON API.
package playground

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/arbiter/arbiter/service/internal/diagram"
)

// ContentSecurityPolicy lets the page load and call its own server only. It
// allows no inline script or style, and no string to become markup.
const ContentSecurityPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

//go:embed web
var web embed.FS

// Files returns the contents of the page and of all that it loads, by their paths from the server's root.
func Files() map[string][]byte {
	files := map[string][]byte{"/playground/pieces.svg": []byte(diagram.Pieces)}
	err := fs.WalkDir(web, "web", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		address := path.Join("/playground", strings.TrimPrefix(name, "web"))
		if name == "web/index.html" {
			address = "/"
		}
		files[address], err = web.ReadFile(name)
		return err
	})
	if err != nil {
		panic(err) // Reading embedded files cannot fail.
	}
	files["/"] = withDrawings(files["/"])
	return files
}

// withDrawings puts the pieces' drawings in the page. A browser fetches a drawing in another file
// anew for each piece, and shows nothing if the server is away. A prefix keeps their ids apart from the page's.
func withDrawings(page []byte) []byte {
	drawings := strings.ReplaceAll(diagram.Pieces, ` id="`, ` id="drawing-`)
	return bytes.Replace(page, []byte("<!-- pieces.svg -->"), []byte(drawings), 1)
}
