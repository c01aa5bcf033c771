package translate

import (
	"strings"

	"golang.org/x/text/language"
)

// mostHeaderBytes is how much of an Accept-Language is read: some fifty entries.
const mostHeaderBytes = 512

// Match returns the language that an Accept-Language header likes best. A region or script makes
// no difference, and a language never stands in for another, however near.
func Match(acceptLanguage string) *Language {
	best, bestWeight := "", float32(0)
	// Entries are parsed one by one, so that an unknown tag does not hide the others.
	for entry := range strings.SplitSeq(acceptLanguage[:min(len(acceptLanguage), mostHeaderBytes)], ",") {
		tags, weights, _ := language.ParseAcceptLanguage(strings.ToLower(entry)) // It takes only a small q.
		if len(tags) == 0 || weights[0] <= bestWeight {
			continue
		}
		base, _, _ := tags[0].Raw()
		if code := base.String(); code == "en" || languages[code] != nil {
			best, bestWeight = code, weights[0]
		}
	}
	if get := languages[best]; get != nil {
		return get()
	}
	return nil
}
