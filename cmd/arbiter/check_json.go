package main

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
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// jsonFindings are the lines of CheckPgn over HTTP, each with the name of its file.
type jsonFindings struct{ out io.Writer }

func (j jsonFindings) report(file string, report *arbiterv1.GameReport) {
	j.line(file, "report", report)
}

func (j jsonFindings) summary(file string, summary *arbiterv1.Summary) {
	j.line(file, "summary", summary)
}

func (j jsonFindings) failure(file string, cause *status.Status) {
	j.line(file, "error", cause.Proto())
}

func (jsonFindings) finish(checkTotals) {}

func (j jsonFindings) line(file, key string, message proto.Message) {
	name, nameErr := json.Marshal(file)
	value, valueErr := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(message)
	// protojson varies its spaces from build to build.
	var line bytes.Buffer
	if err := cmp.Or(nameErr, valueErr, json.Compact(&line, fmt.Appendf(nil, `{"file":%s,"%s":%s}`, name, key, value))); err != nil {
		j.failure(file, status.Newf(codes.Internal, "the %s cannot be written as JSON: %+q", key, err))
		return
	}
	fmt.Fprintf(j.out, "%s\n", escapeControls(line.Bytes()))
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
