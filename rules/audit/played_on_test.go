package audit

import (
	"strings"
	"testing"
)

func TestRecordsOfRepetitionInXiangqi(t *testing.T) {
	const (
		header = "[Variant \"xiangqi\"] [FEN \"3k5/9/9/c8/9/9/9/9/9/1R2K4 w - - 0 1\"]\n"
		checks = "b1b10 d10d9 b10b9 d9d10 b9b10 d10d9 b10b9 d9d10 b9b10\n"
		chase  = "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7 a1b1 b7a7\n"
	)
	for _, row := range []struct{ name, moves, want string }{
		{"perpetual check decides a record that stops there", checks + "1-0", "9 1-0 result_mismatch@3:1"},
		{"moves after it warn once, and the result is that of the last position", checks + "d10d9 b10b9 d9d10 e1f1 1-0", "13 1-0 played_after_end@3:1"},
		{"an illegal move after it is illegal", checks + "d10c10 *", "9 * illegal_move@3:1 5... d10c10"},
		{"a chase decides a record that stops there", chase + "1/2-1/2", "8 1/2-1/2 result_mismatch@3:1"},
		{"and is not looked for earlier", chase + "e1e2 1/2-1/2", "9 1/2-1/2"},
		{"a bare general may win by resignation", "b1a1 d10d9 a1a7 0-1", "3 0-1"},
	} {
		reports, _ := checkStream(t, strings.NewReader(header+row.moves), Options{})
		if got := verdict(reports[0]); got != row.want {
			t.Errorf("%s: got %q, want %q", row.name, got, row.want)
		}
	}
}
