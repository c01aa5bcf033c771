package definition

import (
	"math/bits"
	"strconv"
	"strings"
)

// Kind is a predefined piece or the slot of a custom one. Rules are kept by kind and not
// by letter, so a piece that takes over a letter in a child takes over none of its rules.
type Kind uint8

// The kinds that some rule knows by name.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	Fers
	Silver         Kind = 9
	ShogiPawn      Kind = 19
	Cannon         Kind = 27
	JanggiCannon   Kind = 28
	Soldier        Kind = 29
	Horse          Kind = 30
	Elephant       Kind = 31
	JanggiElephant Kind = 32
	Wazir          Kind = 34
	Commoner       Kind = 35

	firstCustom Kind = 37
	King             = firstCustom + customSlots
	// AnyKind is the * that stands for all of a side's pieces together.
	AnyKind = King + 1
)

const customSlots = 25

// predefined is what the format says of a kind, and what we call it.
type predefined struct{ key, moves, name string }

// kinds is in the order in which a section's pieces are declared.
var kinds = func() [AnyKind]predefined {
	table := [AnyKind]predefined{
		Pawn:   {"pawn", "fmWfceFifmnD", "pawn"},
		Knight: {"knight", "N", "knight"},
		Bishop: {"bishop", "B", "bishop"},
		Rook:   {"rook", "R", "rook"},
		Queen:  {"queen", "Q", "queen"},
		Fers:   {"fers", "F", "fers"},
		{"alfil", "A", "alfil"},
		{"fersAlfil", "FA", "fers-alfil"},
		Silver: {"silver", "FfW", "silver general"},
		{"aiwok", "RNF", "ai-wok"},
		{"bers", "RF", "dragon king"},
		{"archbishop", "BN", "archbishop"},
		{"chancellor", "RN", "chancellor"},
		{"amazon", "QN", "amazon"},
		{"knibis", "mNcB", "knibis"},
		{"biskni", "mBcN", "biskni"},
		{"kniroo", "mNcR", "kniroo"},
		{"rookni", "mRcN", "rookni"},
		ShogiPawn: {"shogiPawn", "fW", "pawn"},
		{"lance", "fR", "lance"},
		{"shogiKnight", "fN", "knight"},
		{"gold", "WfF", "gold general"},
		{"dragonHorse", "BW", "dragon horse"},
		{"clobber", "cW", "stone"},
		{"breakthrough", "fmWfF", "pawn"},
		{"immobile", "", "stone"},
		Cannon:         {"cannon", "mRcpR", "cannon"},
		JanggiCannon:   {"janggiCannon", "pR", "cannon"},
		Soldier:        {"soldier", "fsW", "soldier"},
		Horse:          {"horse", "nN", "horse"},
		Elephant:       {"elephant", "nA", "elephant"},
		JanggiElephant: {"janggiElephant", "nZ", "elephant"},
		{"banner", "RcpRnN", "banner"},
		Wazir:    {"wazir", "W", "wazir"},
		Commoner: {"commoner", "K", "commoner"},
		{"centaur", "KN", "centaur"},
		King: {"king", "K", "king"},
	}
	for slot := range Kind(customSlots) {
		table[firstCustom+slot].key = "customPiece" + strconv.Itoa(int(slot)+1)
	}
	return table
}()

// IsCustom reports whether the kind is the slot of a custom piece.
func (k Kind) IsCustom() bool { return k >= firstCustom && k < King }

// Predefined returns the key of a predefined piece in snake case, or "" for a custom one.
func (k Kind) Predefined() string {
	if k.IsCustom() {
		return ""
	}
	return snakeCase.Replace(kinds[k].key)
}

var snakeCase = strings.NewReplacer("A", "_a", "C", "_c", "E", "_e", "H", "_h", "K", "_k", "P", "_p")

// Kinds is a set of kinds, with room for 128.
type Kinds struct{ low, high uint64 }

// Set returns the set of this kind alone.
func (k Kind) Set() Kinds { return Kinds{1 << k, 1 << (k - 64)} }

// Has reports whether the kind is in the set.
func (s Kinds) Has(k Kind) bool {
	if k < 64 {
		return s.low>>k&1 != 0
	}
	return s.high>>(k%64)&1 != 0
}

// Covers reports whether the set holds the kind or AnyKind.
func (s Kinds) Covers(k Kind) bool { return s.Has(k) || s.Has(AnyKind) }

// Any reports whether the set holds a kind.
func (s Kinds) Any() bool { return s != Kinds{} }

// And returns the kinds that are in both sets.
func (s Kinds) And(t Kinds) Kinds { return Kinds{s.low & t.low, s.high & t.high} }

// Or returns the kinds that are in either set.
func (s Kinds) Or(t Kinds) Kinds { return Kinds{s.low | t.low, s.high | t.high} }

// With returns the set with a kind added.
func (s Kinds) With(k Kind) Kinds { return s.Or(k.Set()) }

// Without returns the set with a kind taken out.
func (s Kinds) Without(k Kind) Kinds { return Kinds{s.low &^ k.Set().low, s.high &^ k.Set().high} }

// All yields the kinds in order.
func (s Kinds) All(yield func(Kind) bool) {
	for half, word := range [...]uint64{s.low, s.high} {
		for ; word != 0; word &= word - 1 {
			if !yield(Kind(64*half + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
