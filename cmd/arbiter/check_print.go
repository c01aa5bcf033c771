package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// A checkPrinter writes what a check finds, for people or as NDJSON.
type checkPrinter struct {
	out    *bufio.Writer
	errOut io.Writer
	json   bool
	err    error // the first failure to write
}

func newCheckPrinter(out, errOut io.Writer, asJSON bool) *checkPrinter {
	return &checkPrinter{out: bufio.NewWriterSize(out, 64<<10), errOut: errOut, json: asJSON}
}

func (p *checkPrinter) reply(file string, reply *arbiterv1.CheckPgnResponse) error {
	for _, report := range reply.GetReports() {
		if p.json {
			p.jsonLine(file, "report", report)
		} else {
			p.report(file, report)
		}
	}
	if p.json && reply.GetSummary() != nil {
		p.jsonLine(file, "summary", reply.GetSummary())
	}
	return p.flush()
}

func (p *checkPrinter) report(file string, report *arbiterv1.GameReport) {
	game := fmt.Sprintf("game %d (%s - %s)", report.GetNumber(),
		cmp.Or(report.GetTags()["White"], "?"), cmp.Or(report.GetTags()["Black"], "?"))
	if problem := report.GetProblem(); problem != nil {
		at := game
		if problem.GetMove() != "" {
			at += ", " + problem.GetMoveLabel() + " " + problem.GetMove()
		}
		p.line("%s:%d:%d: %s: %s", file, problem.GetLine(), problem.GetColumn(), at, problem.GetMessage())
	}
	for _, warning := range report.GetWarnings() {
		p.line("%s:%d:%d: %s: warning: %s", file, warning.GetLine(), warning.GetColumn(), game, warning.GetMessage())
	}
	if report.GetValid() && len(report.GetWarnings()) == 0 {
		p.line("%s:%d: %s: valid, %s, %s", file, report.GetLine(), game, counted(report.GetPlies(), "ply", "plies"), report.GetResult())
	}
	if source := report.GetSource(); source != "" {
		for line := range strings.SplitSeq("\n"+source+"\n", "\n") {
			p.line("%s", strings.ReplaceAll(line, "\t", " "))
		}
	}
}

// line is the only way that text reaches the output, so none does so raw.
func (p *checkPrinter) line(format string, args ...any) {
	fmt.Fprintln(p.out, printable(fmt.Sprintf(format, args...)))
}

func (p *checkPrinter) unreadable(file string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // The file is named already.
	}
	p.errorLine(file, err)
	fmt.Fprintln(p.errOut, printable(fmt.Sprintf("arbiter: %s: %s", file, status.Convert(err).Message())))
}

// errorLine ends a file's NDJSON as a broken stream ends over HTTP.
func (p *checkPrinter) errorLine(file string, err error) {
	if p.json {
		p.jsonLine(file, "error", status.Convert(err).Proto())
		_ = p.flush() // The error is kept for the next write.
	}
}

func (p *checkPrinter) finish(totals checkTotals) error {
	if !p.json && totals.files > 0 {
		p.line("%s in %s: %d valid, %d invalid, %d with warnings.",
			counted(totals.games, "game", "games"), counted(totals.files, "file", "files"),
			totals.games-totals.invalid, totals.invalid, totals.withWarnings)
		if totals.passedOver > 0 {
			p.line("Passed over %s not named .pgn, .pgn.gz or .pgn.zst.", counted(totals.passedOver, "file", "files"))
		}
		if totals.unreadable > 0 {
			p.line("Incomplete: this leaves out %s that could not be read.", counted(totals.unreadable, "file", "files"))
		}
	}
	return p.flush()
}

func (p *checkPrinter) flush() error {
	p.err = cmp.Or(p.err, p.out.Flush())
	return p.err
}

func counted[Count int | int32 | int64](count Count, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}

func (p *checkPrinter) jsonLine(file, key string, message proto.Message) {
	name, nameErr := json.Marshal(file)
	value, valueErr := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(message)
	// protojson varies its spaces from build to build.
	var line bytes.Buffer
	err := cmp.Or(nameErr, valueErr, json.Compact(&line, fmt.Appendf(nil, `{"file":%s,"%s":%s}`, name, key, value)))
	if p.err = cmp.Or(p.err, err); err == nil {
		fmt.Fprintf(p.out, "%s\n", escapeControls(line.Bytes()))
	}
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
