package docs_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/server"
)

// An example is a curl line, and then the part of its reply that the page shows: a block of JSON or a paragraph.
var (
	example = regexp.MustCompile("(?s)curl localhost:8080(\\S+) -d '(.*?)'\n```\n\n(.*?)(?:\n\n|$)")
	field   = regexp.MustCompile(`("\w+"): ("[^"]*"|\[[^\]]*\]|\w+)`)
)

func TestTheExamplesOfTheReadmeAndTheGamesGetTheRepliesShown(t *testing.T) {
	address := serve(t)
	for _, page := range []string{"../README.md", "games/standard.md", "games/medieval.md", "games/dragonfly.md", "games/football.md"} {
		examples := example.FindAllStringSubmatch(read(t, page), -1)
		if len(examples) == 0 {
			t.Errorf("%s has no example", page)
		}
		for _, match := range examples {
			reply, shown := post(t, "http://"+address+match[1], match[2]), field.FindAllStringSubmatch(match[3], -1)
			if len(shown) == 0 {
				t.Errorf("%s shows no field of the reply", page)
			}
			for _, f := range shown {
				if !strings.Contains(reply, f[1]+":"+f[2]) {
					t.Errorf("%s shows %s, but the reply is %s", page, f[0], reply)
				}
			}
		}
	}
}

// serve starts a server for the length of the test, and returns its JSON address.
func serve(t *testing.T) string {
	t.Helper()
	config := server.DefaultConfig()
	config.HTTPAddr, config.GRPCAddr, config.MetricsAddr = "127.0.0.1:0", "127.0.0.1:0", "127.0.0.1:0"
	config.Logger = slog.New(slog.DiscardHandler)
	s, err := server.Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	stopped := make(chan error)
	go func() { stopped <- s.Serve(t.Context()) }()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return s.HTTPAddr()
}

// post returns the reply to a call, with no space between its tokens.
func post(t *testing.T, url, body string) string {
	t.Helper()
	reply, err := http.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	var text json.RawMessage
	if err := json.NewDecoder(reply.Body).Decode(&text); err != nil {
		t.Fatal(err)
	}
	compact, err := json.Marshal(text)
	if err != nil {
		t.Fatal(err)
	}
	return string(compact)
}
