package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
)

// respellings are the only changes that a released sentence has had.
var respellings = strings.NewReplacer("seventy five moves", "seventy-five moves")

func TestEveryReleasedAnswerStillHolds(t *testing.T) {
	files, _ := filepath.Glob("testdata/releases/*.jsonl")
	if len(files) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			release := openRelease(t, file, func(args []string, stdin io.Reader, stdout io.Writer) int {
				return run(t.Context(), args, stdin, stdout, io.Discard)
			})
			for i, then := range release.exchanges {
				then = then.withAGameStillUnknown(t)
				if err := release.repeat(t, then).keeps(then); err != nil {
					t.Errorf("%s:%d: %s%s: %v", file, i+1, then.Call, strings.Join(then.Args, " "), err)
				}
			}
		})
	}
}

var unknownVariant = regexp.MustCompile(`[Uu]nknown variant "([^"]+)"`)

// withAGameStillUnknown misspells a game that the release did not know and that has been added since.
// That it never would be was no promise, but how an unknown game is answered is one.
func (e exchange) withAGameStillUnknown(t *testing.T) exchange {
	named := unknownVariant.FindStringSubmatch(fmt.Sprint(e.Reply))
	if named == nil {
		return e
	}
	if _, err := rules.Lookup(named[1]); err != nil {
		return e
	}
	text, err := json.Marshal(e)
	if err != nil {
		t.Fatal(err)
	}
	var misspelled exchange
	if err := json.Unmarshal([]byte(strings.ReplaceAll(string(text), named[1], "0"+named[1][1:])), &misspelled); err != nil {
		t.Fatal(err)
	}
	return misspelled
}

func TestAReplyMayGainButNotLoseOrChange(t *testing.T) {
	const released = `{"legal": true, "moves": ["e4"], "variants": ["a"]}`
	for reply, kept := range map[string]bool{
		`{"legal": true, "moves": ["e4"], "variants": ["a", "b"], "key": 1}`: true,
		`{"legal": false, "moves": ["e4"], "variants": ["a"]}`:               false,
		`{"moves": ["e4"], "variants": ["a"]}`:                               false,
		`{"legal": true, "moves": ["e4", "d4"], "variants": ["a"]}`:          false,
		`{"legal": true, "moves": ["e4"], "variants": ["b", "a"]}`:           false,
		`{"legal": true, "moves": "e4", "variants": ["a"]}`:                  false,
	} {
		if err := keeps(readReply([]byte(reply)), readReply([]byte(released)), "reply"); (err == nil) != kept {
			t.Errorf("%s: %v", reply, err)
		}
	}
}

func TestACommandMayListMoreButMustWriteTheSameFiles(t *testing.T) {
	released := exchange{Grows: true, Reply: []any{"a", "b"}, Written: map[string]any{"o.pgn": "*"}}
	for name, row := range map[string]struct {
		now  exchange
		kept bool
	}{
		"a line between":   {exchange{Reply: []any{"a", "c", "b"}, Written: released.Written}, true},
		"a line lost":      {exchange{Reply: []any{"a", "c"}, Written: released.Written}, false},
		"another status":   {exchange{Reply: released.Reply, Written: released.Written, Status: 1}, false},
		"one more file":    {exchange{Reply: released.Reply, Written: map[string]any{"o.pgn": "*", "input.pgn": ""}}, false},
		"a file not there": {exchange{Reply: released.Reply}, false},
	} {
		if err := row.now.keeps(released); (err == nil) != row.kept {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func (e exchange) keeps(then exchange) error {
	if e.Status != then.Status {
		return fmt.Errorf("the status is %d, and was %d", e.Status, then.Status)
	}
	if now, was := slices.Sorted(maps.Keys(e.Written)), slices.Sorted(maps.Keys(then.Written)); !slices.Equal(now, was) {
		return fmt.Errorf("the files written are %q, and were %q", now, was)
	}
	if err := keeps(e.Written, then.Written, "written"); err != nil {
		return err
	}
	if !then.Grows {
		return keeps(e.Reply, then.Reply, "reply")
	}
	lines, _ := e.Reply.([]any)
	for _, line := range then.Reply.([]any) {
		if !slices.ContainsFunc(lines, func(now any) bool { return keeps(now, line, "line") == nil }) {
			return fmt.Errorf("the line %v is gone", line)
		}
	}
	return nil
}

// keeps finds a value of the earlier reply that the later one has lost or changed.
func keeps(now, then any, path string) error {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(then)) {
			if err := keeps(fields[name], then[name], path+"."+name); err != nil {
				return err
			}
		}
	case []any:
		items, isList := now.([]any)
		// Only the list of games, a game's names and the sentences that teach it may grow, and only at their end.
		grows := slices.Contains([]string{".variants", ".aliases", ".rules"}, filepath.Ext(path))
		if !isList || len(items) < len(then) || len(items) > len(then) && !grows {
			return fmt.Errorf("%s is %v, and was %v", path, now, then)
		}
		for i := range then {
			if err := keeps(items[i], then[i], fmt.Sprintf("%s.%d", path, i)); err != nil {
				return err
			}
		}
	case string:
		if text, ok := now.(string); !ok || !keepsText(text, then, path) {
			return fmt.Errorf("%s is %#v, and was %q", path, now, then)
		}
	default:
		if now != then {
			return fmt.Errorf("%s is %#v, and was %#v", path, now, then)
		}
	}
	return nil
}

func keepsText(now, then, path string) bool {
	if !strings.HasSuffix(path, ".problem.message") {
		return now == respellings.Replace(then)
	}
	// A record's problem may gain advice in further sentences, and its list of games may grow.
	then, _, _ = strings.Cut(then, "the variants are")
	return strings.HasPrefix(now, respellings.Replace(then))
}
