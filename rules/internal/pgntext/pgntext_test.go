package pgntext

import "testing"

func TestTidy(t *testing.T) {
	for _, row := range []struct{ name, comment, want string }{
		{"spaces become one, and none at the ends", "\n\n a \t b\n\n", "a b"},
		{"a wrapped line is joined", "a\r\nb\rc", "a b c"},
		{"any blank lines are one break", "a\r\n \r\n\nb", "a\n\nb"},
		{"a byte order mark is nothing", "a\uFEFFb", "ab"},
		{"a space that does not break is the writer's", "a\u00a0b", "a\u00a0b"},
	} {
		if got := Tidy(row.comment); got != row.want {
			t.Errorf("%s: got %q, want %q", row.name, got, row.want)
		}
	}
}

func TestOnOneLine(t *testing.T) {
	if got, want := OnOneLine("a\nb\x1ac\u0085d\u2028e\u2029é"), "a b c d e é"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
