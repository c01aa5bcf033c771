package browsertest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/service/internal/testserver"
)

func TestCurlLineGivesThePagesReply(t *testing.T) {
	p := newPage(t, desk, testserver.WithKey(t, apiKey))
	p.speak("de-DE")
	p.visit("/")
	p.enterKey(apiKey)
	p.finish()

	p.run("a move", func(p *page) {
		p.paste("#move-text", "it's $HOME")
		p.keys(enter)
		p.wantCurlToRepeat("#play", p.t.TempDir())
	})
	p.run("pasted text", func(p *page) {
		p.check("[White \"O'Hara `id` $HOME 100%s \\\\n é\"]\n\n{EOF\n@file\t\x00\x1a7 \\c} 1. e4 e5 2. Ke3")
		p.wantCurlToRepeat("#check", p.t.TempDir())
	})
	for _, name := range []string{"games (1).pgn", "it's [1-2] {a,b} $x.pgn", "-"} {
		p.run("the file "+name, func(p *page) {
			file := p.writeFile(name, pinnedGame)
			p.must(os.WriteFile(filepath.Join(filepath.Dir(file), "games.pgn"), []byte(goodGame), 0o600))
			p.chooseFile("#pgn-file", file)
			p.await(`document.querySelector("#source").textContent === %s && `+settled, name)
			p.wantCurlToRepeat("#check", filepath.Dir(file))
		})
	}
}

func TestCurlLineCarriesARequestOfAnyLength(t *testing.T) {
	// Linux takes 128 KiB in one argument, and a terminal 4 KiB in one line.
	comment := strings.Repeat("😀"+strings.Repeat("it's-100%s", 15), 1000)
	p := openPlayground(t, desk, "")
	p.check("1. e4 {" + comment + "} *")
	for _, tab := range []string{"#check", "#play"} {
		if tab == "#play" {
			p.press("#scene-open")
			p.finish()
			p.savedPGN("standard.pgn")
		}
		line := p.copied(tab + " .exchange header button")
		if output := p.inShell(line, t.TempDir()); !strings.Contains(output, comment) {
			t.Errorf("the line of %s gives %.300s", tab, output)
		}
		for row := range strings.Lines(line) {
			if len(row) > 4000 {
				t.Errorf("the line of %s has a row of %d bytes", tab, len(row))
			}
		}
	}
}

// wantCurlToRepeat runs the line that a tab copies in a shell, and compares its output with the reply that is shown.
func (p *page) wantCurlToRepeat(tab, folder string) {
	p.t.Helper()
	line := p.copied(tab + " .exchange header button")
	if strings.Contains(line, apiKey) {
		p.t.Errorf("the key is shown in %s", line)
	}
	output := p.inShell(line, folder)
	if shown := p.text(tab + " .reply"); !reflect.DeepEqual(p.jsonValues(output), p.jsonValues(shown)) {
		p.t.Errorf("%s gives %s, and the page shows %s", line, output, shown)
	}
}

// inShell gives a line to a shell as pasting does, on its input, and returns the output.
func (p *page) inShell(line, folder string) string {
	p.t.Helper()
	var complaints strings.Builder
	shell := exec.CommandContext(p.t.Context(), "sh")
	shell.Stdin, shell.Stderr = strings.NewReader(line+"\n"), &complaints
	shell.Dir, shell.Env = folder, []string{"PATH=" + os.Getenv("PATH"), "API_KEY=" + apiKey}
	output, err := shell.Output()
	if err != nil {
		p.t.Fatalf("%.200s: %v: %s", line, err, &complaints)
	}
	return string(output)
}

func (p *page) jsonValues(text string) (values []any) {
	p.t.Helper()
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var value any
		p.must(decoder.Decode(&value))
		values = append(values, value)
	}
	return values
}
