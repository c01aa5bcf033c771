package core

// A SANReader is a Position with a short cut from the text of an everyday move to its Action.
type SANReader interface {
	// ReadsEverydaySAN reports whether the variant's rules let ResolveSAN be asked.
	ReadsEverydaySAN() bool
	// ResolveSAN gives what parsing and Matches would, or gives up.
	ResolveSAN(text string) (Action, bool)
}
