package diagram

import (
	_ "embed" // for pieces.svg
	"strings"
	"sync"
)

// Pieces is an SVG document that defines the drawings of the pieces, and the ball.
//
//go:embed pieces.svg
var Pieces string

// drawings holds each definition in Pieces by its id, so that a diagram carries only those that it uses.
// An XML decoder would weigh on the npm package, so a test holds the file to groups that can be cut apart.
var drawings = sync.OnceValue(func() map[string]string {
	const begin, end = `<g id="`, `</g>`
	byID := map[string]string{}
	for _, rest := range strings.Split(Pieces, begin)[1:] {
		id, _, _ := strings.Cut(rest, `"`)
		group, _, _ := strings.Cut(rest, end)
		byID[id] = begin + group + end
	}
	return byID
})
