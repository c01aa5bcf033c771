package audit

import (
	"regexp"
	"strings"
)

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
	before, after := strings.TrimRight(comment[:at[0]], " \n"), strings.TrimLeft(comment[at[1]:], " \n")
	return comment[at[2]:at[3]], joinComments([]string{before, after})
}
