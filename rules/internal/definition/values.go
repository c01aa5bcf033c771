package definition

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// The limits of values: characters of prose, bytes of a position, and any count.
const (
	maxTitle, maxSummary, maxName = 80, 400, 40
	maxStart                      = 1024
	maxCount                      = 100_000
)

func badValue(value, wanted string) error {
	return fmt.Errorf("%s is not %s", core.Quote(value), wanted)
}

// ReadBool reads true or false.
func ReadBool(_ *Definition, value string) (bool, error) {
	if isTrue := strings.EqualFold(value, "true"); isTrue || strings.EqualFold(value, "false") {
		return isTrue, nil
	}
	return false, badValue(value, "true or false")
}

// ReadSwitch reads the name of the one form that a rule has, or none.
func ReadSwitch(form string) Reader[bool] {
	return func(_ *Definition, value string) (bool, error) {
		if on := strings.EqualFold(value, form); on || strings.EqualFold(value, "none") {
			return on, nil
		}
		return false, badValue(value, form+" or none")
	}
}

// ReadCount reads a whole number.
func ReadCount(_ *Definition, value string) (int, error) {
	count, err := strconv.Atoi(value)
	if err != nil || count < 0 || count > maxCount {
		return 0, badValue(value, fmt.Sprintf("a whole number from 0 to %d", maxCount))
	}
	return count, nil
}

// readRank reads a rank's number, and counts it from 0.
func readRank(_ *Definition, value string) (int, error) {
	rank, err := strconv.Atoi(value)
	if err != nil || rank < 1 || rank > grid.Ranks {
		return 0, badValue(value, fmt.Sprintf("a rank from 1 to %d", grid.Ranks))
	}
	return rank - 1, nil
}

// readFile reads a file's letter or number, and counts it from 0.
func readFile(_ *Definition, value string) (int, error) {
	file, err := strconv.Atoi(value)
	if err != nil && len(value) == 1 {
		file = int(unicode.ToLower(rune(value[0]))-'a') + 1
	}
	if file < 1 || file > grid.Files {
		return 0, badValue(value, fmt.Sprintf("a file from a to %c, or from 1 to %d", 'a'+grid.Files-1, grid.Files))
	}
	return file - 1, nil
}

// counted turns the last file or rank into how many there are.
func counted(read Reader[int]) Reader[int] {
	return func(d *Definition, value string) (int, error) {
		last, err := read(d, value)
		return last + 1, err
	}
}

var results = map[string]Result{"win": Win, "loss": Loss, "draw": Draw}

func readResult(_ *Definition, value string) (Result, error) {
	if result, ok := results[strings.ToLower(value)]; ok {
		return result, nil
	}
	return NoResult, badValue(value, "win, loss or draw")
}

// ReadResultOrNone reads win, loss, draw or none.
func ReadResultOrNone(d *Definition, value string) (Result, error) {
	result, err := readResult(d, value)
	if err != nil && !strings.EqualFold(value, "none") {
		return NoResult, badValue(value, "win, loss, draw or none")
	}
	return result, nil
}

// ReadRegion reads squares, with * for any file or rank. Those beyond the game's own board are harmless.
func ReadRegion(d *Definition, value string) (grid.Set, error) {
	var region grid.Set
	if core.IsNone(value) {
		return region, nil
	}
	for word := range strings.FieldsSeq(value) {
		squares, ok := grid.Everywhere(), true
		if file := word[:1]; file != "*" {
			number, err := readFile(d, file)
			squares, ok = grid.File(number), err == nil && file[0] > '9'
		}
		if rank := word[1:]; rank != "*" && word != "*" {
			number, err := readRank(d, rank)
			squares, ok = squares.And(grid.Rank(number)), ok && err == nil
		}
		if !ok {
			return region, badValue(word, "a square from a1 to l10, a rank such as *8, or a file such as a*")
		}
		region = region.Or(squares)
	}
	return region, nil
}

func readStart(_ *Definition, value string) (string, error) {
	switch {
	case len(core.Fields(value, nil)) == 0:
		return "", badValue(value, "a position")
	case len(value) > maxStart:
		return "", fmt.Errorf("the position takes more than %d characters", maxStart)
	}
	return value, nil
}

func readProse(limit int) Reader[string] {
	return func(_ *Definition, value string) (string, error) {
		switch {
		case !utf8.ValidString(value) || strings.ContainsFunc(value, unicode.IsControl):
			return "", badValue(value, "plain text in UTF-8")
		case utf8.RuneCountInString(value) > limit:
			return "", fmt.Errorf("the text takes more than %d characters", limit)
		}
		return value, nil
	}
}
