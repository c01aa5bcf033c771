package browsertest

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/arbiter/arbiter/service/server"
)

const backspace = "\ue003"

const sprint = `[sprint:chess]
maxFile = d
maxRank = 5
startFen = 2rk/4/4/4/KR2 w - - 0 1
pawn = -
castling = false
flagPiece = k
flagRegionWhite = *5
flagRegionBlack = *1`

// design goes to the Design tab. A later test may get the same origin, and must not find this one's texts.
func (p *page) design() {
	p.t.Helper()
	p.t.Cleanup(func() { p.exec(`localStorage.clear()`) })
	p.press("#design-tab")
}

func (p *page) define(text string) {
	p.t.Helper()
	p.paste("#definition", text)
	p.settle()
}

// typeOn types at the caret without waiting between the keys.
func (p *page) typeOn(text string) {
	p.t.Helper()
	var actions []object
	for _, key := range strings.ReplaceAll(text, "\n", enter) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	p.do("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
	p.settle()
}

// wantMarks checks the marked lines, which are wanted as in "2 problem, 5 warning".
func (p *page) wantMarks(want string) {
	p.t.Helper()
	got := evaluate[string](p, `[...document.querySelector("#definition-lines").children]
		.flatMap((row, index) => row.className ? index + 1 + " " + row.className : []).join(", ")`)
	if got != want {
		p.t.Errorf("the marks are %q, want %q", got, want)
	}
}

// openOtherText chooses the one of the other texts whose label begins so.
func (p *page) openOtherText(label string) {
	p.t.Helper()
	p.locate("#other-texts", "")
	p.paste("#other-texts", evaluate[string](p, `[...document.querySelector("#other-texts").options]
		.find((option) => option.text.startsWith(%s)).value`, label))
	p.settle()
}

func TestAGameIsTypedInAndPlayedToItsEnd(t *testing.T) {
	onEveryScreen(t, "", func(p *page) {
		p.wantText("#edit-definition", "")
		p.design()
		p.wantText("#design-summary", "No problems")
		p.wantText("#preview-name", "Caravan Chess")
		p.wantOnScreen("#editor, #design-play")
		p.wantNoSidewaysScroll()
		p.screenshot("design-example")

		p.define("")
		p.typeOn(sprint)
		p.wantText("#design-summary", "No problems")
		p.wantSquares("#preview [data-piece]", "a1 b1 c5 d5")
		p.press("#design-play")
		p.tap("a1 a2 d5 d4 a2 a3 d4 d3 a3 a4 c5 c2 a4 a5")
		p.wantPart("#status", "White wins")
		p.wantNoSidewaysScroll()
		p.screenshot("design-played")

		_, link, _ := strings.Cut(p.copied("#copy-link"), "#")
		p.press("#edit-definition")
		p.wantText("#definition", sprint)

		// Another server knows nothing of the game, and its origin has nothing stored.
		other := openPlayground(p.t, p.screen, link)
		other.wantMoves("Ka2 Kd4 Ka3 Kd3 Ka4 Rc2 Ka5")
		other.wantPart("#status", "White wins")
		other.press("#edit-definition")
		other.wantText("#definition", sprint)
	})
}

func TestRemarksStandAtTheirLines(t *testing.T) {
	text := "[odd:chess]\n# " + strings.Repeat("A long line wraps. ", 9) + "\ncastling = True\n" +
		strings.Repeat("\n", 40) + "[bad:chess]\nmaxRank = 80\n<b>bold</b>"
	onEveryScreen(t, "", func(p *page) {
		p.design()
		p.define(text)
		p.wantText("#design-summary", "2 problems, 1 warning")
		p.wantMarks("3 warning, 45 problem, 46 problem")
		p.wantPart("#remarks", "<b>bold</b>")
		p.wantNoSidewaysScroll()
		p.screenshot("design-remarks")
		if !evaluate[bool](p, `((field) => field.scrollHeight === field.clientHeight)(document.querySelector("#definition"))`) {
			p.t.Error("the text is longer than its numbered lines")
		}

		// Play leads to the first problem.
		p.press("#design-play")
		p.wantOnScreen("#definition-lines .problem")
		p.typeOn(backspace)
		p.wantPart("#definition", "maxRank = 8\n")
		p.wantMarks("3 warning, 46 problem")

		p.pressText("#remarks button", "Warning at line 3")
		p.wantOnScreen("#definition-lines .warning")
		p.typeOn(strings.Repeat(backspace, 4) + "true\n")
		p.wantMarks("47 problem")
	})
}

func TestOneOfSeveralSectionsIsChosen(t *testing.T) {
	p := openPlayground(t, phone, "")
	p.design()
	p.define(twoGames)
	p.wantText("#preview-name", "leapers")
	p.paste("#section", "archbishops")
	p.define(twoGames + "half a li")
	p.define(twoGames + "title = Leapers")
	p.wantSquares(`#preview [data-piece="A"]`, "c1 f1")
	p.wantNoSidewaysScroll()
	p.screenshot("design-sections")
	p.press("#design-play")
	p.tap("c1 d3")
	p.wantMoves("Ad3")
}

func TestThePreviewFitsAnyBoard(t *testing.T) {
	p := openPlayground(t, phone, "")
	p.design()
	for _, parent := range []string{"shogi", "xiangqi", "courier"} {
		p.define("[mine:" + parent + "]\ntitle = " + markup)
		p.wantText("#preview-name", markup)
		p.locate("#preview-table", "")
		p.wantOnScreen("#preview-table, #preview-table .square")
		p.wantNoSidewaysScroll()
		p.screenshot("design-" + parent)
	}
}

func TestALateVerdictIsNotShown(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.design()
	var checks atomic.Int32
	arrived, release, done := make(chan struct{}), make(chan struct{}), make(chan struct{})
	p.network.spoil(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if strings.HasSuffix(r.URL.Path, ":check") && checks.Add(1) == 1 {
			close(arrived)
			defer close(done)
			<-release
		}
		p.network.server.ServeHTTP(w, r)
	})
	p.paste("#definition", "[slow:chess]\nnonsense")
	<-arrived
	p.exec(`((field, text) => {
		field.value = "";
		for (const key of text) field.value += key, field.dispatchEvent(new Event("input"));
	})(document.querySelector("#definition"), %s)`, sprint)
	p.settle()
	close(release)
	<-done
	p.exec(`fetch("v1/variants/chess")`) // By its reply the late one has come too.
	p.wantText("#design-summary", "No problems")
	p.wantMarks("")
	if got := checks.Load(); got != 2 {
		t.Errorf("there were %d checks, want one for each pause in the typing", got)
	}
}

