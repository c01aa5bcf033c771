package findings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service"
)

// JSON is the lines of CheckPgn over HTTP, each with the name of its file.
type JSON struct{}

func (JSON) start(io.Writer) {}

func (j JSON) report(out io.Writer, file string, report *arbiterv1.GameReport) {
	j.line(out, file, "report", report)
}

func (j JSON) summary(out io.Writer, file string, summary *arbiterv1.Summary) {
	j.line(out, file, "summary", summary)
}

func (j JSON) failure(out io.Writer, file string, cause *status.Status) {
	j.line(out, file, "error", cause.Proto())
}

func (JSON) finish(io.Writer, Totals) {}

func (j JSON) line(out io.Writer, file, key string, message proto.Message) {
	name, nameErr := json.Marshal(file)
	value, valueErr := service.MarshalJSON(message)
	if err := cmp.Or(nameErr, valueErr); err != nil {
		j.failure(out, file, status.Newf(codes.Internal, "the %s cannot be written as JSON: %+q", key, err))
		return
	}
	fmt.Fprintf(out, "%s\n", escapeControls(fmt.Appendf(nil, `{"file":%s,"%s":%s}`, name, key, value)))
}

// escapeControls escapes the characters that JSON allows raw but a terminal obeys.
func escapeControls(line []byte) []byte {
	obeyed := func(char rune) bool {
		return char >= unicode.MaxASCII && (unicode.IsControl(char) || unicode.In(char, unicode.Cf, unicode.Zl, unicode.Zp))
	}
	var escaped []byte
	for {
		at := bytes.IndexFunc(line, obeyed)
		if at < 0 {
			return append(escaped, line...)
		}
		char, size := utf8.DecodeRune(line[at:])
		escaped, line = append(escaped, line[:at]...), line[at+size:]
		for _, unit := range utf16.AppendRune(nil, char) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
}
