package findings

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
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

func (JSON) start(*bufio.Writer) {}

func (j JSON) report(out *bufio.Writer, file string, report *arbiterv1.GameReport) {
	j.line(out, file, "report", report)
}

func (j JSON) summary(out *bufio.Writer, file string, summary *arbiterv1.Summary) {
	j.line(out, file, "summary", summary)
}

func (j JSON) failure(out *bufio.Writer, file string, cause *status.Status) {
	j.line(out, file, "error", cause.Proto())
}

func (JSON) finish(*bufio.Writer, Totals) {}

func (j JSON) line(out *bufio.Writer, file, key string, message proto.Message) {
	name, nameErr := json.Marshal(file)
	line, valueErr := service.AppendJSON(fmt.Appendf(out.AvailableBuffer(), `{"file":%s,"%s":`, name, key), message)
	if err := cmp.Or(nameErr, valueErr); err != nil {
		j.failure(out, file, status.Newf(codes.Internal, "the %s cannot be written as JSON: %+q", key, err))
		return
	}
	_, _ = out.Write(append(escapeControls(line), "}\n"...))
}

// escapeControls escapes the characters that JSON allows raw but a terminal obeys.
func escapeControls(line []byte) []byte {
	first := slices.IndexFunc(line, func(b byte) bool { return b >= unicode.MaxASCII })
	if first < 0 {
		return line
	}
	line, rest := line[:first], string(line[first:])
	for _, char := range rest {
		if char < unicode.MaxASCII || !unicode.In(char, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) {
			line = utf8.AppendRune(line, char)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, char) {
			line = fmt.Appendf(line, `\u%04x`, unit)
		}
	}
	return line
}
