package definition

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// nearest returns the key that a name may be a misspelling of, or "".
func (f *Format) nearest(name string) string {
	lower := strings.ToLower(core.Clip(name, 64))
	nearest, least := "", 2+len(lower)/8
	letters := lettersOf(lower)
	for _, known := range f.spellings {
		// A text may have thousands of unknown keys, and these two bounds from below rule out nearly every pair.
		if max(len(known.lower)-len(lower), len(lower)-len(known.lower)) > least ||
			max(bits.OnesCount32(letters&^known.letters), bits.OnesCount32(known.letters&^letters)) > least {
			continue
		}
		if distance := editDistance(lower, known.lower, least); distance <= least {
			nearest, least = known.name, distance-1
		}
	}
	return nearest
}

// spelling is a key as it is compared with a misspelt one.
type spelling struct {
	name, lower string
	letters     uint32
}

func spellingOf(name string) spelling {
	lower := strings.ToLower(name)
	return spelling{name, lower, lettersOf(lower)}
}

// lettersOf returns a bit for each letter of a word. Other signs share those bits.
func lettersOf(word string) (letters uint32) {
	for i := range len(word) {
		letters |= 1 << (word[i] % 32)
	}
	return letters
}

// editDistance returns how many letters must be added, dropped or changed to make one word of another, or else some number above most.
func editDistance(a, b string, most int) int {
	row := make([]int, 0, 64)
	for j := range len(b) + 1 {
		row = append(row, j)
	}
	for i := range len(a) {
		if slices.Min(row) > most {
			return most + 1
		}
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
