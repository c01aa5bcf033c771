package formats

import (
	"fmt"
	"strconv"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/pgn"
)

// A sheet is the [Scanner] of a shogi record. Its format fills it in a line at a time.
type sheet struct {
	// readLine reports whether the line is of the format.
	readLine    func(s *sheet, line string) bool
	maxTagBytes int
	maxPlies    int
	filling
	walk  walk
	given int // of tags
	last  int // the node whose notes are still to come, or -1
}

func sheetOf(readLine func(*sheet, string) bool) func(int, int) Scanner {
	return func(maxTagBytes, maxPlies int) Scanner {
		return &sheet{readLine: readLine, maxTagBytes: maxTagBytes, maxPlies: maxPlies}
	}
}

type filling struct {
	at       int // the offset of the line that is being read
	played   bool
	notation string // of the moves, if it is not the usual one
	tags     []Token
	tagBytes int
	setup    setup
	// closing is the main line's result, and damage the first, after which no move is read.
	closing, damage Token
	skipped         bool
	stubs           int // moves that are too short to be any

	nodes []entry // node 0 is the start
	notes remarks
	line
	mainEnd int // the main line's last node, once a variation has begun
	before  int // plies that were played before the record's first
}

// line is the line of moves that is being read.
type line struct {
	path        []int // its nodes, from the game's first move
	isVariation bool
	isEmpty     bool // it is a variation with no move yet, whose notes start at firstNote
	firstNote   int
	ended       bool
}

// An entry is a move. Its notes are from the offset lead, and those from own on follow it.
type entry struct {
	text                  string
	at, parent, lead, own int
}

func (s *sheet) Reset(text string) {
	s.filling = filling{tags: s.tags[:0], nodes: append(s.nodes[:0], entry{}), notes: s.notes[:0], line: line{path: s.path[:0]}}
	for at, line := range linesOf(text) {
		s.at = at
		switch role, _ := roleOf(line); {
		case at == 0 && beginsOtherFormat(line):
		case role&opens != 0 && len(s.nodes) > 1:
			s.fail("This line belongs above the moves, and this text must hold one game only.")
		case !s.readLine(s, line):
			s.stray(line)
		}
	}
	s.leaveLine()
	s.finishTags()
	s.given, s.last = 0, 0
	s.walk.start(len(s.nodes)-1, func(node int) int { return s.nodes[node].parent })
}

func (s *sheet) Next(notes NoteTaker) (token Token) {
	if s.given++; s.given <= len(s.tags) {
		return s.tags[s.given-1]
	}
	if s.last >= 0 {
		end := len(s.notes)
		if s.last+1 < len(s.nodes) {
			end = s.nodes[s.last+1].lead
		}
		s.notes[s.nodes[s.last].own:end].passOn(notes)
	}
	step := s.walk.next()
	node := s.nodes[step.node]
	switch s.last = -1; {
	case step.kind == pgn.Move:
		s.last = step.node
		s.notes[node.lead:node.own].passOn(notes)
		return Token{Kind: pgn.Move, Name: s.notation, Text: node.text, Start: node.at, End: node.at}
	case step.kind != pgn.End:
		return Token{Kind: step.kind, Start: node.at, End: node.at}
	case s.damage.Kind != pgn.End:
		token, s.damage = s.damage, Token{}
	default:
		token, s.closing = s.closing, Token{}
	}
	return token
}

func (s *sheet) remark(kind remarkKind, text string) {
	if text != "" && !s.damaged() {
		s.notes = s.notes.with(kind, text)
	}
}

func (s *sheet) damaged() bool { return s.damage.Kind != pgn.End }

// fail records damage in the line that is being read.
func (s *sheet) fail(format string, args ...any) {
	if !s.damaged() {
		s.damage = Token{Kind: pgn.Damage, Text: fmt.Sprintf(format, args...), Start: s.at, End: s.at}
	}
}

// amidMoves reports whether a move could stand here, and must not be passed over.
func (s *sheet) amidMoves() bool { return s.played && !s.ended }

