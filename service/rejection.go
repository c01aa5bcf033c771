package service

import (
	"context"
	"strings"

	"google.golang.org/grpc/metadata"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/translate"
)

// languageOf returns the language in which a call wants its refusals.
func languageOf(ctx context.Context) *translate.Language {
	return translate.Match(strings.Join(metadata.ValueFromIncomingContext(ctx, "accept-language"), ","))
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
	return &rules.Rejection{
		Reason:     nameOf(message.GetReason(), rejectionReasons),
		Message:    message.GetMessage(),
		Squares:    message.GetSquares(),
		Candidates: message.GetCandidates(),
		Key:        message.GetKey(),
		Args:       message.GetArgs(),
	}
}
