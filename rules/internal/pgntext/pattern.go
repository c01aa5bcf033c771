package pgntext

import (
	"regexp"
	"sync"
)

// Pattern is a regular expression that is compiled when it is first needed, as most runs read chess alone.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
