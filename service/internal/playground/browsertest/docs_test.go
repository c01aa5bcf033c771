package browsertest

import (
	"strings"
	"testing"
)

// openOperation opens the API viewer at an operation, and returns the selector of its block.
func openOperation(t *testing.T, name string) (*page, string) {
	t.Helper()
	p, block := newPage(t, desk), `.opblock[id$="_`+name+`"]`
	p.visit("/docs")
	p.await(`document.querySelector(%s)`, block)
	p.press(block + " .opblock-summary-control")
	p.await(`document.querySelector(%s)`, block+" .execute")
	return p, block
}

// execute makes an operation's call, and waits for a text in its reply.
func (p *page) execute(block, want string) {
	p.t.Helper()
	p.press(block + " .execute")
	p.await(`document.querySelector(%s)?.textContent.includes(%s)`, block+" .live-responses-table", want)
}

func TestAPIViewerCallsItsOwnServerOnly(t *testing.T) {
	p, block := openOperation(t, "ApplyMove")
	p.execute(block, `"legal": true`)
	for _, address := range evaluate[[]string](p, `performance.getEntriesByType("resource").map((entry) => entry.name)`) {
		if !strings.HasPrefix(address, p.origin+"/") {
			t.Errorf("the viewer loads %s", address)
		}
	}
}
