package judge

import (
	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
)

// ReportFromProto undoes reportToProto, for a report from a replica.
func ReportFromProto(message *arbiterv1.GameReport) audit.Report {
	report := audit.Report{
		Number: int(message.GetNumber()), ID: message.GetId(), Line: message.GetLine(), Tags: message.GetTags(),
		Variant: message.GetVariant(), Plies: int(message.GetPlies()), Position: message.GetPosition(),
		Outcome: nameOf(message.GetOutcome(), outcomes), Termination: nameOf(message.GetTermination(), terminations),
		Result: message.GetResult(), StartPosition: message.GetStartPosition(), Moves: message.GetMoves(), Source: message.GetSource(),
		SourceBefore: message.GetSourceBefore(), SourceAfter: message.GetSourceAfter(),
	}
	if problem := message.GetProblem(); problem != nil {
		report.Problem = &audit.Problem{
			Code: nameOf(problem.GetCode(), problemCodes), Message: problem.GetMessage(), Place: placeOf(problem),
			Move: problem.GetMove(), MoveLabel: problem.GetMoveLabel(), Rejection: rejectionFromProto(problem.GetRejection()),
		}
		for _, fix := range problem.GetFixes() {
			report.Fixes = append(report.Fixes, audit.Fix{
				Place: placeOf(fix), MoveLabel: fix.GetMoveLabel(), Written: fix.GetWritten(), SAN: fix.GetSan(), Text: fix.GetText(),
			})
		}
	}
	for _, warning := range message.GetWarnings() {
		report.Warnings = append(report.Warnings, audit.Warning{
			Code: nameOf(warning.GetCode(), warningCodes), Message: warning.GetMessage(), Place: placeOf(warning),
			Position: warning.GetPosition(), Rejection: rejectionFromProto(warning.GetRejection()),
		})
	}
	return report
}

// located is a problem, a warning or a fix.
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
