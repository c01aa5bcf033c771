package pgn

import "testing"

func TestSeparator(t *testing.T) {
	const end = "% {end of game}\n*\n\n"
	for text, want := range map[string]string{
		"":                     "",
		"1. e4 *":              "\n\n",
		"1. e4 1:0 {x}\r\n":    "\n",
		"1. e4 *\n\n":          "",
		"1. e4\n" + end:        "",
		"1. d4 *\n\n1. e4":     "\n" + end,
		"1. e4 (1. d4 1-0\n":   end,
		"1. e4 {x 1-0\n\n":     end,
		"[Event \"A\"]\n":      end,
		"[Result \"0-0\"] 0-0": "\n" + end,
	} {
		if got := Separator(text); got != want {
			t.Errorf("after %q: got %q, want %q", text, got, want)
		}
	}
}
