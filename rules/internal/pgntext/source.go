package pgntext

import "io"

// A Source is a stream for pgn.NewReader, with the settings that only the audit needs.
type Source struct {
	io.Reader
	// KeepComments, in place of KeepText, gives each game the text around it that is its own: After ends at
	// a blank line, and the rest is the next game's Before. What passes MaxGameBytes is Skipped, with no Excerpt.
	KeepComments bool
	// Lossless is that of a [Decoder].
	Lossless bool
}
