package pgn

import (
	"encoding/binary"
	"math/bits"
)

// A block is bytes of text that are tested all at once, the first of them lowest.
// A loop over them would end at a length that the processor cannot foresee.
type block uint64

const (
	blockBytes       = 8
	eachByte   block = 0x0101010101010101
)

// marks has the top bit set in those bytes of a block that pass a test. A carry
// may mark others too, but none is missed before the first mark.
type marks uint64

func blockAt(text string, at uint) block {
	return block(binary.LittleEndian.Uint64([]byte(text[at : at+blockBytes])))
}

func (b block) below(char block) marks { return marks((b - char*eachByte) &^ b) }

// above leaves out what is not ASCII.
func (b block) above(char block) marks { return marks((b + (0x7F-char)*eachByte) &^ b) }

func (b block) equal(char block) marks { return (b ^ char*eachByte).below(1) }

// outsideWord marks all but digits, @, ` and the letters up to Y, of either case.
func (b block) outsideWord() marks {
	const placeInAlphabet = 0x1F * eachByte
	return marks(b|(b-'0'*eachByte)) | (b & placeInAlphabet).above('Y'-'A'+1)
}

func (m marks) any() bool { return m&marks(0x80*eachByte) != 0 }

// first is the offset of the first mark, or else blockBytes.
func (m marks) first() uint { return uint(bits.TrailingZeros64(uint64(m&marks(0x80*eachByte)))) / 8 }
