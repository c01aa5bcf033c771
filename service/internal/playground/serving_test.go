package playground_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/internal/testserver"
	"github.com/arbiter/arbiter/service/server"
)

// head returns the status and headers of a GET.
func head(t *testing.T, srv *server.Server, address string, header http.Header) (int, http.Header) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+srv.HTTPAddr()+address, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, response.Header
}

func TestPagesAreServedWithoutAKeyUnlessTurnedOff(t *testing.T) {
	guarded := testserver.Start(t, testserver.WithKey(t, "playground-test-key"))
	bare := testserver.Start(t, func(config *server.Config) { config.NoUI = true })
	tests := []struct {
		address, contentType string
		withoutUI            int
	}{
		{"/", "text/html", http.StatusNotFound},
		{"/playground/js/main.js", "text/javascript", http.StatusNotFound},
		{"/playground/css/board.css", "text/css", http.StatusNotFound},
		{"/playground/pieces.svg", "image/svg+xml", http.StatusNotFound},
		{"/docs", "text/html", http.StatusNotFound},
		{"/docs/", "text/html", http.StatusNotFound},
		{"/docs/swagger-ui.css", "text/css", http.StatusNotFound},
		{"/openapi.json", "application/json", http.StatusOK},
	}
	for _, test := range tests {
		t.Run(test.address, func(t *testing.T) {
			status, header := head(t, guarded, test.address, nil)
			if got := header.Get("Content-Type"); status != http.StatusOK || !strings.HasPrefix(got, test.contentType) {
				t.Errorf("got %d %s, want 200 %s", status, got, test.contentType)
			}
			if policy := header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src '") {
				t.Errorf("the policy is %q", policy)
			}
			if status, _ := head(t, guarded, test.address, http.Header{"If-None-Match": {header.Get("ETag")}}); status != http.StatusNotModified {
				t.Errorf("asking again gives %d, want 304", status)
			}
			if status, _ := head(t, bare, test.address, nil); status != test.withoutUI {
				t.Errorf("with no UI it gives %d, want %d", status, test.withoutUI)
			}
		})
	}
}

func TestOtherAddressesGetTheAPIsError(t *testing.T) {
	srv := testserver.Start(t)
	for _, address := range []string{"/playground/", "/playground/js/", "/playground/lint/package.json", "/docs/missing.js"} {
		status, header := head(t, srv, address, nil)
		if got := header.Get("Content-Type"); status != http.StatusNotFound || got != "application/json" {
			t.Errorf("%s gives %d %s, want a 404 in JSON", address, status, got)
		}
	}
}
