package httpserver

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/rs/cors"

	"github.com/arbiter/arbiter/service/server/internal/admission"
)

// allowOrigins lets the pages of other origins call next. A preflight carries no key, so it is
// answered before the guards.
func allowOrigins(entries []string, next http.Handler) (http.Handler, error) {
	var origins []string
	for _, entry := range entries {
		origin := strings.TrimSuffix(strings.TrimSpace(entry), "/")
		if origin == "" {
			continue
		}
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || !strings.EqualFold(origin, u.Scheme+"://"+u.Host)) {
			return nil, fmt.Errorf("--cors-origins: %q is not an origin such as https://app.example.com, or *", entry)
		}
		origins = append(origins, origin)
	}
	if len(origins) == 0 {
		return next, nil
	}
	return cors.New(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{admission.RequestIDHeader, "Retry-After", "ETag"},
		MaxAge:         7200,
	}).Handler(next), nil
}
