package core

// A SANPlayer is a short cut for the text of an everyday move. It does what parsing, Matches and Play would, or gives up.
// Either way it may overwrite after.
type SANPlayer func(text string, before, after Position) (a Action, effect Effect, ok bool)

// A SANReader is a Position whose engine has such a short cut.
type SANReader interface {
	// SANPlayer returns it, or nil if the variant's rules do not allow it.
	SANPlayer() SANPlayer
}
