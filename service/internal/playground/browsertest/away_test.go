package browsertest

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

// cuttable returns a switch that takes the whole server away, with the page's own files.
func (n *network) cuttable() *atomic.Bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	cut, server := new(atomic.Bool), n.server
	n.server = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cut.Load() {
			dropConnection(w, r)
		}
		server.ServeHTTP(w, r)
	})
	return cut
}

// wantPiecesDrawn checks that every piece and ball in view has a picture.
func (p *page) wantPiecesDrawn() {
	p.t.Helper()
	const shown = `[...document.querySelectorAll("#table :is(.piece, .ball)")].filter((e) => e.checkVisibility())`
	blank := evaluate[int](p, shown+`.filter((e) => e.getBBox().width === 0).length`)
	if all := evaluate[int](p, shown+`.length`); blank > 0 || all == 0 {
		p.t.Errorf("%d of %d pieces are invisible", blank, all)
	}
}

func TestPiecesAreDrawnWhileTheServerIsAway(t *testing.T) {
	p := newPage(t, desk)
	cut := p.network.cuttable()
	p.visit("/#variant=crazyhouse")
	p.settle()
	p.tap("e2 e4 d7 d5 e4 d5")

	cut.Store(true)
	p.press("#previous")
	p.wantLabel(square("d5"), "d5, black pawn")
	p.wantPiecesDrawn()
	p.press("#flip")
	p.wantPiecesDrawn()
	p.press("#next")
	p.wantPiecesDrawn()
}

func TestALoadedPageFetchesOnlyFromTheAPI(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.exec(`performance.clearResourceTimings()`)
	p.tap("e2 e4")
	p.press("#flip")
	for _, variant := range []string{"football", "shogi", "xiangqi", "duck"} {
		p.follow("variant=" + variant)
	}
	p.check(pinnedGame)
	for _, address := range evaluate[[]string](p, `performance.getEntriesByType("resource").map(({name}) => new URL(name).pathname)`) {
		// The browser itself asks for the tab's icon when the address changes.
		if !strings.HasPrefix(address, "/v1/") && address != "/playground/icon.svg" {
			t.Fatalf("the page fetched %s", address)
		}
	}
}
