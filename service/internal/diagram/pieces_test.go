package diagram

import (
	"encoding/xml"
	"testing"
)

func TestEveryDrawingIsCutOutWhole(t *testing.T) {
	type group struct {
		ID      string `xml:"id,attr"`
		Content string `xml:",innerxml"`
	}
	var file struct {
		Groups []group `xml:"defs>g"`
	}
	if err := xml.Unmarshal([]byte(Pieces), &file); err != nil || len(file.Groups) != len(drawings()) {
		t.Fatalf("%d drawings of %d are cut out: %v", len(drawings()), len(file.Groups), err)
	}
	for _, want := range file.Groups {
		var got group
		if err := xml.Unmarshal([]byte(drawings()[want.ID]), &got); err != nil || got != want {
			t.Errorf("%s is cut out as %q: %v", want.ID, drawings()[want.ID], err)
		}
	}
}
