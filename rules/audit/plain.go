package audit

import "github.com/arbiter/arbiter/rules/pgn"

// playPlainMoves is a short cut through the main line, which is where the time
// goes. It stops before any move that there is something to say about.
func (j *judge) playPlainMoves() {
	const longestPlainMove = 8
	if j.runner == nil || j.readsEachMove || j.report.Problem != nil || len(j.lines.open) > 0 || j.limits.MoveBytes < longestPlainMove {
		return
	}
	for count := len(j.run); count == len(j.run); {
		count = j.runner.Run(j.run[:min(len(j.run), j.limits.Plies-j.report.Plies)], j.runComments, j.onRun)
		if j.report.Plies += count; count > 0 {
			j.lines.last = j.run[count-1]
		}
		if j.interrupted(count) {
			return
		}
	}
}

// pushAll plays moves until one is refused, and returns how many it played.
func (j *judge) pushAll(moves []string) int {
	if j.keeper == nil {
		return j.game.PushAll(moves)
	}
	for i := range moves {
		j.label = j.game.AppendMoveLabel(j.label[:0])
		if j.game.PushAll(moves[i:i+1]) == 0 {
			return i
		}
		if comment := j.runComments[i]; comment != "" {
			j.keeper.note(pgn.Note{Kind: pgn.Comment, Text: comment})
		}
		j.keeper.move(j.game, j.label)
	}
	return len(moves)
}
