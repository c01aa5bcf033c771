package rules

// Winnability says whether a side can win by any series of legal moves, with both players helping.
type Winnability string

// The three answers.
const (
	Winnable     Winnability = "winnable"     // a line shows it
	Unwinnable   Winnability = "unwinnable"   // it is proved that no line does
	Undetermined Winnability = "undetermined" // the effort ran out first
)
