package audit

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

// mixedFile joins clean, odd and damaged games, enough for several batches.
func mixedFile(games int) string {
	random := rand.New(rand.NewPCG(3, 4))
	var file strings.Builder
	for range games / 2 {
		file.WriteString(recordTests[random.IntN(len(recordTests))].text + "\n\n")
		file.WriteString(strings.TrimSpace(neighbour) + []string{" ", "\n", "\n\n"}[random.IntN(3)])
	}
	return file.String() + "\nThe end\n"
}

// viaCheckGames is a Remote as a server implements it.
func viaCheckGames(ctx context.Context, texts []string, problemsOnly bool) (reports []Report, err error) {
	games := make([]Game, len(texts))
	for i, text := range texts {
		games[i].PGN = text
	}
	_, err = CheckGames(ctx, games, Options{Limits: smallLimits, ProblemsOnly: problemsOnly, IncludeMoves: true}, collect(&reports))
	return reports, err
}

func inUTF16(text string, order binary.AppendByteOrder) io.Reader {
	var saved []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		saved = order.AppendUint16(saved, unit)
	}
	return bytes.NewReader(saved)
}

func TestReportsDependOnlyOnTheGames(t *testing.T) {
	file := mixedFile(1200)
	replaced := func(pairs ...string) io.Reader { return strings.NewReader(strings.NewReplacer(pairs...).Replace(file)) }
	for _, problemsOnly := range []bool{false, true} {
		base := Options{Limits: smallLimits, IncludeMoves: true, IncludeSource: true, ProblemsOnly: problemsOnly, Workers: 1}
		want, wantSummary := checkStream(t, strings.NewReader(file), base)
		if wantSummary.Games != 1200 || wantSummary.Invalid == 0 || wantSummary.WithWarnings == 0 {
			t.Fatalf("the sample gives %+v", wantSummary)
		}
		for name, way := range map[string]struct {
			source  io.Reader
			workers int
			remote  Remote
		}{
			"seven workers":     {source: replaced(), workers: 7},
			"a remote":          {source: replaced(), remote: viaCheckGames},
			"a byte at a time":  {source: iotest.OneByteReader(replaced())},
			"CRLF and marks":    {source: replaced("\n", "\r\n", "[Event", "\uFEFF[Event")},
			"CR":                {source: replaced("\n", "\r")},
			"Windows-1252":      {source: replaced("é", "\xe9")},
			"UTF-16":            {source: inUTF16(file, binary.LittleEndian)},
			"big-endian UTF-16": {source: inUTF16(file, binary.BigEndian)},
		} {
			options := base
			options.Workers, options.Remote = way.workers, way.remote
			if got, summary := checkStream(t, way.source, options); summary != wantSummary || !reflect.DeepEqual(got, want) {
				t.Errorf("%s (problemsOnly %v) changes the reports; summary %+v, want %+v", name, problemsOnly, summary, wantSummary)
			}
		}
	}
}

func TestStraySpacesChangeOnlyPlaces(t *testing.T) {
	withoutPlaces := func(text string) []Report {
		reports, _ := checkStream(t, strings.NewReader(text), Options{})
		for i := range reports {
			reports[i].Line = 0
			if problem := reports[i].Problem; problem != nil {
				problem.Line, problem.Column = 0, 0
			}
			for k := range reports[i].Warnings {
				reports[i].Warnings[k].Place = Place{}
			}
		}
		return reports
	}
	file := mixedFile(300)
	spaced := strings.NewReplacer("\n", " \t\n\n\u00a0 ", ". ", ".  \u00a0").Replace(file)
	if !reflect.DeepEqual(withoutPlaces(spaced), withoutPlaces(file)) {
		t.Error("stray spaces change the reports")
	}
}

