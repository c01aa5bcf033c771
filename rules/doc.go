// Package rules judges games of chess and its variants. It imports only the standard library.
//
// [Lookup] finds a [Variant], which starts a [Game] from a position. The game
// takes moves in any common notation, and says how it stands:
//
//	variant, err := rules.Lookup("dragonfly")
//	game, err := variant.NewGame("") // "" is the start position
//	move, err := game.Play("Ne3")    // a *Rejection says why not
//	fmt.Println(move.UCI, game.Position(), game.Status().Outcome)
//
// [Game.Submit] takes a player's move in a live game, and [Game.End] a resignation, a
// flag fall or a claim. [Game.Resume] gives what to store between moves.
//
// [Catalog.Load] adds games of your own, from a file in the format of variants.ini.
// Package pgn reads and writes records, and package audit judges them. Package pace
// is for a server that runs strangers' definitions and searches.
//
// A square is its name, such as "e4" or "d11". A piece is its letter in a
// position: upper case for White, lower case for Black, after a plus if it is
// promoted as in shogi. Lists of squares are sorted bytewise unless they have an
// order of their own.
//
// The string types, such as [Termination] and [Reason], have stable values that
// are safe to store. Later releases may add to them, and add fields to structs.
//
// To replay many moves, use [Game.Push] and [Game.Reset]: they build no strings
// and, once a game has grown to its length, allocate nothing. (A game given by
// definition allocates for a position that repeats.)
package rules
