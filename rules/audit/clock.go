package audit

import "regexp"

const clockTime = `[-0-9:.,]+`

var (
	clockCommand = regexp.MustCompile(`\[%clk\s+(` + clockTime + `)\s*\]`)
	clockAlone   = regexp.MustCompile(`^` + clockTime + `$`)
)

// cutClock takes the first [%clk 1:30:57] out of a comment.
func cutClock(comment string) (clock, rest string) {
	at := clockCommand.FindStringSubmatchIndex(comment)
	if at == nil {
		return "", comment
	}
	return comment[at[2]:at[3]], joinComments([]string{comment[:at[0]], comment[at[1]:]})
}

// withClock puts a clock back, ahead of any other in the comment.
func withClock(clock, comment string) string {
	if clock == "" {
		return comment
	}
	return "[%clk " + clock + "] " + comment
}