func TestTypedTextIsNeverLost(t *testing.T) {
	const mine = "[mine:chess]\nnot finis"
	p := openPlayground(t, desk, "")
	p.design()
	p.define(mine)
	p.reload()
	p.wantText("#definition", mine)
	p.wantMarks("2 problem")

	p.press("#design-example")
	p.wantText("#preview-name", "Caravan Chess")
	p.wantPart("#design-kept", "Other texts")
	p.follow(defined("sprint", sprint))
	p.press("#edit-definition")
	p.wantText("#definition", sprint)
	p.reload()
	p.openOtherText("[mine:chess]")
	p.wantText("#definition", mine)

	p.network.spoil(badGateway)
	p.define(mine + "hed")
	p.wantPart("#waiting-text", "not available")
	p.press("#waiting-cancel")
	p.wantText("#design-summary", "Not checked")
	p.wantText("#definition", mine+"hed")
	p.network.spoil(nil)

	// A second tab finds the text, and what is typed in one does not erase the other's.
	second := newPage(t, desk)
	second.origin = p.origin
	second.visit("/")
	second.settle()
	second.press("#design-tab")
	second.wantText("#definition", mine+"hed")
	second.define("[second:chess]")
	p.reload()
	p.wantText("#definition", mine+"hed")
	p.wantPart("#other-texts", "[second:chess]")
}

func TestABrowserThatStoresNothingSaysSo(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.design()
	p.exec(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)
	p.define(sprint)
	p.wantPart("#design-kept", "does not store")
	p.press("#design-example")
	p.openOtherText("[sprint:chess]")
	p.wantText("#definition", sprint)
}

func TestALinkWithABadDefinitionCanBeMended(t *testing.T) {
	p := openPlayground(t, desk, defined("sprint", sprint+"\n[next:sprint]\nnonsense"))
	p.wantPart("#notice", "Line 11 of the definition")
	p.design()
	p.wantMarks("11 problem")
}

func TestAServerThatRefusesADefinitionSaysWhy(t *testing.T) {
	tests := []struct {
		name  string
		limit int
		want  string
	}{
		{"it takes none", -1, "This definition cannot be used here: this server takes none"},
		{"it is too long", 100, "bytes, and the limit is 100"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p := openPlayground(t, phone, "", func(c *server.Config) { c.Limits.DefinitionBytes = test.limit })
			p.design()
			p.define(sprint)
			p.press("#design-play")
			p.wantPart("#design-notice", test.want)
			p.wantOnScreen("#design-notice")
			p.wantText("#definition", sprint)
		})
	}
}

func TestTypingThroughAnotherTextLeavesIt(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.design()
	p.define("[first:chess]")
	p.press("#design-example")
	p.define("[first:chess]")
	p.define("[first:chess]\ntitle = Second")
	p.wantPart("#other-texts", "[first:chess], 1 line")
}

func TestAHugeTextGetsNoRows(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.design()
	p.define(strings.Repeat("# Far too long.\n", 6000))
	p.wantPart("#design-notice", "the limit is")
	p.wantText("#definition-lines div", "")
	p.screenshot("design-huge")
	p.define(sprint + "\nnonsense")
	p.wantMarks("10 problem")
}

func TestADroppedDefinitionOpensInDesign(t *testing.T) {
	p := openPlayground(t, desk, "")
	p.design()
	p.define("[mine:chess]")
	p.press("#play-tab")
	p.dropFiles(p.writeFile("Variants.INI", "\ufeff"+strings.ReplaceAll(sprint, "\n", "\r\n")))
	p.await(`document.querySelector("#preview-name").textContent === "sprint"`)
	p.wantText("#definition", sprint)
	p.wantPart("#other-texts", "[mine:chess]")

	p.dropFiles(p.writeFile("huge.ini", strings.Repeat("#", 1<<20+1)))
	p.wantPart("#design-kept", "huge.ini was not opened")
	p.wantText("#definition", sprint)

	p.dropFiles(p.writeFile("club.pgn", goodGame))
	p.wantText("#summary", "1 game: nothing wrong")
}
