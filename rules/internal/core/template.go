package core

// Template is a definition's variantTemplate: the tradition in which a game is written.
type Template string

// The templates that have terms of their own. The first two have notations too.
const (
	ShogiTemplate   Template = "shogi"
	XiangqiTemplate Template = "xiangqi"
	JanggiTemplate  Template = "janggi"
)

var sideNames = map[Template][2]string{
	ShogiTemplate:   {"sente", "gote"},
	XiangqiTemplate: {"Red", "Black"},
	JanggiTemplate:  {"Cho", "Han"},
}

// Tradition returns the template's name if it has terms of its own, and otherwise "".
func (t Template) Tradition() string {
	if _, known := sideNames[t]; known {
		return string(t)
	}
	return ""
}

// Side returns a side's name, as it is written within a sentence.
func (t Template) Side(c Color) string {
	if names, known := sideNames[t]; known {
		return names[c]
	}
	return c.String()
}
