package main

import (
	"os"
	"runtime/debug"
)

// ballast lets that much more garbage gather between collections, while the result is kept alive.
// The live heap is so small that Go would otherwise collect all the time. A larger GOGC would do
// the same, but would also multiply a heap that is large. The ballast's own pages are never touched.
func ballast(bytes int) []byte {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	return make([]byte, bytes)
}

// limitMemory has Go collect harder as the process nears a size, unless GOMEMLIMIT names another.
func limitMemory(bytes int64) (restore func()) {
	if os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	previous := debug.SetMemoryLimit(bytes)
	return func() { debug.SetMemoryLimit(previous) }
}
