package formats

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/pgntext"
)

// The time that a move took is PGN's command for it, at the start of the move's comment.

// timeCommand is that for a time such as "1:05", "65" or "65.3".
func timeCommand(written string) string {
	whole, fraction, _ := strings.Cut(written, ".")
	if fraction != "" {
		fraction = "." + fraction
	}
	seconds := 0
	for part := range strings.SplitSeq(whole, ":") {
		count, _ := strconv.Atoi(strings.TrimSpace(part))
		seconds = seconds*60 + count
	}
	return "[%emt " + hoursOf(seconds, "%d") + fraction + "]"
}

func hoursOf(seconds int, hours string) string {
	return fmt.Sprintf(hours+":%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

var leadingTime = pgntext.Pattern(`^\[%emt (0|[1-9]\d?):([0-5]\d):([0-5]\d)(\.\d{1,3})?\](?: |$)`)

// cutTime takes a time off a comment. Its fraction starts with the point, if it has one.
func cutTime(comment string) (seconds int, fraction, rest string, found bool) {
	parts := leadingTime().FindStringSubmatch(comment)
	if parts == nil {
		return 0, "", comment, false
	}
	for _, part := range parts[1:4] {
		count, _ := strconv.Atoi(part)
		seconds = seconds*60 + count
	}
	return seconds, parts[4], comment[len(parts[0]):], true
}
