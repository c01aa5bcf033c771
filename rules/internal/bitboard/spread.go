package bitboard

import "github.com/arbiter/arbiter/rules/internal/core"

// The methods here move every square of a set at once. Squares that leave the board are lost.

// Ahead returns the squares one step forward, as a side's pawns go.
func (b Set) Ahead(c core.Color) Set {
	if c == core.White {
		return b << 8
	}
	return b >> 8
}

// Beside returns the squares one file to either side.
func (b Set) Beside() Set { return b&^FileA>>1 | b&^FileH<<1 }

// Straight returns the squares one step along a rank or file.
func (b Set) Straight() Set { return b.Beside() | b<<8 | b>>8 }

// Diagonal returns the squares one step along a diagonal.
func (b Set) Diagonal() Set {
	beside := b.Beside()
	return beside<<8 | beside>>8
}

// Around returns the squares one step in any direction.
func (b Set) Around() Set { return b.Straight() | b.Diagonal() }

// Jumps returns the squares a knight's move away.
func (b Set) Jumps() Set {
	one := b.Beside()
	two := b&^(FileA|FileA<<1)>>2 | b&^(FileH|FileH>>1)<<2
	return one<<16 | one>>16 | two<<8 | two>>8
}

// Beyond returns all the squares forward on the same files, as a side's pawns go.
func (b Set) Beyond(c core.Color) Set {
	if c == core.White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}
