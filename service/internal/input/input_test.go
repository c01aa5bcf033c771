package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

const game = "1. e4 e5 2. Nf3 Nc6 *\n"

// Go has no bzip2 writer.
const bzipped = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x6b\x64\x49\x0d\x00\x00\x05\x5d\x00\x00\x10\x40\x11\x3f\x00\x00\x01\x0b\x00\x20" +
	"\x00\x21\xa9\xa6\x9a\x1f\xaa\x1e\xa1\x00\x00\x2e\x1b\xca\x34\x04\xb6\x9c\xa7\x0a\x3e\x2e\xe4\x8a\x70\xa1\x20\xd6\xc8\x92\x1a"

func pack(t *testing.T, format string) string {
	t.Helper()
	if format == "bzip2" {
		return bzipped
	}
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

func readAll(source io.Reader) (string, error) {
	plain := Open(context.Background(), iotest.OneByteReader(source), 32<<20)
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
		{"gzip may be padded with zeros", gzipped + "\x00\x00\x00" + gzipped + strings.Repeat("\x00", 512), game + game, nil},
		{"other data after the padding is damage", gzipped + "\x00" + game, game, ErrDamaged},
		{"bzip2 may have several streams", bzipped + bzipped, game + game, nil},
		{"bzip2 may be padded too", bzipped + strings.Repeat("\x00", 512), game, nil},
		{"other data after bzip2 is damage", bzipped + game, game, ErrDamaged},
		{"text may start like bzip2", "BZh " + game, "BZh " + game, nil},
		{"zstd may have several frames", zstded + zstded, game + game, nil},
		{"zstd may start with a skippable frame", "\x50\x2a\x4d\x18\x01\x00\x00\x00x" + zstded, game, nil},
		{"a wrong checksum is damage", gzipped[:len(gzipped)-8] + "12345678", game, ErrDamaged},
		{"other data after an archive is damage", zstded + game, game, ErrDamaged},
		{"a window past the limit is refused", "\x28\xb5\x2f\xfd\x00\x88\x01\x00\x00", "", ErrWindowTooLarge},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got, err := readAll(strings.NewReader(test.file)); got != test.want || !errors.Is(err, test.err) {
				t.Errorf("got %q, %v; want %q, %v", got, err, test.want, test.err)
			}
		})
	}
}

func TestArchiveCutAnywhereIsAnError(t *testing.T) {
	errLost := errors.New("connection lost")
	for _, format := range []string{"gzip", "zstd", "bzip2"} {
		one := pack(t, format)
		for cut := 4; cut < 2*len(one); cut++ {
			part := (one + one)[:cut]
			if _, err := readAll(strings.NewReader(part)); !errors.Is(err, ErrDamaged) && cut != len(one) {
				t.Errorf("%s cut at %d of 2×%d: got %v", format, cut, len(one), err)
			}
			if _, err := readAll(io.MultiReader(strings.NewReader(part), iotest.ErrReader(errLost))); !errors.Is(err, errLost) {
				t.Errorf("%s whose source fails at %d: got %v", format, cut, err)
			}
		}
	}
}

func TestReadingEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	plain := Open(ctx, strings.NewReader(pack(t, "zstd")), 32<<20)
	defer plain.Close()
	one := make([]byte, 1)
	if _, err := plain.Read(one); err != nil {
		t.Fatal(err)
	}
	cancel()
	if _, err := plain.Read(one); !errors.Is(err, context.Canceled) {
		t.Errorf("a decoder that needs no more input gives %v", err)
	}
}

// endlessZeros ends a context when it is read.
type endlessZeros struct{ cancel context.CancelFunc }

func (z endlessZeros) Read(buffer []byte) (int, error) {
	z.cancel()
	clear(buffer)
	return len(buffer), nil
}

func TestEndlessPaddingEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := io.ReadAll(Open(ctx, io.MultiReader(strings.NewReader(pack(t, "gzip")), endlessZeros{cancel}), 0))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestReadAheadChangesNothing(t *testing.T) {
	text, errLost := strings.Repeat(game, 50_000), errors.New("connection lost")
	ahead := ReadAhead(io.MultiReader(strings.NewReader(text), iotest.ErrReader(errLost)))
	defer ahead.Close()
	if got, err := io.ReadAll(ahead); string(got) != text || !errors.Is(err, errLost) {
		t.Errorf("got %d of %d bytes, and %v", len(got), len(text), err)
	}
}

func TestReadAheadStopsWhenClosed(t *testing.T) {
	reads := 0
	ahead := ReadAhead(endlessZeros{func() { reads++ }})
	if _, err := ahead.Read(make([]byte, 1)); errors.Join(err, ahead.Close()) != nil || reads > 4 {
		t.Errorf("got %v after %d reads", err, reads)
	}
}
