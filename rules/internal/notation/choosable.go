package notation

// Choosable names the notations that may be chosen for some game.
func Choosable() (names []string) {
	for _, entry := range all {
		if entry.use&choosing != 0 {
			names = append(names, entry.name)
		}
	}
	return names
}
