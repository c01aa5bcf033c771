package source

import (
	"path"
	"slices"
	"strings"
)

// Endings tells a user which names are looked for.
const Endings = ".pgn, .kif, .kifu, .ki2, .ki2u or .csa, with or without .gz, .zst or .bz2"

var recordEndings, compressedEndings = []string{".pgn", ".kif", ".kifu", ".ki2", ".ki2u", ".csa"}, []string{".gz", ".zst", ".zstd", ".bz2"}

func endsIn(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func hasRecordName(name string) bool {
	if endsIn(name, compressedEndings...) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return endsIn(name, recordEndings...)
}

// HasPackedName reports whether a name promises a compressed file or a zip archive.
func HasPackedName(name string) bool {
	return endsIn(name, compressedEndings...) || endsIn(name, ".zip")
}

// isAttributes knows the names under which macOS keeps a file's attributes.
func isAttributes(base string) bool { return strings.HasPrefix(base, "._") }
