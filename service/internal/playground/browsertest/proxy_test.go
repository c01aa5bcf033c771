package browsertest

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
)

// A network stands between a page and its server, and can spoil the calls of the API.
type network struct {
	server http.Handler

	mu    sync.Mutex
	fault fault
	held  chan struct{} // is closed to let the calls go on
}

// A fault answers a call in the server's place.
type fault func(w http.ResponseWriter, r *http.Request)

func dropConnection(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func badGateway(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "<h1>Bad Gateway</h1>", http.StatusBadGateway)
}

func neverAnswer(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func stallInTheReply(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"legal":`)
	_ = http.NewResponseController(w).Flush()
	<-r.Context().Done()
}

// newNetwork returns a network to the server at address, and the origin at which a browser enters it.
func newNetwork(t *testing.T, address string) (*network, string) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	n := &network{server: proxy}
	entry := httptest.NewServer(n)
	t.Cleanup(func() {
		entry.CloseClientConnections()
		entry.Close()
	})
	return n, entry.URL
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Only once the body is read does net/http notice that the browser has left.
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	n.mu.Lock()
	fault, held := n.fault, n.held
	n.mu.Unlock()
	isCall := strings.HasPrefix(r.URL.Path, "/v1/")
	if isCall && held != nil {
		<-held
	}
	if isCall && fault != nil {
		fault(w, r)
		return
	}
	n.server.ServeHTTP(w, r)
}

// spoil makes every call meet a fault from now on. With nil, calls succeed again.
func (n *network) spoil(f fault) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.fault = f
}

// holdDuring keeps all calls waiting while something is done.
func (n *network) holdDuring(do func()) {
	held := make(chan struct{})
	n.setHeld(held)
	defer close(held)
	defer n.setHeld(nil)
	do()
}

func (n *network) setHeld(held chan struct{}) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.held = held
}

func (n *network) isHolding() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.held != nil
}
