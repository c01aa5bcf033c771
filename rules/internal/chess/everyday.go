package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
)

// Which piece moves next, and whether it captures, is what a processor cannot foresee in a
// database of games. So this file asks tables where the parser and Resolve would branch. It is
// only a short cut: what it declines they read, and a property test holds it equal to them.

// ReadsEverydaySAN implements core.SANReader: the game must move its pieces as chess does.
func (p *Position) ReadsEverydaySAN() bool {
	v := p.variant
	return v.board == bitboard.All && v.jumpers == nil && v.ending == nil && v.amend == nil && v.forbids == nil && !v.unguarded &&
		v.doubleSteps == [2]bitboard.Set{v.fromHome(core.White, 1), v.fromHome(core.Black, 1)}
}

// ResolveSAN implements core.SANReader, for moves such as e4, exd5, Nf3, Nxf3+ and Nbd2.
func (p *Position) ResolveSAN(text string) (core.Action, bool) {
	size := len(text)
	if size < len("e4") {
		return 0, false
	}
	if text[size-1] == '+' {
		size--
	}
	if size < len("e4") || size > len("Nxf3") {
		return 0, false
	}
	first, middle, file, rank := text[0], text[1], text[size-2]-'a', text[size-1]-'1'
	if size != len("Nxf3") {
		middle = 'x'
	}
	if file|rank >= 8 || first == middle { // "eee4" names its file twice.
		return 0, false
	}
	to, role, us, occupied := core.Square(rank*8+file), leadingRoles[first]&7, p.turn&1, p.occupied()
	ours := p.side(us)
	sources := ours & p.roles[role] & leadingSources[first] & middleSources[middle] & origins[role][us][occupied>>(to&63)&1].From(to)
	sources = inSight(to, sources, occupied)
	return core.NewAction(core.Normal, role, sources.First(), to), sources.Single() && !ours.Has(to) && p.exposes(sources, to) == 0
}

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
