package judge

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

// No request can hold an ending off the board, so the refusal of later moves is handed out with the ending.

// refusalAfterEvent is what a game that an event has ended says to anything more.
func refusalAfterEvent(game *rules.Game) *rules.Rejection {
	rejection, _ := errors.AsType[*rules.Rejection](game.End(rules.EventAgreement, ""))
	return rejection
}

// refusalAfterRecord is nil unless the record has a result, and the board another or none.
func refusalAfterRecord(tree *pgn.Tree, onBoard rules.Outcome) *rules.Rejection {
	result := tree.Result
	// A penalty score such as 1/2-0 is only in the tag.
	if at := slices.IndexFunc(tree.Tags, func(tag pgn.Tag) bool { return tag.Name == "Result" }); result == pgn.NoResult && at >= 0 {
		result = tree.Tags[at].Value
	}
	if result == pgn.NoResult || result == pgn.ResultOf(onBoard) {
		return nil
	}
	return &rules.Rejection{
		Reason: rules.ReasonGameOver, Key: gameRecorded().Key, Args: map[string]string{"text": result},
		Message: strings.Replace(gameRecorded().English, "{text}", result, 1),
	}
}

var gameRecorded = sync.OnceValue(func() rules.Sentence {
	sentences := rules.Sentences()
	return sentences[slices.IndexFunc(sentences, func(s rules.Sentence) bool { return s.Key == "game_recorded" })]
})
