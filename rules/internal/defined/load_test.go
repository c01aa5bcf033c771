package defined

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/arbiter/arbiter/rules/internal/core"
)

func TestABadSectionIsRefusedWithItsLineAndCause(t *testing.T) {
	for _, row := range []struct {
		name, text string
		line       int
		cause      string
	}{
		{"key of another rule", "[a:chess]\nblastOnCapture = true", 2, `"blastOnCapture" is not supported`},
		{"unclosed heading", "[a:chess", 1, "not a heading"},
		{"unknown parent", "[a:ataxx]", 1, `the parent "ataxx" is neither`},
		{"parent that comes later", "[a:b]\n[b:chess]", 1, `the parent "b" is neither`},
		{"refused parent", "[b:chess]\nx = 1\n[a:b]", 3, `the parent "b" was refused`},
		{"id of a built-in game", "[shogi:chess]", 1, "is taken"},
		{"id of an earlier section", "[a:chess]\n[a:shogi]", 2, "is taken"},
		{"promotion to a piece that is gone", "[a:shogi]\ngold = -", 1, "no longer has"},
		{"start of another size", "[a:chess]\nmaxFile = 9", 1, "startFen: rank 8 has 8 files, not 9"},
		{"start with a piece that is gone", "[a:chess]\nqueen = -\nstartFen = kq6/8/8/8/8/8/8/K7 w", 3, `"q", which is no piece`},
		{"start with a king to be taken", "[a:chess]\nstartFen = k7/8/8/8/8/8/8/R6K w", 2, "Black is in check from the rook on a1"},
		{"start with facing kings", "[a:minixiangqi]\nstartFen = 3k3/7/7/7/7/7/3K3 w", 2, "Black is in check"},
	} {
		t.Run(row.name, func(t *testing.T) {
			games, refusals := load(t, row.text+"\n[good:chess]\n")
			if len(refusals) == 0 || len(games) == 0 || games[len(games)-1].ID != "good" {
				t.Fatalf("%d games and the refusals %v, want a refusal and the next section's game", len(games), refusals)
			}
			got := refusals[len(refusals)-1].Error()
			if !strings.HasPrefix(got, fmt.Sprintf("test.ini:%d: ", row.line)) || !strings.Contains(got, row.cause) {
				t.Errorf("refusal = %s, want line %d and %q", got, row.line, row.cause)
			}
		})
	}
}

func TestAFileThatCannotBeReadIsAnError(t *testing.T) {
	for name, row := range map[string]struct {
		file  io.Reader
		cause string
	}{
		"key before any section": {strings.NewReader("\nking = k"), "big.ini:2: "},
		"broken reader":          {iotest.ErrReader(io.ErrUnexpectedEOF), "unexpected EOF"},
	} {
		_, err := new(Loader).Load("big.ini", row.file, func(*Game) error { return nil })
		if err == nil || !strings.Contains(err.Error(), row.cause) || !strings.HasPrefix(err.Error(), "big.ini") {
			t.Errorf("%s: error = %v, want the file's name and %q", name, err, row.cause)
		}
	}
}

func TestOnlyPieceNamesAreInheritedOfOurKeys(t *testing.T) {
	games, _ := load(t, "[mine:grand]")
	v := games[0].Variant()
	if v.Name != "mine" || v.Summary == builtInVariant("grand").Summary || v.RoleName(core.RoleOf('c')) != "marshal" {
		t.Errorf("name %q, summary %q and piece %q", v.Name, v.Summary, v.RoleName(core.RoleOf('c')))
	}
}

func TestTheLargestGameHasAllItsMoves(t *testing.T) {
	var text strings.Builder
	text.WriteString("[huge]\nmaxFile = l\nmaxRank = 10\npawn = a\npieceDrops = true\npawnTypes = b\npromotionRegion = *\n")
	const others = "bcdefghijklmnopqrstuvwxyz"
	for i, letter := range others {
		fmt.Fprintf(&text, "customPiece%d = %c:KNADHGCZ\n", i+1, letter)
	}
	fmt.Fprintf(&text, "promotionPieceTypes = %s\nstartFen = 12/12/12/12/5B6/12/12/12/12/12[%s] w\n", others, strings.ToUpper(others))
	games, refusals := load(t, text.String())
	if refusals != nil {
		t.Fatal(refusals)
	}
	// The piece reaches the 48 squares around it, and becomes any of 25. Each of those is dropped on 119.
	if got, want := countLines(t, games[0].Variant(), "", 1), 48*25+25*119; got != want {
		t.Errorf("%d moves, want %d", got, want)
	}
}
