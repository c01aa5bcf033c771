package source

import (
	"bytes"
	"slices"
)

// A mark is some bytes, at an offset, by which a kind of file is known.
type mark struct {
	at   int
	text string
}

var (
	// A zip archive starts with its first member, or else with its end.
	zipMarks = []mark{{0, "PK\x03\x04"}, {0, "PK\x05\x06"}}
	// These are gzip, bzip2, and zstd with either first frame.
	compressedMarks = []mark{{0, "\x1f\x8b"}, {0, "BZh"}, {0, "\x28\xb5\x2f\xfd"}, {1, "\x2a\x4d\x18"}}
	tarMarks        = []mark{{257, "ustar\x00"}, {257, "ustar  \x00"}}
)

// IsPacked reports whether the first 512 bytes of a file show it to be an archive, or compressed.
func IsPacked(head []byte) bool {
	return hasMark(head, slices.Concat(zipMarks, compressedMarks, tarMarks))
}

func hasMark(head []byte, marks []mark) bool {
	return slices.ContainsFunc(marks, func(m mark) bool { return bytes.HasPrefix(head[min(m.at, len(head)):], []byte(m.text)) })
}
