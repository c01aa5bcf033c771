//go:build !amd64 || amd64.v3

package bitboard

import (
	"math/bits"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// First returns the lowest square of a set that is not empty.
func (b Set) First() core.Square { return core.Square(bits.TrailingZeros64(uint64(b))) }

// Slot returns a number below 64 that stands for First, and is quicker to find on some processors.
func (b Set) Slot() uint { return uint(b.First()) % 64 }
