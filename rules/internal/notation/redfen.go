package notation

import "strings"

// Canonical implements PositionReader. Some of xiangqi's programs write r for Red's turn.
func (*xiangqi) Canonical(text string, _ bool) (string, error) {
	board, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	if turn, others, _ := strings.Cut(strings.TrimSpace(rest), " "); turn == "r" {
		return board + " w " + others, nil
	}
	return text, nil
}
