package audit

import (
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A keeper follows a replay, to make a tree or a text of it. It is told the legal
// part of the game in the order of the record, and of every variation's two ends.
type keeper interface {
	// reset forgets all that it has been told.
	reset()
	note(note pgn.Note)
	// move is called when the game has just played it.
	move(game *rules.Game, label []byte)
	// vacancy stands for the main line's next move, which the variations that follow are to supply.
	vacancy()
	startVariation()
	endVariation()
}

// TakeNote implements [formats.NoteTaker].
func (j *judge) TakeNote(note pgn.Note) {
	if note.Kind == pgn.Number {
		j.number = note
	} else if j.keeper != nil && j.follows() {
		j.keeper.note(note)
	}
}

// prepare is called before a move of a close replay, and returns it in English.
func (j *judge) prepare(written string) string {
	j.label = j.game.AppendMoveLabel(j.label[:0])
	return j.english(written)
}

// english spells a move with the English piece letters, unless its format has signs of its own.
func (j *judge) english(move string) string {
	if j.ownNotation() != "" {
		return move
	}
	return j.options.PieceLetters.English(move)
}

// observe is called once that move, which stands at an offset, has been played.
func (j *judge) observe(written string, offset int) {
	if j.options.CheckMarks && !j.warned(WrongMark) {
		j.checkNumber(written)
		j.checkMarks(written, offset)
	}
	if j.keeper != nil {
		j.keeper.move(j.game, j.label)
	}
}
