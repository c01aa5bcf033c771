package defined

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

func TestABadSectionIsRefusedWithItsLineAndCause(t *testing.T) {
	for _, row := range []struct {
		name, text string
		line       int
		cause      string
	}{
		{"misspelt key has the nearest", "[a:chess]\n\nstalemateValu = win", 3, `"stalemateValu" is not supported; the nearest is stalemateValue`},
		{"key in the wrong case has the nearest", "[a:chess]\nstartfen = 8", 2, "the nearest is startFen"},
		{"key of another rule", "[a:chess]\nblastOnCapture = true", 2, `"blastOnCapture" is not supported`},
		{"line with no equals sign", "[a:chess]\ncastling false", 2, "key = value"},
		{"unclosed heading", "[a:chess", 1, "not a heading"},
		{"id with a space", "[my game:chess]", 1, `the id "my game"`},
		{"unknown parent", "[a:ataxx]", 1, `the parent "ataxx" is neither`},
		{"parent that comes later", "[a:b]\n[b:chess]", 1, `the parent "b" is neither`},
		{"refused parent", "[b:chess]\nx = 1\n[a:b]", 3, `the parent "b" was refused`},
		{"id of a built-in game", "[shogi:chess]", 1, "is taken"},
		{"id of an earlier section", "[a:chess]\n[a:shogi]", 2, "is taken"},
		{"too many files", "[a:chess]\nmaxFile = m", 2, "a file from a to l"},
		{"too many ranks", "[a:chess]\nmaxRank = 11", 2, "a rank from 1 to 10"},
		{"flag that is no boolean", "[a:chess]\ncastling = no", 2, "true or false"},
		{"negative count", "[a:chess]\nnMoveRule = -1", 2, "a whole number"},
		{"result that is none", "[a:chess]\nstalemateValue = none", 2, "win, loss or draw"},
		{"square that is none", "[a:chess]\nflagRegion = d4 z9", 2, `"z9" is not a square`},
		{"letter of no piece", "[a:chess]\npromotionPieceTypes = qx", 2, `"x" is not the letter`},
		{"custom piece with no moves", "[a:chess]\ncustomPiece1 = x", 2, "a letter and its moves"},
		{"moves for a predefined piece", "[a:chess]\nrook = r:W", 2, "only a custom piece and the king"},
		{"bad Betza", "[a:chess]\ncustomPiece1 = x:fjW", 2, `"j" is none of`},
		{"promotion to a piece that is gone", "[a:shogi]\ngold = -", 1, "no longer has"},
		{"name with a comma", "[a:chess]\npieceNames = q:queen, large", 2, "not a name"},
		{"title that is not UTF-8", "[a:chess]\ntitle = caf\xe9", 2, "UTF-8"},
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
		"past the size limit":    {strings.NewReader(strings.Repeat("#", definition.MaxBytes+1)), "1 MiB"},
		"past the section limit": {strings.NewReader(strings.Repeat("[a]\n", definition.MaxSections+1)), "1000 sections"},
		"key before any section": {strings.NewReader("\nking = k"), "big.ini:2: "},
		"not text":               {strings.NewReader("[\x00a\x00]\x00"), "UTF-8"},
		"broken reader":          {iotest.ErrReader(io.ErrUnexpectedEOF), "unexpected EOF"},
	} {
		_, err := new(Loader).Load("big.ini", row.file, func(*Game) error { return nil })
		if err == nil || !strings.Contains(err.Error(), row.cause) || !strings.HasPrefix(err.Error(), "big.ini") {
			t.Errorf("%s: error = %v, want the file's name and %q", name, err, row.cause)
		}
	}
}

func TestAnUntidyFileReadsAsACleanOne(t *testing.T) {
	const clean = "[a:chess]\ntitle = Game #1; a test\ncustomPiece1 = n:NN\npromotionPieceTypes = nq\npromotionLimit = n:2 q:1\nflagRegion = d4 e4\n"
	read := func(text string) *definition.Definition {
		games, refusals := load(t, text)
		if len(games) != 1 {
			t.Fatalf("%q gives the refusals %v", text, refusals)
		}
		games[0].def.Text = ""
		return games[0].def
	}
	lines := strings.SplitAfter(clean, "\n")
	slices.Reverse(lines[1:])
	for name, text := range map[string]string{
		"saved on Windows":      "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"bare carriage returns": strings.ReplaceAll(clean, "\n", "\r"),
		"no last line end":      strings.TrimSpace(clean),
		"tight":                 strings.ReplaceAll(clean, " = ", "="),
		"loose":                 strings.NewReplacer(" ", " \t\u00a0", "\n", " \n\n\t", ":", " : ", "[", "[ ", "]", " ]").Replace(clean),
		"comments":              "; mine\n" + strings.ReplaceAll(clean, "\n", " # why\n  # more\n"),
		"keys in another order": strings.Join(lines, ""),
		"a key given twice":     strings.Replace(clean, "title", "flagRegion = a1\ntitle", 1),
	} {
		if !reflect.DeepEqual(read(text), read(clean)) {
			t.Errorf("%s: %q is read differently", name, text)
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
