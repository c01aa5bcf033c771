package defined

import "testing"

func TestMakrukCounting(t *testing.T) {
	tryMoves(t, "makruk", "", []moveTrial{
		{"nothing is counted while there is a pawn", "k7/8/8/8/8/7P/8/1R5K w - - 3 9", "Kg1", "k7/8/8/8/8/7P/8/1R4K1 b - - 4 9"},
		{"the board is counted from 0", "km6/8/8/8/8/8/8/1R5K w - - 3 9", "Kg1", "km6/8/8/8/8/8/8/1R4K1 b - 128 0 9"},
		{"a capture does not stop the count", "k1m5/8/7n/8/8/8/8/2R4K w - 128 20 9", "Rxc8", "k1R5/8/7n/8/8/8/8/7K b - 128 21 9"},
		{"a side left bare starts from the pieces", "k1m5/8/8/8/8/8/8/2R4K w - 128 20 9", "Rxc8", "k1R5/8/8/8/8/8/8/7K b - 32 6 9"},
		{"the last promotion starts the count", "k7/8/8/7P/8/8/8/1R5K w - - 0 9", "h6=M", "k7/8/7M/8/8/8/8/1R5K b - 32 8 9"},
		{"taking the last pawn is the first move counted", "8/8/8/kP6/8/8/8/6RK b - - 0 9", "Kxb5", "8/8/8/1k6/8/8/8/6RK w - 32 5 10"},
		{"a capture by the bare king keeps the limit", "3K4/8/8/8/8/7R/1R6/1k6 b - 16 10 9", "Kxb2", "3K4/8/8/8/8/7R/1k6/8 w - 16 11 10"},
		{"two rooks have 8 moves", "k7/8/8/8/8/8/8/1RR4K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/1RR3K1 b - 16 8 9"},
		{"two khons have 22", "k7/8/8/8/8/8/8/1SSNN2K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/1SSNN1K1 b - 44 12 9"},
		{"two knights have 32", "k7/8/8/8/8/8/8/2SNN2K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/2SNN1K1 b - 64 10 9"},
		{"one khon has 44", "k7/8/8/8/8/8/8/2SN3K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/2SN2K1 b - 88 8 9"},
		{"anything else has 64", "k7/8/8/8/8/8/8/2MN3K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/2MN2K1 b - 128 8 9"},
		{"two numbers are the clock and the move", "k7/8/8/8/8/8/8/1R5K w - 32 9", "", "k7/8/8/8/8/8/8/1R5K w - - 32 9"},
		{"a limit of 0 is no count", "k7/8/8/8/8/8/8/1R5K w - 0 5 9", "", "k7/8/8/8/8/8/8/1R5K w - - 5 9"},
	})
}

func TestOtherCountings(t *testing.T) {
	tryMoves(t, "makruk", "countingRule = cambodian", []moveTrial{
		{"three pieces count the board, pawns or not", "km6/8/p7/8/8/8/8/1R5K w - - 0 9", "Kg1", "km6/8/p7/8/8/8/8/1R4K1 b - 126 0 9"},
		{"four pieces do not", "kmmm4/8/8/8/8/8/8/1R5K w - - 0 9", "Kg1", "kmmm4/8/8/8/8/8/8/1R4K1 b - - 1 9"},
		{"one rook has 15 moves", "k7/8/8/8/8/8/8/1R5K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/1R4K1 b - 30 6 9"},
	})
	tryMoves(t, "asean", "", []moveTrial{
		{"only a bare king counts", "kq6/8/8/8/8/8/8/1R5K w - - 0 9", "Kg1", "kq6/8/8/8/8/8/8/1R4K1 b - - 1 9"},
		{"it counts from 0", "k7/8/8/8/8/8/8/1RR4K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/1RR3K1 b - 32 0 9"},
		{"queens alone start no count", "k7/8/8/8/8/8/8/1QQ4K w - - 0 9", "Kg1", "k7/8/8/8/8/8/8/1QQ3K1 b - - 1 9"},
	})
	tryMoves(t, "3check", "countingRule = cambodian", []moveTrial{
		{"en passant follows the limit", "k7/8/8/8/1p6/8/P7/7K w - 126 3+2 4 9", "a4", "k7/8/8/8/Pp6/8/8/7K b - 126a3 3+2 5 9"},
		{"and is read there", "k7/8/8/8/Pp6/8/8/7K b - 126a3 3+2 5 9", "bxa3", "k7/8/8/8/8/p7/8/7K w - 126 3+2 6 10"},
	})
}

func TestAPassIsCounted(t *testing.T) {
	tryMoves(t, "makruk", "pass = true", []moveTrial{
		{"as a move is", "k7/8/8/8/8/8/8/1R5K w - 32 7 9", "h1h1 Ka7 h1h1", "8/k7/8/8/8/8/8/1R5K b - 32 10 10"},
	})
}
