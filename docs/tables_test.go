package docs_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

// table returns the cells of each row of the table whose first heading is given, without their backticks.
func table(t *testing.T, page, firstHeading string) (rows [][]string) {
	t.Helper()
	_, text, found := strings.Cut(read(t, page), "\n| "+firstHeading+" |")
	if !found {
		t.Fatalf("%s has no table of %s", page, firstHeading)
	}
	text, _, _ = strings.Cut(text, "\n\n")
	for _, line := range strings.Split(strings.TrimSpace(text), "\n")[2:] {
		cells := strings.Split(strings.Trim(strings.ReplaceAll(line, "`", ""), "|"), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		rows = append(rows, cells)
	}
	return rows
}

func TestTheAPIsPageHasEveryCallAndItsRoute(t *testing.T) {
	rows, rpcs := table(t, "api.md", "RPC"), arbiterv1.File_arbiter_v1_rules_service_proto.Services().Get(0).Methods()
	if len(rows) != rpcs.Len() {
		t.Fatalf("%d rows for %d calls", len(rows), rpcs.Len())
	}
	for i, row := range rows {
		rpc := rpcs.Get(i)
		rule := proto.GetExtension(rpc.Options(), annotations.E_Http).(*annotations.HttpRule)
		route := "POST " + rule.GetPost()
		switch {
		case rpc.Name() == "CheckPgn": // The contract cannot express its route.
			route = "POST /v1/games:checkPgn"
		case rule.GetGet() != "":
			route = "GET " + rule.GetGet()
		case len(rule.GetAdditionalBindings()) > 0:
			route = "POST or GET " + rule.GetAdditionalBindings()[0].GetGet()
		}
		if row[0] != string(rpc.Name()) || row[1] != route {
			t.Errorf("the row %q should have %s and %s", row, rpc.Name(), route)
		}
	}
}

func TestTablesOfAnEnumHaveItsValuesAndNoOthers(t *testing.T) {
	for _, test := range []struct {
		page, heading string
		enum          protoreflect.Enum
	}{
		{"api.md", "`termination`, after `TERMINATION_`", arbiterv1.Termination(0)},
		{"api.md", "`reason`, after `REJECTION_REASON_`", arbiterv1.RejectionReason(0)},
		{"api.md", "`event`, after `EVENT_`", arbiterv1.Event(0)},
		{"checking-records.md", "Problem", arbiterv1.ProblemCode(0)},
		{"checking-records.md", "Warning", arbiterv1.WarningCode(0)},
	} {
		var listed, want []string
		for _, row := range table(t, test.page, test.heading) {
			for name := range strings.SplitSeq(row[0], ", ") {
				listed = append(listed, strings.ToUpper(strings.ReplaceAll(name, " ", "_")))
			}
		}
		values := test.enum.Descriptor().Values()
		prefix := strings.TrimSuffix(string(values.Get(0).Name()), "UNSPECIFIED")
		for i := 1; i < values.Len(); i++ {
			want = append(want, strings.TrimPrefix(string(values.Get(i).Name()), prefix))
		}
		slices.Sort(listed)
		slices.Sort(want)
		if !slices.Equal(listed, want) {
			t.Errorf("%s lists %v, want %v", test.page, listed, want)
		}
	}
}

func TestPredefinedPiecesMoveAsTheirTableSays(t *testing.T) {
	movesOf := func(key, value string) []string {
		// The pieces stand among enemies to take, to hop over and to be blocked by.
		text := "[trial]\nstartFen = 3x4/5x2/2xxx3/1x1Xx2x/2x3X1/1x3x2/3x4/X7 w - - 0 1\n" + key + " = " + value
		catalog, err := (*rules.Catalog)(nil).Load("trial.ini", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		variant, err := catalog.Lookup("trial")
		if err != nil {
			t.Fatal(err)
		}
		game, err := variant.NewGame("")
		if err != nil {
			t.Fatal(err)
		}
		game.SetPlayOn(true) // With no king, neither side can win.
		return game.LegalUCI()
	}
	_, pieces, _ := strings.Cut(read(t, "definitions.md"), "\n## Pieces\n")
	pieces, _, _ = strings.Cut(pieces, "\n## ")
	// A cell with words in it, as the pawn's has, is left out.
	pairs := regexp.MustCompile("`(\\w+)` \\| `(\\w+)` ").FindAllStringSubmatch(pieces, -1)
	if len(pairs) == 0 {
		t.Fatal("definitions.md has no table of pieces")
	}
	for _, pair := range pairs {
		if got, want := movesOf(pair[1], "x"), movesOf("customPiece1", "x:"+pair[2]); len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s has the moves %v, but %s has %v", pair[1], got, pair[2], want)
		}
	}
}
