package browsertest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// openOperation opens the API viewer at an operation, and returns the selector of its block.
func openOperation(t *testing.T, name string) (*page, string) {
	t.Helper()
	p, block := newPage(t, desk), `.opblock[id$="_`+name+`"]`
	p.visit("/docs")
	p.await(`document.querySelector(%s)`, block)
	p.press(block + " .opblock-summary-control")
	p.await(`document.querySelector(%s)`, block+" .execute")
	return p, block
}

// execute makes an operation's call, and waits for a text in its reply.
func (p *page) execute(block, want string) {
	p.t.Helper()
	p.press(block + " .execute")
	p.await(`document.querySelector(%s)?.textContent.includes(%s)`, block+" .live-responses-table", want)
}

func TestAPIViewerCallsItsOwnServerOnly(t *testing.T) {
	p, block := openOperation(t, "ApplyMove")
	p.execute(block, `"legal": true`)
	for _, address := range evaluate[[]string](p, `performance.getEntriesByType("resource").map((entry) => entry.name)`) {
		if !strings.HasPrefix(address, p.origin+"/") {
			t.Errorf("the viewer loads %s", address)
		}
	}
}

func TestEveryExampleInTheAPIViewerSucceeds(t *testing.T) {
	p := newPage(t, desk)
	p.visit("/docs")
	p.await(`document.querySelector(".opblock")`)
	for _, id := range evaluate[[]string](p, `[...document.querySelectorAll(".opblock")].map(({id}) => id)`) {
		p.run(id[strings.LastIndex(id, "_")+1:], func(p *page) {
			block := "#" + id
			p.press(block + " .opblock-summary-control")
			p.await(`document.querySelector(%s)`, block+" .execute")
			p.press(block + " .execute")
			status := block + " .live-responses-table tbody .response-col_status"
			p.await(`document.querySelector(%s)`, status+", "+block+" .validation-errors")
			p.wantText(status, "200")
			if output := p.inShell(p.viewersCurlLine(block), p.t.TempDir()); output == "" || strings.HasPrefix(output, `{"code"`) {
				p.t.Errorf("its curl line gives %q", output)
			}
			// Every open operation slows the viewer down.
			p.press(block + " .opblock-summary-control")
		})
	}
}

const fileInput = ` input[type="file"]`

func (p *page) setBodyType(block, name string) {
	p.t.Helper()
	p.paste(block+" .body-param-content-type select", name)
	p.await(`Boolean(document.querySelector(%s)) === (%s === "application/octet-stream")`, block+fileInput, name)
}

func (p *page) viewersCurlLine(block string) string {
	p.t.Helper()
	return p.text(block + " .curl-command pre")
}

func TestAPIViewersCurlLineTakesAnyBody(t *testing.T) {
	p, block := openOperation(t, "CheckPgn")
	p.run("text that looks like a file's name", func(p *page) {
		p.setBodyType(block, "application/x-chess-pgn")
		p.paste(block+" textarea", "@mine\n"+goodGame)
		p.execute(block, `"games":1,`)
		p.wantIn(p.inShell(p.viewersCurlLine(block), t.TempDir()), `"games":1,`)
	})

	p.setBodyType(block, "application/octet-stream")
	for i, name := range []string{"O'Hara's.pgn", "it's $(x) `y` [1-2] \"z\";&.pgn", "-"} {
		file, want := p.writeFile(name, strings.Repeat(goodGame, i+2)), fmt.Sprintf(`"games":%d,`, i+2)
		p.chooseFile(block+fileInput, file)
		p.execute(block, want)
		p.wantIn(p.inShell(p.viewersCurlLine(block), filepath.Dir(file)), want)
	}
	p.screenshot("api-curl")
}

func TestAPIViewerChecksPGN(t *testing.T) {
	p, block := openOperation(t, "CheckPgn")

	// A reply of some 20 MB, of which the end is shown too.
	p.setBodyType(block, "application/octet-stream")
	p.chooseFile(block+fileInput, p.writeFile("large.pgn", strings.Repeat(goodGame, 70_000)))
	p.execute(block, `"games":70000`)
	p.screenshot("api")
	if reply := p.text(block + " .live-responses-table"); len(reply) > 60_000 || strings.Contains(reply, "can't parse") {
		t.Errorf("the reply is shown in %d characters: %.300s", len(reply), reply)
	}

	// The example is sent in place of the file, and is a sound game.
	p.setBodyType(block, "application/x-chess-pgn")
	p.execute(block, `"games":1,"valid":1`)
	if example := p.text(block + " .responses-table:not(.live-responses-table) [data-code='200'] .example"); !strings.Contains(example, `"summary"`) || strings.Contains(example, `"error"`) {
		t.Errorf("the example of a reply is %s", example)
	}

	// Text is not sent in place of a file that was never chosen.
	p.paste(block+" textarea", goodGame+goodGame)
	p.execute(block, `"games":2,`)
	p.setBodyType(block, "application/octet-stream")
	p.press(block + " .execute")
	p.wantText(block+" .live-responses-table", "")
	p.chooseFile(block+fileInput, p.writeFile("club.pgn", pinnedGame))
	p.execute(block, `"invalid":1`)
	if calls := evaluate[int](p, `performance.getEntriesByType("resource").filter(({name}) => name.includes("checkPgn")).length`); calls != 4 {
		t.Errorf("there were %d calls, want 4", calls)
	}
}
