package playground_test

import (
	"path"
	"regexp"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/playground"
)

func TestPlaygroundNamesNoVariant(t *testing.T) {
	files := playground.Files()
	delete(files, "/playground/pieces.svg") // Some games are named after a piece.
	for _, variant := range rules.Variants() {
		// The state's field "football" has the same name as the variant, so only a string counts.
		quoted := regexp.MustCompile("[\"'`=]" + variant.ID() + "[\"'`&]")
		for address, content := range files {
			if quoted.Match(content) {
				t.Errorf("%s names the variant %s", address, variant.ID())
			}
		}
	}
}

func TestEverythingThatIsLoadedIsEmbedded(t *testing.T) {
	references := map[string]*regexp.Regexp{
		"":    regexp.MustCompile(`<(?:link|script|img) [^>]*(?:href|src)="([^"]+)"`),
		".js": regexp.MustCompile(`(?:from |new URL\()"([^"]+)"`),
	}
	files, found := playground.Files(), 0
	for address, content := range files {
		pattern, ok := references[path.Ext(address)]
		if !ok {
			continue
		}
		for _, match := range pattern.FindAllSubmatch(content, -1) {
			found++
			if target := path.Join(path.Dir(address), string(match[1])); files[target] == nil {
				t.Errorf("%s loads %s, which is not embedded", address, match[1])
			}
		}
	}
	if found < len(files) {
		t.Errorf("found only %d references among %d files", found, len(files))
	}
}
