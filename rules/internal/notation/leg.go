package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// parseLeg reads [ROLE][file][rank][x]square, in exactly that letter case.
func parseLeg(text string, leg *core.Leg) bool {
	*leg = core.Leg{File: core.Any, Rank: core.Any}
	text, rank := cutRank(text)
	text, file := cutFile(text)
	if rank == core.Any || file == core.Any {
		return false
	}
	leg.To = core.SquareAt(int(file), int(rank))
	if text == "" {
		return true
	}
	if last := len(text) - 1; text[last] == 'x' || text[last] == '-' && last > 0 {
		text = text[:last]
	}
	if text != "" && text[0] <= 'Z' {
		if leg.Role = core.PieceOf(text[0]).Role(); leg.Role == core.NoRole {
			return false
		}
		if text = text[1:]; text == "" {
			return true
		}
	}
	text, leg.Rank = cutRank(text)
	text, leg.File = cutFile(text)
	return text == ""
}

func cutFile(text string) (rest string, file int8) {
	if last := len(text) - 1; last >= 0 && text[last]-'a' < core.MaxFiles {
		return text[:last], int8(text[last] - 'a')
	}
	return text, core.Any
}

func cutRank(text string) (rest string, rank int8) {
	last := len(text) - 1
	switch {
	case last > 0 && text[last-1] == '1' && text[last]-'0' <= core.MaxRanks-10:
		return text[:last-1], int8(text[last]-'0') + 9
	case last >= 0 && text[last]-'1' < 9:
		return text[:last], int8(text[last] - '1')
	}
	return text, core.Any
}

// parseUntidyLeg reads a leg in any letter case.
func parseUntidyLeg(text string, leg *core.Leg) error {
	if len(text) < 2 || len(text) > maxLength {
		return ErrNotAMove
	}
	var buf [maxLength]byte
	lower := buf[:len(text)]
	for i := range lower {
		lower[i] = text[i]
		if isUpper(text[i]) {
			lower[i] += 'a' - 'A'
		}
	}
	// A capital before a digit is a file, as in E2E4; Cf3 and Dxe5 are pieces of other languages.
	// B1c3 is left to the bishop, for that is how SAN tells two of them apart.
	bishopByRank := text[0] == 'B' && len(text) > 3 && text[1:] == string(lower[1:])
	startsWithFile := !isUpper(text[0]) || text[1]-'0' < 10 && !bishopByRank
	if startsWithFile && parseLeg(string(lower), leg) {
		return nil
	}
	role := core.PieceOf(text[0]).Role()
	lower[0] = max(role, core.Pawn).Letter()
	switch {
	case !parseLeg(string(lower), leg):
		return ErrNotAMove
	case role == core.NoRole && (leg.Rank == core.Any || isUpper(text[0])):
		return letterError(text[0])
	case role == core.NoRole:
		return ErrNotAMove
	}
	return nil
}

func letterError(c byte) error {
	if isUpper(c) || isUpper(c-('a'-'A')) {
		return ErrForeignLetter
	}
	return ErrNotAMove
}

func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
