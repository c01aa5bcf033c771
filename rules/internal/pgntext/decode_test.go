package pgntext

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

func decodeAll(source io.Reader, lossless bool) (string, error) {
	var all []byte
	for decoder := (Decoder{Source: source, Lossless: lossless}); ; {
		text, err := decoder.Next()
		if all = append(all, text...); err != nil {
			return string(all), err
		}
	}
}

// The buffers change places after a read that is all UTF-8, so the reads here are of both kinds.
func TestDecodingDoesNotDependOnWhereReadsAreCut(t *testing.T) {
	parts := []struct{ saved, read string }{
		{"e4", "e4"}, {"é€😀", "é€😀"}, {"a\r\n", "a\n"}, {"\rb", "\nb"}, {"\r\r\n\n", "\n\n\n"},
		{"\uFEFF", ""}, {"\xe9 \x80.", "é €."}, {"\xf0\x9f.", "ðŸ."},
	}
	random := rand.New(rand.NewPCG(1, 2))
	var saved, want strings.Builder
	var reads []io.Reader
	for cut := 0; saved.Len() < 2*readBytes; {
		part := parts[random.IntN(len(parts))]
		saved.WriteString(part.saved)
		want.WriteString(part.read)
		if end := saved.Len() - random.IntN(3); end > cut && random.IntN(3) == 0 {
			reads, cut = append(reads, strings.NewReader(saved.String()[cut:end])), end
		}
		if saved.Len() >= 2*readBytes {
			reads = append(reads, strings.NewReader(saved.String()[cut:]))
		}
	}
	for name, source := range map[string]io.Reader{
		"full reads":      strings.NewReader(saved.String()),
		"a byte a time":   iotest.OneByteReader(strings.NewReader(saved.String())),
		"an end with one": iotest.DataErrReader(strings.NewReader(saved.String())),
		"short reads":     io.MultiReader(reads...),
	} {
		if got, err := decodeAll(source, true); got != want.String() || !errors.Is(err, io.EOF) {
			t.Errorf("%s: got another text of %d bytes, and %v", name, len(got), err)
		}
	}
}

func TestAFullReadMayEndInsideACharacterOrALineEnd(t *testing.T) {
	for short := range len("😀\r\n") + 1 {
		filler := strings.Repeat("a", readBytes-short)
		if got, _ := decodeAll(strings.NewReader(strings.Repeat(filler+"😀\r\n", 3)), true); got != strings.Repeat(filler+"😀\n", 3) {
			t.Errorf("with %d bytes in the first read, got another text of %d bytes", short, len(got))
		}
	}
}

func TestOnlyALosslessDecoderStopsAtAByteThatIsNoCharacter(t *testing.T) {
	const saved = "a\r\n\x81b"
	if got, err := decodeAll(strings.NewReader(saved), true); got != "a\n" || !errors.Is(err, ErrUndecodable) {
		t.Errorf("lossless: got %q, %v", got, err)
	}
	if got, err := decodeAll(strings.NewReader(saved), false); got != "a\n\uFFFDb" || !errors.Is(err, io.EOF) {
		t.Errorf("got %q, %v", got, err)
	}
}
