package audit

import (
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A scribe is the keeper that writes movetext.
type scribe struct {
	stripComments, stripVariations, stripNAGs bool
	// notation is that of the moves that are written, and last the latest of them, if it is not SAN.
	notation, last string

	text     pgn.Builder
	mainLine []byte // its moves, each followed by a space
	depth    int
}

func (s *scribe) reset() {
	s.text.Reset()
	s.mainLine, s.depth = s.mainLine[:0], 0
}

func (s *scribe) inStrippedVariation() bool { return s.stripVariations && s.depth > 0 }

func (s *scribe) note(note pgn.Note) {
	stripped := s.stripComments
	if note.Kind == pgn.Sign {
		stripped = s.stripNAGs
	}
	if !stripped && !s.inStrippedVariation() {
		s.text.Note(note)
	}
}

func (s *scribe) move(game *rules.Game, label []byte) {
	if s.inStrippedVariation() {
		return
	}
	start := len(s.mainLine)
	if s.notation == "" {
		s.mainLine = game.AppendLastSAN(s.mainLine)
	} else if game.SetNotation(s.notation) == nil {
		move, _ := game.LastMove()
		if s.last = move.Text; isNull(s.last) {
			s.last = move.SAN // Only SAN has a sign for it.
		}
		s.mainLine = append(s.mainLine, s.last...)
		setNotation(game, "") // A tree's moves are in UCI or SAN.
	}
	s.text.Move(label, s.mainLine[start:])
	if s.mainLine = append(s.mainLine, ' '); s.depth > 0 {
		s.mainLine = s.mainLine[:start]
	}
}

// vacancy comes with a problem, and so the text is not used.
func (s *scribe) vacancy() {}

func (s *scribe) startVariation() {
	if s.depth++; !s.stripVariations {
		s.text.StartVariation()
	}
}

func (s *scribe) endVariation() {
	if s.depth--; !s.stripVariations {
		s.text.EndVariation()
	}
}
