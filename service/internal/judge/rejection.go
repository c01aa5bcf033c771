package judge

import (
	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/translate"
)

// Language returns the caller's Accept-Language. It is a function so that only a call with a refusal
// to word pays for finding it. Nil is English.
type Language func() string

func (l Language) match() *translate.Language {
	if l == nil {
		return nil
	}
	return translate.Match(l())
}

func rejectionToProto(rejection *rules.Rejection, language *translate.Language) *arbiterv1.Rejection {
	if rejection == nil {
		return nil
	}
	return &arbiterv1.Rejection{
		Reason:           rejectionReasons[rejection.Reason],
		Message:          rejection.Message,
		Squares:          rejection.Squares,
		Candidates:       rejection.Candidates,
		Key:              rejection.Key,
		Args:             rejection.Args,
		LocalizedMessage: language.Message(rejection),
	}
}

// rejectionFromProto undoes rejectionToProto, for a report from a replica.
func rejectionFromProto(message *arbiterv1.Rejection) *rules.Rejection {
	if message == nil {
		return nil
	}
	rejection := &rules.Rejection{
		Reason:     nameOf(message.GetReason(), rejectionReasons),
		Message:    message.GetMessage(),
		Squares:    message.GetSquares(),
		Candidates: message.GetCandidates(),
		Key:        message.GetKey(),
		Args:       message.GetArgs(),
	}
	// Only the replica saw the board, and so knows the game's own terms for what happened on it.
	if translated := message.GetLocalizedMessage(); translated != rejection.Message && translated != "" {
		rejection.Wording = &rules.Wording{Translated: translated}
	}
	return rejection
}
