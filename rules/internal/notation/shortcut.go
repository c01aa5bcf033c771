package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// parseTidy is a shortcut for nearly every move: SAN or UCI in the letters of chess, on 8×8 squares, with at most a check sign.
func parseTidy(text string, in *core.Intent) bool {
	end := len(text) - 2
	if end > 0 && text[end+1] == '+' {
		end--
	}
	if end < 0 {
		return false
	}
	file, rank := text[end]-'a', text[end+1]-'1'
	*in = core.Intent{Leg: core.Leg{File: core.Any, Rank: core.Any, To: core.SquareAt(int(file), int(rank))}}
	at := 0
	if end > 0 {
		if isUpper(text[0]) {
			if in.Role = core.RoleOf(text[0]); in.Role > core.King {
				return false
			}
			at++
		}
		if at < end && text[at]-'a' < 8 {
			in.File, at = int8(text[at]-'a'), at+1
		}
		if at > 0 && at < end && text[at]-'1' < 8 {
			in.Rank, at = int8(text[at]-'1'), at+1
		}
		if at < end && text[at] == 'x' {
			in.Captures, at = true, at+1
		}
	}
	return at == end && file|rank < 8
}
