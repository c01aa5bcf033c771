package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// An exchange is one line of a file in testdata/releases: a call or a command, and what a release answered.
type exchange struct {
	Call string          `json:"call,omitempty"` // method and path
	JSON json.RawMessage `json:"json,omitempty"`
	Args []string        `json:"args,omitempty"`
	Text string          `json:"text,omitempty"` // a body that is not JSON, or standard input

	Status int `json:"status"` // of HTTP, or the exit code
	Reply  any `json:"reply"`
}

// respellings are the only changes that a released sentence has had.
var respellings = strings.NewReplacer("seventy five moves", "seventy-five moves")

// A program carries out a command line, as run does.
type program func(args []string, stdin io.Reader, stdout io.Writer) int

func TestEveryReleasedAnswerStillHolds(t *testing.T) {
	files, _ := filepath.Glob("testdata/releases/*.jsonl")
	if len(files) == 0 {
		t.Fatal("no release is recorded")
	}
	arbiter := func(args []string, stdin io.Reader, stdout io.Writer) int {
		return run(t.Context(), args, stdin, stdout, io.Discard)
	}
	url := serveUntilCleanup(t, arbiter)
	for _, file := range files {
		for i, then := range readExchanges(t, file) {
			now := then.repeat(t, arbiter, url)
			err := keeps(now.Reply, then.Reply, "reply")
			if now.Status != then.Status {
				err = fmt.Errorf("the status is %d, and was %d", now.Status, then.Status)
			}
			if err != nil {
				t.Errorf("%s:%d: %s%s: %v", file, i+1, then.Call, strings.Join(then.Args, " "), err)
			}
		}
	}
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
		// Only the list of games and the sentences that teach one may grow, and only at their end.
		grows := strings.HasSuffix(path, ".variants") || strings.HasSuffix(path, ".rules")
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

// repeat puts the same question to a program and its server.
func (e exchange) repeat(t *testing.T, arbiter program, url string) exchange {
	if e.Call == "" {
		var stdout bytes.Buffer
		e.Status = arbiter(e.Args, strings.NewReader(e.Text), &stdout)
		if e.Reply = readReply(stdout.Bytes()); slices.Contains(e.Args, "--help") {
			e.Reply = readFlags(stdout.String())
		}
		return e
	}
	method, path, _ := strings.Cut(e.Call, " ")
	request, err := http.NewRequestWithContext(t.Context(), method, url+path, strings.NewReader(string(e.JSON)+e.Text))
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	e.Status, e.Reply = response.StatusCode, readReply(body)
	if failure, ok := e.Reply.(map[string]any); ok && e.Status != http.StatusOK {
		delete(failure, "message") // A program goes by an error's code and reason.
	}
	return e
}

// readReply returns a JSON value, a list of them for a stream, or else the text.
func readReply(body []byte) any {
	var values []any
	for decoder := json.NewDecoder(bytes.NewReader(body)); ; {
		var value any
		switch err := decoder.Decode(&value); {
		case err == nil:
			values = append(values, value)
		case !errors.Is(err, io.EOF) || len(values) == 0:
			return string(body)
		case len(values) == 1:
			return values[0]
		default:
			return values
		}
	}
}

var flagLine = regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)(\[=\S+| \S+)?  .*?(?:\(default (\S+)\))?$`)

// readFlags returns, for each flag in a command's help, whether it needs a value, and its default.
func readFlags(help string) map[string]any {
	flags := map[string]any{}
	for _, match := range flagLine.FindAllStringSubmatch(help, -1) {
		flag := map[string]any{"needsValue": strings.HasPrefix(match[2], " ")}
		if !strings.HasSuffix(match[1], "workers") { // These follow the machine.
			flag["default"] = match[3]
		}
		flags[match[1]] = flag
	}
	return flags
}

func readExchanges(t *testing.T, file string) []exchange {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var exchanges []exchange
	for line := range bytes.Lines(text) {
		var e exchange
		if err := json.Unmarshal(line, &e); err != nil {
			t.Fatalf("%s:%d: %v", file, len(exchanges)+1, err)
		}
		exchanges = append(exchanges, e)
	}
	return exchanges
}
