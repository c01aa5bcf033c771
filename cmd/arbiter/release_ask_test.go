package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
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
	Call    string            `json:"call,omitempty"`  // method and path
	Serve   string            `json:"serve,omitempty"` // the flags of the server that is called
	Headers map[string]string `json:"headers,omitempty"`
	JSON    json.RawMessage   `json:"json,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Text    string            `json:"text,omitempty"` // a body that is not JSON, or standard input
	File    string            `json:"file,omitempty"` // the same, from one of the inputs

	Omit  []string `json:"omit,omitempty"`  // fields, at any depth, that are no promise or that another line holds
	Grows bool     `json:"grows,omitempty"` // the reply is lines, among which others may come

	Status  int            `json:"status"` // of HTTP, or the exit code
	Reply   any            `json:"reply"`
	Written map[string]any `json:"written,omitempty"` // the text of each PGN file that a command made or changed
}

// A program carries out a command line, as run does.
type program func(args []string, stdin io.Reader, stdout io.Writer) int

// A release is a file of exchanges, and the program that is to answer them.
type release struct {
	file      string
	exchanges []exchange
	inputs    string // the folder, named as the file is, in which the program starts
	arbiter   program
	servers   map[string]string // HTTP addresses, by flags
}

func openRelease(t *testing.T, file string, arbiter program) *release {
	file, err := filepath.Abs(file)
	if err != nil {
		t.Fatal(err)
	}
	r := &release{file, readExchanges(t, file), strings.TrimSuffix(file, ".jsonl"), arbiter, map[string]string{}}
	if _, err := os.Stat(r.inputs); err != nil {
		r.inputs = t.TempDir()
	}
	return r
}

// repeat puts the same question to the program or its server.
func (r *release) repeat(t *testing.T, e exchange) exchange {
	input := string(e.JSON) + e.Text
	if e.File != "" {
		content, err := os.ReadFile(filepath.Join(r.inputs, e.File))
		if err != nil {
			t.Fatal(err)
		}
		input = string(content)
	}
	if e.Call == "" {
		e = r.command(t, e, input)
	} else {
		e = r.call(t, e, input)
	}
	if text, ok := e.Reply.(string); ok && e.Grows {
		var lines []any
		for line := range strings.Lines(text) {
			lines = append(lines, strings.Join(strings.Fields(line), " ")) // Columns widen with what they hold.
		}
		e.Reply = lines
	}
	if omit(e.Reply, e.Omit); slices.Contains(e.Omit, "reply") {
		e.Reply = nil
	}
	return e
}

func (r *release) command(t *testing.T, e exchange, input string) exchange {
	r.enterCopyOfInputs(t)
	var stdout bytes.Buffer
	e.Status = r.arbiter(e.Args, strings.NewReader(input), &stdout)
	if e.Reply = readReply(stdout.Bytes()); slices.Contains(e.Args, "--help") {
		e.Reply = readFlags(stdout.String())
	}
	e.Written = map[string]any{}
	names, _ := filepath.Glob("*.pgn")
	for _, name := range names {
		after, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if before, err := os.ReadFile(filepath.Join(r.inputs, name)); err != nil || !bytes.Equal(before, after) {
			e.Written[name] = string(after)
		}
	}
	return e
}

func (r *release) enterCopyOfInputs(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(r.inputs)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
}

func (r *release) call(t *testing.T, e exchange, input string) exchange {
	if r.servers[e.Serve] == "" {
		r.enterCopyOfInputs(t)
		r.servers[e.Serve] = serveUntilCleanup(t, r.arbiter, e.Serve)
	}
	method, path, _ := strings.Cut(e.Call, " ")
	request, err := http.NewRequestWithContext(t.Context(), method, r.servers[e.Serve]+path, strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range e.Headers {
		request.Header.Set(name, value)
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

// serveUntilCleanup has a program that ends with the test's context serve on free ports, and returns its HTTP address.
func serveUntilCleanup(t *testing.T, arbiter program, flags string) (url string) {
	welcome, stdout := io.Pipe()
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer stdout.Close()
		arbiter(strings.Fields("serve --shutdown-delay 0 "+freePorts+" "+flags), nil, stdout)
	}()
	t.Cleanup(func() { <-stopped })
	for lines := bufio.NewScanner(welcome); lines.Scan(); {
		if fields := strings.Fields(lines.Text()); len(fields) == 2 && fields[0] == "HTTP" {
			go func() { _, _ = io.Copy(io.Discard, welcome) }()
			return fields[1]
		}
	}
	t.Fatal("the server did not say where it listens")
	return ""
}

// omit deletes the named fields from a JSON value.
func omit(value any, names []string) {
	switch value := value.(type) {
	case map[string]any:
		for _, name := range names {
			delete(value, name)
		}
		for _, field := range value {
			omit(field, names)
		}
	case []any:
		for _, item := range value {
			omit(item, names)
		}
	}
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
