package diagram

import (
	_ "embed" // for pieces.svg
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
)

// Pieces is an SVG document that defines the drawings of the pieces, and the ball.
//
//go:embed pieces.svg
var Pieces string

// drawings holds each definition in Pieces by its id, so that a diagram carries only those that it uses.
var drawings = sync.OnceValue(func() map[string]string {
	// Tokens are read one by one, since xml.Unmarshal would weigh on the npm package.
	document, byID := xml.NewDecoder(strings.NewReader(Pieces)), map[string]string{}
	for {
		begins := document.InputOffset()
		token, err := document.Token()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "g" {
			err = document.Skip()
			for _, attribute := range start.Attr {
				if attribute.Name.Local == "id" {
					byID[attribute.Value] = Pieces[begins:document.InputOffset()]
				}
			}
		}
		if errors.Is(err, io.EOF) {
			return byID
		} else if err != nil {
			panic(fmt.Sprintf("pieces.svg: %v", err))
		}
	}
})
