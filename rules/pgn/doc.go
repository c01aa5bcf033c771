// Package pgn reads Portable Game Notation as people really have it, and
// writes it in export format. It knows notation, but no rules: package audit
// replays what is read here.
//
// Reading has two steps, so that the costly one can run on many cores. A
// [Reader] cuts a stream of any length into one [Record] a game, in constant
// memory. A [Scanner] then splits a record's text into tags, moves and results.
//
// A damaged game never fails the Reader. It is a record like any other, and its
// Scanner yields a [Damage] token where the fault is. A [NoteScanner] gives the
// comments and signs too.
//
// [Encode] writes the PGN of a game that was played here, [Write] that of a list
// of moves, and a [Builder] any text with notes and variations.
package pgn