func TestDamageAnywhereCostsOneReportAndNoNeighbour(t *testing.T) {
	const game = "[Event \"Club\"]\n[White \"A\"]\n[Result \"1-0\"]\n\n1. e4 {ok} e5 (1... c5 2. Nf3) 2. Nf3 1-0"
	for at := range len(game) {
		for _, damaged := range []string{game[:at], game[at:], game[:at] + game[at+1:]} {
			reports, _ := checkStream(t, strings.NewReader(neighbour+"\n"+damaged+"\n\n"+neighbour), Options{IncludeSource: true})
			before, after := reports[0], reports[len(reports)-1]
			if len(reports) > 3 || before.Source != strings.TrimSpace(neighbour) || after.Source != before.Source || after.Problem != nil {
				t.Errorf("%q gives %d reports, the last of %q", damaged, len(reports), after.Source)
			}
		}
	}
}

// endless repeats a game for ever, and counts what was read.
type endless struct{ read atomic.Int64 }

func (e *endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = neighbour[(int(e.read.Load())+i)%len(neighbour)]
	}
	e.read.Add(int64(len(buffer)))
	return len(buffer), nil
}

func TestCheckStopsAndReadsLittleAhead(t *testing.T) {
	errFull := errors.New("disk full")
	for _, want := range []error{context.Canceled, errFull} {
		ctx, cancel := context.WithCancel(t.Context())
		source, slots, calls := new(endless), make(chan struct{}, 1), 0
		_, err := CheckPGN(ctx, source, Options{Workers: 2, Slots: slots}, func(Progress) error {
			if calls++; errors.Is(want, errFull) {
				return errFull
			}
			cancel()
			return nil
		})
		cancel()
		if !errors.Is(err, want) || calls != 1 || source.read.Load() > 1<<20 || len(slots) > 0 {
			t.Errorf("got %v after %d calls and %d bytes, with %d slots held; want %v", err, calls, source.read.Load(), len(slots), want)
		}
	}
}

func TestReportDoesNotWaitForTheEndOfInput(t *testing.T) {
	source, upload := io.Pipe()
	go func() { _, _ = io.WriteString(upload, neighbour+neighbour) }()
	summary, err := CheckPGN(t.Context(), source, Options{}, func(Progress) error { return upload.Close() })
	if err != nil || summary.Games != 2 {
		t.Errorf("got %+v, %v", summary, err)
	}
}

func TestBrokenStreamReportsItsWholeGamesFirst(t *testing.T) {
	var reports []Report
	source := io.MultiReader(strings.NewReader(neighbour+neighbour+"1. e4"), iotest.ErrReader(io.ErrUnexpectedEOF))
	if _, err := CheckPGN(t.Context(), source, Options{}, collect(&reports)); !errors.Is(err, io.ErrUnexpectedEOF) || len(reports) != 2 {
		t.Errorf("got %d reports, %v", len(reports), err)
	}
}

func TestWorkersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "broken hook") {
			t.Errorf("recovered %q", cause)
		}
	}()
	checkStream(t, new(endless), Options{OnGame: func(string, ProblemCode) { panic("broken hook") }})
}

func FuzzCheckPGN(f *testing.F) {
	for _, test := range recordTests {
		f.Add(test.text[:min(len(test.text), 300)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		var local, remote []Report
		options := Options{Limits: smallLimits, IncludeMoves: true, Workers: 1}
		_, localErr := CheckPGN(t.Context(), strings.NewReader(text), options, collect(&local))
		options.Remote = viaCheckGames
		_, remoteErr := CheckPGN(t.Context(), strings.NewReader(text), options, collect(&remote))
		if (localErr == nil) != (remoteErr == nil) || !reflect.DeepEqual(local, remote) {
			t.Errorf("local %+v, %v\nremote %+v, %v", local, localErr, remote, remoteErr)
		}
		for _, report := range local {
			if report.Position != "" && report.Plies != len(report.Moves) {
				t.Errorf("%d plies, but the board has %q", report.Plies, report.Moves)
			}
		}
	})
}
