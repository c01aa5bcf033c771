package definition

import (
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAFileThatIsTooLargeOrNoTextIsNotRead(t *testing.T) {
	for name, row := range map[string]struct {
		file  io.Reader
		cause string
	}{
		"past the size limit":    {strings.NewReader(strings.Repeat("#", MaxBytes+1)), "1 MiB"},
		"past the section limit": {strings.NewReader(strings.Repeat("[a]\n", MaxSections+1)), "1000 sections"},
		"not text":               {strings.NewReader("[\x00a\x00]\x00"), "UTF-8"},
	} {
		if _, err := Read(row.file); err == nil || !strings.Contains(err.Error(), row.cause) {
			t.Errorf("%s: error = %v, want %q", name, err, row.cause)
		}
	}
}

func TestAnUntidyFileReadsAsACleanOne(t *testing.T) {
	const clean = "[a:chess]\ntitle = Game #1; a test\ncustomPiece1 = n:NN\npromotionPieceTypes = nq\npromotionLimit = n:2 q:1\nflagRegion = d4 e4\n"
	read := func(text string) *Definition {
		_, d, faults := define(t, text)
		if faults != nil {
			t.Fatalf("%q has the faults %v", text, faults)
		}
		d.Text = ""
		return d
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

func TestASectionsTextIsTidiedAndReadsAsItself(t *testing.T) {
	const want = "[a:chess]\ntitle = Game #1\ncastling = false\n"
	for _, text := range []string{"[ a : chess ] ; mine\n\n title=Game  #1 # why\ncastling= false;", want} {
		if _, d, _ := define(t, text); d.Text != want {
			t.Errorf("%q is tidied to %q", text, d.Text)
		}
	}
}
