package findings

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

func cleanGameOf(white string) *arbiterv1.CheckPgnResponse {
	return &arbiterv1.CheckPgnResponse{Reports: []*arbiterv1.GameReport{
		{Number: 1, Line: 1, Valid: true, Plies: 1, Tags: map[string]string{"White": white}},
	}}
}

func printed(t *testing.T, style Style, reply *arbiterv1.CheckPgnResponse) string {
	var out strings.Builder
	if err := NewPrinter(&out, io.Discard, style).Reply("a.pgn", reply); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestACellStaysOneCellOfText(t *testing.T) {
	for white, cell := range map[string]string{
		"Ada": "Ada", `A, "B"`: `"A, ""B"""`, "a\nb": "\"a\nb\"", " a": `" a"`,
		"=1+1": "'=1+1", " ＠a": "' ＠a", "a;=1+1": `"a;=1+1"`, "a\t=1+1": `"a =1+1"`,
	} {
		if got := printed(t, CSV{}, cleanGameOf(white)); !strings.Contains(got, "\na.pgn,1,,1,"+cell+",,") {
			t.Errorf("%q gives %q, want the cell %q", white, got, cell)
		}
	}
}

func TestJSONEscapesWhatATerminalObeysAndLosesNothing(t *testing.T) {
	const white = "\x1b\u009b\u202e\U000e0001Ř"
	got := printed(t, JSON{}, cleanGameOf(white))
	var line struct {
		File   string
		Report struct{ Tags map[string]string }
	}
	if err := json.Unmarshal([]byte(got), &line); err != nil || line.File != "a.pgn" || line.Report.Tags["White"] != white ||
		!strings.Contains(got, `\u001b\u009b\u202e\udb40\udc01Ř`) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTotalsTellWhatIsLeftOut(t *testing.T) {
	var out, notices strings.Builder
	printer := NewPrinter(&out, &notices, Text{})
	printer.Unreadable("a.pgn", &fs.PathError{Op: "open", Path: "a.pgn", Err: errors.New("gone")})
	if err := errors.Join(
		printer.Reply("b.pgn", &arbiterv1.CheckPgnResponse{Summary: &arbiterv1.Summary{Games: 3, Invalid: 1, WithWarnings: 1}}),
		printer.Reply("c.pgn", &arbiterv1.CheckPgnResponse{Summary: &arbiterv1.Summary{}}),
		printer.Finish(),
	); err != nil {
		t.Fatal(err)
	}
	if out.String() != "3 games in 2 files: 2 valid, 1 invalid, 1 with warnings.\nIncomplete: this leaves out 1 file that could not be read.\n" ||
		notices.String() != "arbiter: a.pgn: gone\narbiter: c.pgn: "+noGame+"\n" || printer.Totals.Empty != 1 {
		t.Errorf("got %q and %q", &out, &notices)
	}
}
