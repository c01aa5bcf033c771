package chess

import (
	"strings"

	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Which piece moves next, and whether it captures, is what a processor cannot foresee in a
// database of games. So this file asks tables where the parser and Resolve would branch. It is
// only a short cut: what it declines they read, and a property test holds it equal to them.

// SANPlayer implements core.SANReader: the game must move its pieces as chess does.
func (p *Position) SANPlayer() core.SANPlayer {
	v := p.variant
	if v.board == bitboard.All && v.jumpers == nil && v.ending == nil && v.amend == nil && v.forbids == nil && !v.unguarded &&
		v.doubleSteps == [2]bitboard.Set{v.fromHome(core.White, 1), v.fromHome(core.Black, 1)} {
		return playSAN
	}
	return nil
}

// playSAN plays moves such as e4, exd5, Nf3, Nxf3+ and Nbd2. It relies on each side having one king, as such a game does.
func playSAN(text string, before, after core.Position) (core.Action, core.Effect, bool) {
	p, n := before.(*Position), after.(*Position)
	size := uint(len(text))
	if size < uint(len("e4")) {
		return 0, core.Effect{}, false
	}
	last := text[size-1]
	if (last == '!' || last == '?') && size <= uint(len("Nxf3+!?")) {
		return playSAN(strings.TrimRight(text, "!?"), before, after)
	}
	if size -= uint(checkMarks[last]); size < uint(len("e4")) || size > uint(len("Nxf3")) {
		return 0, core.Effect{}, false
	}
	first, second, file, rank := text[0], text[1], text[size-2]-'a', text[size-1]-'1'
	if file|rank >= 8 || first == second { // "eee4" names its file twice.
		return 0, core.Effect{}, false
	}
	to, role, us, occupied := core.Square(rank*8+file), leadingRoles[first]&7, p.turn&1, p.occupied()
	ours := p.side(us)
	sources := ours & p.roles[role] & leadingSources[first] & (middleSources[second] | unsaid[size]) & origins[role][us][occupied>>(to&63)&1].From(to)
	if !sources.Single() {
		if sources = inSight(to, sources, occupied); !sources.Single() {
			return 0, core.Effect{}, false
		}
	}
	from := sources.First()
	if bitboard.Between(to, from)&occupied|ours&bitboard.Of(to) != 0 {
		return 0, core.Effect{}, false
	}
	a := core.NewAction(core.Normal, role, from, to)
	p.step(&n.state, role, sources, bitboard.Of(to))

	king := n.pieces(us, core.King).First()
	enemies := n.side(us.Other())
	if n.closeAttackers(king, us)&enemies|inSight(king, n.aimedAt(king)&enemies, n.occupied()) != 0 {
		return 0, core.Effect{}, false
	}
	effect := p.effectOf(a, n)
	if p.variant.altersPlay {
		effect = p.finishPlay(a, n, effect)
	}
	return a, effect, true
}

var (
	checkMarks = [256]uint8{'+': 1, '#': 1}
	// unsaid, by a move's length, leaves the source open where the second character is part of the destination.
	unsaid = [...]bitboard.Set{len("e4"): bitboard.All, len("Nf3"): bitboard.All, len("Nxf3"): 0}
)

// What a move's first character says of its piece and source, and the second of four of its source.
var leadingRoles, leadingSources, middleSources = func() (roles [256]core.Role, leading, middle [256]bitboard.Set) {
	for i := range 8 {
		roles['a'+i], leading['a'+i] = core.Pawn, bitboard.File(i)
		middle['a'+i], middle['1'+i] = bitboard.File(i), bitboard.Rank(i)
	}
	for role := core.Knight; role <= core.King; role++ {
		roles[role.Letter()], leading[role.Letter()] = role, bitboard.All
	}
	middle['x'] = bitboard.All
	return roles, leading, middle
}()

// origins are where a move to a square may start on an empty board: by role, by side, and by whether
// it captures. They leave out promotions and en passant.
var origins = func() (tables [8][2][2]*bitboard.Table) {
	for us := range core.Color(2) {
		for role := range openReach {
			tables[role][us] = [2]*bitboard.Table{&openReach[role], &openReach[role]}
		}
		steps, captures := new(bitboard.Table), new(bitboard.Table)
		for to := core.Square(8); to < 56; to++ {
			steps[to], captures[to] = bitboard.Of(behind(us, to)), bitboard.Pawn(us.Other(), to)
			if to.Rank() == 3+int(us) {
				steps[to] |= bitboard.Of(behind(us, behind(us, to)))
			}
		}
		tables[core.Pawn][us] = [2]*bitboard.Table{steps, captures}
	}
	return tables
}()
