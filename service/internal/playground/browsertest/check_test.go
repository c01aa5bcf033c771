package browsertest

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

const (
	goodGame   = "[White \"First\"]\n\n1. e4 e5 1-0\n\n"
	pinnedGame = "[White \"Second\"]\n\n1. e4 e6 2. d4 d5 3. Nc3 Bb4 4. Nxd5 exd5 0-1\n\n"

	pinnedInAVariation = "1. e4 (1. d4 d5 2. c4 e6 3. Nc3 Bb4 4. Nxd5) e5 *"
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
		p.wantPart("#scene-message", "4. Nxd5: The knight on c3 is pinned")
		p.wantSquares("#scene .refused", "b4")
		p.wantLabel(`#scene [data-square="c3"]`, "c3, white knight")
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
		{"an unknown variant has no board", "[Variant \"Halma\"]\n\n1. e4 *", "#scene-message", "Halma"},
		{"an invalid position has no board", "[FEN \"8/8 w\"]\n\n1. e4 *", "#scene-message", "rank"},
		{"another variant has its own board", "[Variant \"Dragonfly\"]\n\n1. d4 *", "#scene .file", "a b c d e f g"},
		{"a move is named by its number", "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 30\"]\n\n30... Ke7 31. Rb2 *", "#problems", "31. Rb2"},
		{"a web page is not PGN", "<!doctype html><html><body>Hello</body></html>", "#summary", "did not finish"},
		{"a long list is cut, and says so", strings.Repeat(pinnedGame, 201), "#unlisted", "At most 200"},
	}
	p := openPlayground(t, desk, "")
	for _, test := range tests {
		p.run(test.name, func(p *page) {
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
			p.dropFiles(p.writeFile("club.pgn.gz", string(test.content)))
			p.wantText("#source, #summary", "club.pgn.gz "+test.want)
			p.wantSquares("#scene .refused", "b4")
			p.wantPart("#check .request", "< club.pgn.gz")
		})
	}
}

func TestAFindingInAVariationShowsTheVariationsBoard(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.check(pinnedInAVariation)
	p.wantPart("#scene-message", "pinned")
	p.wantLabel(`#scene [data-square="c4"]`, "c4, white pawn")
	p.wantSquares("#scene .refused", "b4")

	p.press("#scene-open")
	p.finish()
	p.wantText("#viewing", "Variation 3… Bb4")
}

func TestNothingOldStaysBesideANewResult(t *testing.T) {
	p := openPlayground(t, desk, "")
	file := p.writeFile("club.pgn", goodGame)
	tests := []struct {
		name, want string
		then       func(p *page)
	}{
		{"text that is no PGN", "PGN", func(p *page) { p.check("<!doctype html><html></html>") }},
		{"a folder", "This is a folder", func(p *page) { p.dropFiles(p.t.TempDir()) }},
		{"several files", "one file at a time", func(p *page) { p.dropFiles(file, p.writeFile("other.pgn", goodGame)) }},
	}
	for _, test := range tests {
		p.run(test.name, func(p *page) {
			p.check(pinnedGame)
			p.wantText("#check-notice", "")
			test.then(p)
			p.wantPart("#check-notice", test.want)
			p.wantText("#scene, #problems li", "")
			if reply := p.text("#check .reply"); strings.Contains(reply, "pinned") {
				p.t.Errorf("the earlier reply is still shown: %s", reply)
			}
		})
	}
}

func TestALargeFileListsOnlyItsFindings(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.press("#check-tab")
	p.chooseFile("#pgn-file", p.writeFile("large.pgn", strings.Repeat(goodGame, 40_000)+pinnedGame))
	p.await(`document.querySelector("#scene .refused")`)
	p.wantText("#summary, #problems strong", "40,001 games: 1 not valid Game 40001: Second")
	p.wantPart("#unlisted", "not listed")
}
