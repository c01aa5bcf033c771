package judge

import (
	"maps"
	"slices"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// The API's value for each name in package rules. The empty name gives the unspecified value.
var (
	colors           = enumsByName[rules.Color, arbiterv1.Color](arbiterv1.Color_value, "COLOR_")
	outcomes         = enumsByName[rules.Outcome, arbiterv1.Outcome](arbiterv1.Outcome_value, "OUTCOME_")
	terminations     = enumsByName[rules.Termination, arbiterv1.Termination](arbiterv1.Termination_value, "TERMINATION_")
	events           = enumsByName[rules.Event, arbiterv1.Event](arbiterv1.Event_value, "EVENT_")
	moveKinds        = enumsByName[rules.MoveKind, arbiterv1.MoveKind](arbiterv1.MoveKind_value, "MOVE_KIND_")
	rejectionReasons = enumsByName[rules.Reason, arbiterv1.RejectionReason](arbiterv1.RejectionReason_value, "REJECTION_REASON_")
	phases           = enumsByName[rules.Phase, arbiterv1.FootballPhase](arbiterv1.FootballPhase_value, "FOOTBALL_PHASE_")
	warningCodes     = enumsByName[rules.WarningCode, arbiterv1.WarningCode](arbiterv1.WarningCode_value, "WARNING_CODE_")
	winnabilities    = enumsByName[rules.Winnability, arbiterv1.Winnability](arbiterv1.Winnability_value, "WINNABILITY_")
)

// enumsByName indexes an enum's values as package rules spells them: in lower case, with no prefix.
func enumsByName[Name ~string, Enum ~int32](values map[string]int32, prefix string) map[Name]Enum {
	byName := make(map[Name]Enum, len(values))
	for name, value := range values {
		if value != 0 {
			byName[Name(strings.ToLower(strings.TrimPrefix(name, prefix)))] = Enum(value)
		}
	}
	return byName
}

// enumFromProto returns the name in package rules of a request's enum value, or "" if it is unspecified.
func enumFromProto[Name ~string, Enum ~int32](field string, value Enum, byName map[Name]Enum) (Name, error) {
	if value == 0 {
		return "", nil
	}
	for name, candidate := range byName {
		if candidate == value {
			return name, nil
		}
	}
	return "", apierror.InvalidRequest("%s: unknown value %d", field, value)
}

func colorFromProto(field string, color arbiterv1.Color) (rules.Color, error) {
	return enumFromProto(field, color, colors)
}

func moveToProto(move rules.Move) *arbiterv1.Move {
	message := new(arbiterv1.Move)
	fillMove(message, &move)
	return message
}

func movesToProto(moves []rules.Move) []*arbiterv1.Move {
	return convertAll(moves, fillMove)
}

func fillMove(message *arbiterv1.Move, move *rules.Move) {
	message.Uci = move.UCI
	message.San = move.SAN
	message.Text = move.Text
	message.Kind = moveKinds[move.Kind]
	message.Piece = move.Piece
	message.Captured = move.Captured
	message.Promotion = move.Promotion
	message.FromSquare = move.From
	message.ToSquare = move.To
	message.Squares = move.Squares
	message.ToPartner = move.ToPartner
}

func changesToProto(changes []rules.Change) []*arbiterv1.Change {
	return convertAll(changes, func(message *arbiterv1.Change, change *rules.Change) {
		message.Square, message.Piece = change.Square, change.Piece
	})
}

// tagsFromProto sorts tags by name, since a map has no order.
func tagsFromProto(byName map[string]string) (tags []pgn.Tag) {
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		tags = append(tags, pgn.Tag{Name: name, Value: byName[name]})
	}
	return tags
}

// convertAll makes a message of each value, cutting them all from one allocation.
func convertAll[Value, Message any](values []Value, fill func(*Message, *Value)) []*Message {
	slab := make([]Message, len(values))
	messages := make([]*Message, len(values))
	for i := range values {
		fill(&slab[i], &values[i])
		messages[i] = &slab[i]
	}
	return messages
}
