package diagram

import (
	_ "embed" // for pieces.svg
	"encoding/xml"
	"fmt"
	"sync"
)

// Pieces is an SVG document that defines the drawings of the pieces, and the ball.
//
//go:embed pieces.svg
var Pieces string

// drawings holds each definition in Pieces by its id, so that a diagram carries only those that it uses.
var drawings = sync.OnceValue(func() map[string]string {
	type group struct {
		XMLName    xml.Name   `xml:"g"`
		ID         string     `xml:"id,attr"`
		Attributes []xml.Attr `xml:",any,attr"`
		Shapes     string     `xml:",innerxml"`
	}
	var document struct {
		Groups []group `xml:"defs>g"`
	}
	if err := xml.Unmarshal([]byte(Pieces), &document); err != nil {
		panic(fmt.Sprintf("pieces.svg: %v", err))
	}
	byID := make(map[string]string, len(document.Groups))
	for _, g := range document.Groups {
		definition, err := xml.Marshal(g)
		if err != nil {
			panic(fmt.Sprintf("pieces.svg: %s: %v", g.ID, err))
		}
		byID[g.ID] = string(definition)
	}
	return byID
})
