//go:build browser

package playground_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	goodGame   = "[White \"First\"]\n\n1. e4 e5 1-0\n\n"
	pinnedGame = "[White \"Second\"]\n\n1. e4 e6 2. d4 d5 3. Nc3 Bb4 4. Nxd5 exd5 0-1\n\n"
)

func (p *page) check(pgn string) {
	p.t.Helper()
	p.press("#check-tab")
	p.paste("#pgn", pgn)
	p.press("#check-pgn")
}

func TestBadMoveIsFoundInPastedPGN(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.check(goodGame + pinnedGame)
		p.wantText("#summary", "2 games: 1 not valid")
		p.wantPart("#problems", "Game 2: Second")
		p.wantPart("#problems", "line 7, column 33")
		p.wantPart("#scene-message", "Nxd5: The knight on c3 is pinned")
		p.wantSquares("#scene .refused", "b4")
		p.wantLabel(`#scene [data-square="c3"]`, "c3, white knight")

		p.press("#scene-link")
		p.await(`document.querySelector("#moves button")`)
		p.wantMoves("e4 e6 d4 d5 Nc3 Bb4")
	})
}

func TestSampleShowsEachFindingOnItsBoard(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.press("#check-tab")
		p.press("#sample")
		p.wantText("#summary", "4 games: 2 not valid, 1 with warnings")
		p.screenshot("check")
		p.pressText("#problems button", "Game 3")
		p.wantSquares("#scene .refused", "b1 f3")
		p.pressText("#problems button", "Game 4")
		p.wantLabel(`#scene [data-square="e1"]`, "e1, white king, in check")
	})
}

func TestWhatTheCheckSays(t *testing.T) {
	tests := []struct{ name, pgn, selector, want string }{
		{"a clean file", goodGame, "#summary", "1 game: nothing wrong"},
		{"problems come before warnings", "1. f3 e5 2. g4 Qh4# 1-0\n\n" + pinnedGame, "#problems li:first-child", "Game 2"},
		{"a tag stays text", "[White \"" + markup + "\"]\n\n1. Ke2 *", "#scene-title", markup},
		{"an unknown variant has no board", "[Variant \"Shogi\"]\n\n1. e4 *", "#scene-message", "Shogi"},
		{"an invalid position has no board", "[FEN \"8/8 w\"]\n\n1. e4 *", "#scene-message", "rank"},
		{"another variant has its own board", "[Variant \"Dragonfly\"]\n\n1. d4 *", "#scene .file", "a b c d e f g"},
		{"a web page is not PGN", "<!doctype html><html><body>Hello</body></html>", "#summary", "did not finish"},
		{"a long list is cut, and says so", strings.Repeat(pinnedGame, 201), "#check-notice", "At most 200"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := *p
			p.t = t
			p.check(test.pgn)
			p.wantPart(test.selector, test.want)
		})
	}
}

func TestDroppedFile(t *testing.T) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write([]byte(pinnedGame + goodGame)); err != nil || writer.Close() != nil {
		t.Fatal("cannot pack the games")
	}
	tests := []struct {
		name    string
		content []byte
		want    string
	}{
		{"a packed file is read", packed.Bytes(), "2 games: 1 not valid"},
		{"a file that is cut short is never called checked", packed.Bytes()[:packed.Len()-6], "The check did not finish"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := openPlayground(t, desk, "")
			file := filepath.Join(t.TempDir(), "club.pgn.gz")
			p.must(os.WriteFile(file, test.content, 0o600))
			p.dropFiles(file)
			p.wantText("#source, #summary", "club.pgn.gz "+test.want)
			p.wantSquares("#scene .refused", "b4")
			p.wantPart("#check .request", "-T club.pgn.gz")
		})
	}
}
