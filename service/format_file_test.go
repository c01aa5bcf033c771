package service_test

import (
	"strings"
	"testing"
	"testing/iotest"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service"
)

func TestLosslessFormatKnowsANamedEncoding(t *testing.T) {
	for _, test := range []struct{ encoding, name, want string }{
		{"windows-1250", strings.Repeat("\x8d", 5000), strings.Repeat("Ť", 5000)},
		{"shift_jis", "\x89H\x90\xb6", "羽生"},
		{"shift_jis", "\x89H\xff", "at line 2, column 10, some bytes are no character"},
		{"utf-8", "\xe9", "at line 2, column 9, some bytes are no character"},
	} {
		var out strings.Builder
		file := iotest.OneByteReader(strings.NewReader("\n[White \"" + test.name + "\"] *"))
		err := service.New(service.Options{}).FormatFile(t.Context(), &audit.Formatter{Output: &out, Lossless: true}, "", file,
			service.CheckOptions{Encoding: test.encoding}, func(*arbiterv1.CheckPgnResponse) error { return nil })
		if err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), test.want) {
			t.Errorf("%s: got %.200q, want %.200q", test.encoding, &out, test.want)
		}
	}
}
