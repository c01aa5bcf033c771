package service

import (
	"math"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
)

var problemCodes = enumsByName[audit.ProblemCode, arbiterv1.ProblemCode](arbiterv1.ProblemCode_value, "PROBLEM_CODE_")

// limitFlags names the flag for each field of audit.Limits.
var limitFlags = map[string]string{
	"PositionBytes":  "--max-position-bytes",
	"MoveBytes":      "--max-move-bytes",
	"Plies":          "--max-plies",
	"GameBytes":      "--max-game-bytes",
	"TagBytes":       "--max-tag-bytes",
	"VariationDepth": "--max-variation-depth",
}

func reportToProto(report *audit.Report) *arbiterv1.GameReport {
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
		Problem:       problemToProto(report.Problem),
		Warnings:      convertAll(report.Warnings, fillRecordWarning),
		StartPosition: report.StartPosition,
		Moves:         report.Moves,
		Source:        report.Source,
	}
}

func problemToProto(problem *audit.Problem) *arbiterv1.Problem {
	if problem == nil {
		return nil
	}
	message := &arbiterv1.Problem{
		Code: problemCodes[problem.Code], Message: validText(problem.Message), Move: problem.Move, MoveLabel: problem.MoveLabel,
		Ply: count32(problem.Ply), Line: problem.Line, Column: count32(problem.Column),
	}
	if flag := limitFlags[problem.Limit]; flag != "" {
		message.Message = strings.TrimSuffix(message.Message, ".") + " (" + flag + ")."
	}
	if problem.Rejection != nil {
		message.Rejection = rejectionToProto(problem.Rejection)
		message.Rejection.Message = message.Message
	}
	return message
}

func fillRecordWarning(message *arbiterv1.Warning, warning *audit.Warning) {
	message.Code, message.Message = warningCodes[warning.Code], validText(warning.Message)
	message.Ply, message.Line, message.Column = count32(warning.Ply), warning.Line, count32(warning.Column)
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

// reportFromProto undoes reportToProto, for a report from a replica.
func reportFromProto(message *arbiterv1.GameReport) audit.Report {
	report := audit.Report{
		Number: int(message.GetNumber()), ID: message.GetId(), Line: message.GetLine(), Tags: message.GetTags(),
		Variant: message.GetVariant(), Plies: int(message.GetPlies()), Position: message.GetPosition(),
		Outcome: nameOf(message.GetOutcome(), outcomes), Termination: nameOf(message.GetTermination(), terminations),
		Result: message.GetResult(), StartPosition: message.GetStartPosition(), Moves: message.GetMoves(), Source: message.GetSource(),
	}
	if problem := message.GetProblem(); problem != nil {
		report.Problem = &audit.Problem{
			Code: nameOf(problem.GetCode(), problemCodes), Message: problem.GetMessage(), Place: placeOf(problem),
			Move: problem.GetMove(), MoveLabel: problem.GetMoveLabel(),
		}
		if rejection := problem.GetRejection(); rejection != nil {
			report.Problem.Rejection = &rules.Rejection{
				Reason: nameOf(rejection.GetReason(), rejectionReasons), Message: rejection.GetMessage(),
				Squares: rejection.GetSquares(), Candidates: rejection.GetCandidates(),
			}
		}
	}
	for _, warning := range message.GetWarnings() {
		report.Warnings = append(report.Warnings, audit.Warning{
			Code: nameOf(warning.GetCode(), warningCodes), Message: warning.GetMessage(), Place: placeOf(warning),
		})
	}
	return report
}

// located is a problem or a warning.
type located interface {
	GetPly() int32
	GetLine() int64
	GetColumn() int32
}

func placeOf(message located) audit.Place {
	return audit.Place{Ply: int(message.GetPly()), Line: message.GetLine(), Column: int64(message.GetColumn())}
}

// nameOf is empty for a value that only a newer replica knows; the message beside it still explains.
func nameOf[Name ~string, Enum ~int32](value Enum, byName map[Name]Enum) Name {
	name, _ := enumFromProto("", value, byName)
	return name
}
