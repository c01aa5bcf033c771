package input

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const game = "1. e4 e5 2. Nf3 Nc6 *\n"

func pack(t *testing.T, format string) string {
	t.Helper()
	var packed bytes.Buffer
	var writer io.WriteCloser = gzip.NewWriter(&packed)
	var err error
	if format == "zstd" {
		writer, err = zstd.NewWriter(&packed)
	}
	if err != nil {
		t.Fatal(err)
	}
	_, err = io.WriteString(writer, game)
	if err = errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func unpack(source io.Reader) (string, error) {
	plain := Open(iotest.OneByteReader(source))
	defer plain.Close()
	text, err := io.ReadAll(plain)
	return string(text), err
}

func TestOpen(t *testing.T) {
	gzipped, zstded := pack(t, "gzip"), pack(t, "zstd")
	tests := []struct {
		name, file, want string
		err              error
	}{
		{"plain text is left alone", game, game, nil},
		{"a file may be shorter than a signature", "*", "*", nil},
		{"a file may be empty", "", "", nil},
		{"gzip may have several members", gzipped + gzipped, game + game, nil},
		{"zstd may have several frames", zstded + zstded, game + game, nil},
		{"zstd may start with a skippable frame", "\x50\x2a\x4d\x18\x01\x00\x00\x00x" + zstded, game, nil},
		{"a wrong checksum is damage", gzipped[:len(gzipped)-8] + "12345678", game, ErrDamaged},
		{"other data after an archive is damage", zstded + game, game, ErrDamaged},
		{"a 128 MiB window is refused", "\x28\xb5\x2f\xfd\x00\x88\x01\x00\x00", "", ErrWindowTooLarge},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got, err := unpack(strings.NewReader(test.file)); got != test.want || !errors.Is(err, test.err) {
				t.Errorf("got %q, %v; want %q, %v", got, err, test.want, test.err)
			}
		})
	}
}

func TestArchiveCutAnywhereIsAnError(t *testing.T) {
	errLost := errors.New("connection lost")
	for _, format := range []string{"gzip", "zstd"} {
		one := pack(t, format)
		for cut := 4; cut < 2*len(one); cut++ {
			part := (one + one)[:cut]
			if _, err := unpack(strings.NewReader(part)); !errors.Is(err, ErrDamaged) && cut != len(one) {
				t.Errorf("%s cut at %d of 2×%d: got %v", format, cut, len(one), err)
			}
			if _, err := unpack(io.MultiReader(strings.NewReader(part), iotest.ErrReader(errLost))); !errors.Is(err, errLost) {
				t.Errorf("%s whose source fails at %d: got %v", format, cut, err)
			}
		}
	}
}
