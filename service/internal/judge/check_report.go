package judge

import (
	"math"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/limit"
	"github.com/arbiter/arbiter/service/internal/translate"
)

var problemCodes = enumsByName[audit.ProblemCode, arbiterv1.ProblemCode](arbiterv1.ProblemCode_value, "PROBLEM_CODE_")

func reportToProto(report *audit.Report, in *translate.Language) *arbiterv1.GameReport {
	fillWarning := func(message *arbiterv1.Warning, warning *audit.Warning) {
		message.Code, message.Message = warningCodes[warning.Code], validText(warning.Message)
		message.Ply, message.Line, message.Column = count32(warning.Ply), warning.Line, count32(warning.Column)
		message.Position, message.Rejection = warning.Position, rejectionToProto(warning.Rejection, in)
	}
	return &arbiterv1.GameReport{
		Number:        count32(report.Number),
		Id:            report.ID,
		Line:          report.Line,
		Tags:          report.Tags,
		Variant:       report.Variant,
		Valid:         report.Problem == nil,
		Plies:         count32(report.Plies),
		Position:      report.Position,
		Outcome:       outcomes[report.Outcome],
		Termination:   terminations[report.Termination],
		Result:        report.Result,
		Problem:       problemToProto(report.Problem, report.Fixes, in),
		Warnings:      convertAll(report.Warnings, fillWarning),
		StartPosition: report.StartPosition,
		Moves:         report.Moves,
		Source:        report.Source,
		SourceBefore:  unlessEmpty(report.SourceBefore),
		SourceAfter:   unlessEmpty(report.SourceAfter),
	}
}

func unlessEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return new(text)
}

func problemToProto(problem *audit.Problem, fixes []audit.Fix, in *translate.Language) *arbiterv1.Problem {
	if problem == nil {
		return nil
	}
	return &arbiterv1.Problem{
		Code: problemCodes[problem.Code], Message: namingFlag(validText(problem.Message), problem.Limit),
		Move: problem.Move, MoveLabel: problem.MoveLabel,
		Ply: count32(problem.Ply), Line: problem.Line, Column: count32(problem.Column),
		Rejection: rejectionToProto(problem.Rejection, in), Fixes: convertAll(fixes, fillFix),
	}
}

// namingFlag adds to a sentence the flag that raises a field of audit.Limits, if it has one.
func namingFlag(sentence, field string) string {
	if flag, known := limit.Named(field); known {
		return strings.TrimSuffix(sentence, ".") + " (" + flag.String() + ")."
	}
	return sentence
}

func fillFix(message *arbiterv1.Fix, fix *audit.Fix) {
	message.MoveLabel, message.Written, message.San, message.Text = fix.MoveLabel, validText(fix.Written), fix.SAN, fix.Text
	message.Ply, message.Line, message.Column = count32(fix.Ply), fix.Line, count32(fix.Column)
}

func summaryToProto(summary audit.Summary) *arbiterv1.Summary {
	return &arbiterv1.Summary{
		Games: count32(summary.Games), Valid: count32(summary.Valid),
		Invalid: count32(summary.Invalid), WithWarnings: count32(summary.WithWarnings),
	}
}

// count32 stops at the largest int32, as a column of a file with no line ends may pass it.
func count32[Count int | int64](count Count) int32 { return int32(min(count, math.MaxInt32)) }

// validText guards a sentence that quotes part of a record: one bad byte would fail the whole call.
func validText(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }
