package judge

import (
	"cmp"
	"fmt"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// exportResult returns the result to write for a replayed game: the board's, or else the one that
// was asked for, or else a Result tag's. Tags come from records, so a wrong one is only warned of.
func exportResult(game *rules.Game, asked string, tags []pgn.Tag) (result string, warnings []*arbiterv1.Warning, err error) {
	status := game.Status()
	onBoard := pgn.ResultOf(status.Outcome)
	decided := onBoard
	if status.Late {
		// The players may not have seen it, and their stored game must still be exported.
		decided = pgn.NoResult
	}

	claimed, ok := readScore(cmp.Or(strings.TrimSpace(asked), pgn.NoResult))
	if !ok {
		return "", nil, apierror.InvalidRequest("result: %s is none of 1-0, 0-1, 1/2-1/2 and *", apierror.Quote(asked))
	}
	if result = firstResult(decided, claimed); contradicts(claimed, result) {
		if !isPenalty(claimed) {
			return "", nil, apierror.InvalidRequest("result: %s contradicts the board, which says %s", claimed, result)
		}
		warnings = append(warnings, resultMismatch("The score %s gives way to the board, which says %s.", claimed, result))
	}
	for _, tag := range tags {
		tagged, ok := readScore(tag.Value)
		if !ok || !strings.EqualFold(tag.Name, "Result") {
			continue
		}
		if result = firstResult(result, tagged); contradicts(tagged, result) && warnings == nil {
			warnings = append(warnings, resultMismatch("The Result tag says %s, but the result is %s.", tagged, result))
		}
	}
	if winner, possible := audit.CheckResult(game, result); !possible {
		warnings = append(warnings, resultMismatch("The result is %s, but %s could not have won.", result, winner))
	}
	return firstResult(result, onBoard), warnings, nil
}

// readScore is [pgn.ParseResult], but leaves a penalty score as it is written, for [pgn.Write] to keep.
func readScore(text string) (score string, ok bool) {
	if isPenalty(text) {
		return strings.TrimSpace(text), true
	}
	return pgn.ParseResult(text)
}

// isPenalty reports whether a game was decided by a score that reads as no result, such as 1/2-0 or a double forfeit.
func isPenalty(score string) bool {
	result, _ := pgn.ParseResult(score)
	return result == pgn.NoResult && !strings.Contains(score, pgn.NoResult)
}

func firstResult(preferred, other string) string {
	if preferred == pgn.NoResult {
		return other
	}
	return preferred
}

func contradicts(claimed, result string) bool { return claimed != pgn.NoResult && claimed != result }

func resultMismatch(format string, args ...any) *arbiterv1.Warning {
	return &arbiterv1.Warning{Code: arbiterv1.WarningCode_WARNING_CODE_RESULT_MISMATCH, Message: fmt.Sprintf(format, args...)}
}
