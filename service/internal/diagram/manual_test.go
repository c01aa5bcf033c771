package diagram_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

var update = flag.Bool("update", false, "redraw the manual's diagrams")

func TestManualsDiagramsAreCurrent(t *testing.T) {
	diagrams := map[string]*request{"football-play": {Variant: "football", Position: footballInPlay}}
	for _, variant := range rules.Variants() {
		if variant.Info().Definition != "" {
			break // those with a page of their own come first
		}
		diagrams[variant.ID()] = &request{Variant: variant.ID()}
	}
	for name, req := range diagrams {
		req.Size = 360
		file, want := filepath.Join("../../../docs/images", name+".svg"), render(t, req)
		if *update {
			if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		// Git may have changed the line ends, here or in pieces.svg.
		lineFeeds := strings.NewReplacer("\r\n", "\n")
		if got, err := os.ReadFile(file); err != nil || lineFeeds.Replace(string(got)) != lineFeeds.Replace(want) {
			t.Errorf("docs/images/%s.svg is not current. Run: go test ./service/internal/diagram -update", name)
		}
	}
}