// stray takes a line that is of no known kind.
func (s *sheet) stray(line string) {
	if s.amidMoves() {
		s.fail("The line %s is no move, comment or ending.", core.Quote(line))
		return
	}
	if s.remark(aside, line); !s.skipped {
		message := fmt.Sprintf("The line %s is no part of a record, and was skipped.", core.Quote(line))
		s.tags, s.skipped = append(s.tags, Token{Kind: Skipped, Text: message, Start: s.at, End: s.at}), true
	}
}

// move adds a move, which is written at an offset, to the line.
func (s *sheet) move(text string, at int) {
	if s.played = true; s.ended {
		s.fail("This move follows the end of its line.")
	}
	// A slip is refused as a move. A run of them would take far more memory than its text.
	const shortestMove, mostStubs = len("同歩"), 100
	if len(text) < shortestMove && text != nullMove {
		if s.stubs++; s.stubs > mostStubs {
			s.fail("This is one of many moves that are cut short.")
		}
	}
	if s.damaged() {
		return
	}
	// The game is refused by now. Its further moves only count, for their numbers and for who has won.
	if !s.isVariation && len(s.path) > s.maxPlies {
		s.path = append(s.path, s.tip())
		return
	}
	lead := len(s.notes)
	if s.isEmpty {
		s.isEmpty, lead = false, s.firstNote
		s.forkAtTheEnd()
	}
	s.nodes = append(s.nodes, entry{text: text, at: at, parent: s.tip(), lead: lead, own: len(s.notes)})
	s.path = append(s.path, len(s.nodes)-1)
}

func (s *sheet) tip() int {
	if len(s.path) == 0 {
		return 0
	}
	return s.path[len(s.path)-1]
}

// forkAtTheEnd keeps a variation that takes the place of the main line's ending from continuing that line.
// As in PGN, it begins with the last move again.
func (s *sheet) forkAtTheEnd() {
	switch {
	case s.tip() != s.mainEnd:
	case s.mainEnd == 0: // With no main line it must be that.
		s.isVariation, s.closing = false, Token{}
	default:
		again := s.nodes[s.mainEnd]
		again.lead, again.own = s.firstNote, s.firstNote
		s.nodes = append(s.nodes, again)
		s.path[len(s.path)-1] = len(s.nodes) - 1
	}
}

// number holds a move's number against its place. The first may be any, if the game has a start of its own.
func (s *sheet) number(written string) {
	number, err := strconv.Atoi(written)
	if len(s.nodes) == 1 && !s.isVariation && s.setup.isGiven() && err == nil {
		s.before = number - 1
	}
	if due := s.before + len(s.path) + 1; number != due && !s.ended {
		s.fail("This is numbered %s where %d is due, so a move is missing or doubled.", core.Excerpt(written), due)
	}
}

// branch begins a variation in place of a move of the last line that is long enough.
func (s *sheet) branch(written string) {
	number, _ := strconv.Atoi(written)
	kept := number - 1 - s.before
	if kept < 0 || kept > len(s.path) {
		s.fail("This variation replaces a move that the line above it does not have.")
		return
	}
	s.leaveLine()
	s.played, s.line = true, line{path: s.path[:kept], isVariation: true, isEmpty: true, firstNote: len(s.notes)}
}

func (s *sheet) leaveLine() {
	if !s.isVariation {
		s.mainEnd = s.tip()
	}
	// A variation that is only an ending has no move for its comments.
	if s.isEmpty {
		s.notes[s.firstNote:].setAside()
	}
}

// secondToMove reports whose turn it is at the end of the line.
func (s *sheet) secondToMove() bool { return s.setup.secondMovesFirst() != (len(s.path)%2 == 1) }

// end ends the line, unless it has ended.
func (s *sheet) end(how ending) {
	switch s.played = true; {
	case s.ended || s.damaged():
	case !s.isVariation:
		s.closing = Token{Kind: pgn.Result, Text: how.verdict.result(s.secondToMove()), Start: s.at, End: s.at}
		s.tag("Termination", how.name)
	case how != interruption:
		s.remark(commentLine, how.kif)
	}
	s.ended = true
}
