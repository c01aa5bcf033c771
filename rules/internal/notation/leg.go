package notation

import "github.com/arbiter/arbiter/rules/internal/core"

// parseLeg reads [ROLE][file][rank][x]square, in exactly that letter case.
func (g *Grammar) parseLeg(text string, leg *core.Leg) bool {
	*leg = core.Leg{File: core.Any, Rank: core.Any}
	text, rank := cutRank(text)
	text, file := g.cutFile(text)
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
		if leg.Role = g.roles[text[0]]; leg.Role == core.NoRole {
			return false
		}
		if text = text[1:]; text == "" {
			return true
		}
	}
	text, leg.Rank = cutRank(text)
	text, leg.File = g.cutFile(text)
	return text == ""
}

func (g *Grammar) cutFile(text string) (rest string, file int8) {
	if last := len(text) - 1; last >= 0 && text[last]-'a' < g.files {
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
func (g *Grammar) parseUntidyLeg(text string, leg *core.Leg) error {
	if len(text) < 2 || len(text) > maxLength {
		return errNotAMove
	}
	var buf [maxLength]byte
	small := buf[:len(text)]
	for i := range small {
		small[i] = lower(text[i])
	}
	// A capital before a digit is a file, as in E2E4; Cf3 and Dxe5 are pieces of other languages.
	// B1c3 is left to the bishop, for that is how SAN tells two of them apart.
	pieceByRank := g.isFileAndPiece(text[0]) && len(text) > 3 && text[1:] == string(small[1:])
	startsWithFile := !isCapital(text[0]) || text[1]-'0' < 10 && !pieceByRank
	if startsWithFile && g.parseLeg(string(small), leg) {
		return nil
	}
	role := g.roles[text[0]]
	if small[0] = upper(text[0]); role == core.NoRole {
		small[0] = core.Pawn.Letter() // to see whether all but the letter is in order
	}
	switch {
	case !g.parseLeg(string(small), leg):
		return errNotAMove
	case role == core.NoRole && (leg.Rank == core.Any || isCapital(text[0])):
		return letterError(text[0])
	case role == core.NoRole:
		return errNotAMove
	}
	return nil
}

func letterError(c byte) error {
	if isUpper(upper(c)) || c == foreignLetter {
		return errForeignLetter
	}
	return errNotAMove
}

func isCapital(c byte) bool { return isUpper(c) || c == foreignLetter }
