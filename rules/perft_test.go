package rules_test

import (
	"fmt"
	"testing"

	. "github.com/arbiter/arbiter/rules/internal/ruletest"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// The counts, from depth 1, are the published ones for chess and the online variants. Those of
// medieval chess, Dragonfly and football come from a separate implementation of their rules.
var perftTable = []struct {
	variant, position string
	counts            []uint64
}{
	{"standard", "", []uint64{20, 400, 8902, 197281, 4865609}},
	{"standard", kiwipete, []uint64{48, 2039, 97862, 4085603}},
	{"standard", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", []uint64{14, 191, 2812, 43238, 674624}},
	{"standard", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", []uint64{6, 264, 9467, 422333}},
	{"standard", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", []uint64{44, 1486, 62379, 2103487}},
	{"chess960", "r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w KQkq -", []uint64{23, 522, 12333, 285754}},
	{"chess960", "r1k2r1q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K2R1Q w KQkq -", []uint64{28, 738, 20218, 541480}},
	{"chess960", "8/8/8/4B2b/6nN/8/5P2/2R1K2k w Q -", []uint64{34, 318, 9002, 118388}},
	{"chess960", "2r5/8/8/8/8/8/6PP/k2KR3 w K -", []uint64{17, 242, 3931, 57700, 985298}},
	{"chess960", "4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ -", []uint64{19, 628, 12858, 405636}},
	{"chess960", "4rrk1/pbbp2p1/1ppnp3/3n1pqp/3N1PQP/1PPNP3/PBBP2P1/4RRK1 w Ff -", []uint64{42, 1743, 71908}},
	{"crazyhouse960", "bqbnrknr/pppppppp/8/8/8/8/PPPPPPPP/BQBNRKNR[] w HEhe - 0 1", []uint64{20, 400, 9010, 201297}},
	{"crazyhouse960", "4r3/6r1/3pP1PP/1R6/P1p5/2k1P1bP/4K3/8[RNNPPPPPPPbp] b - - 3 54", []uint64{111, 16025, 1155656}},
	{"crazyhouse960", "1r3k2/4pp1P/5p1r/Pp2qP2/p1p3K1/P1N4P/1Q2N2R/8[RPPPpp] b - - 0 45", []uint64{59, 5226, 294963}},
	{"atomic960", "brnkrqbn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRQBN w EBeb - 0 1", []uint64{19, 361, 7803, 167867}},
	{"atomic960", "2nrbrk1/ppppp1p1/7p/5p2/5P2/2P5/PP1PP1PP/2NRBRK1 b - - 0 4", []uint64{23, 508, 12233, 278886}},
	{"atomic960", "k7/2pr4/3p3p/8/1P1PP3/6P1/1K6/4R3 b - - 0 17", []uint64{12, 254, 3527, 70509, 1070179}},
	{"kingofthehill960", "nqnrbbkr/pppppppp/8/8/8/8/PPPPPPPP/NQNRBBKR w HDhd - 0 1", []uint64{19, 361, 7784, 166263}},
	{"kingofthehill960", "r4r1k/5pp1/3pp2p/1pp5/p1qPP1P1/PP3P1P/4R2K/R2Q4 w - - 0 16", []uint64{33, 1090, 35055, 1164371}},
	{"kingofthehill960", "1r5r/4kn2/4np2/p7/3R1pP1/3P1N2/2K2R2/8 w - - 3 36", []uint64{26, 1028, 25914, 937561}},
	{"threecheck960", "brknnrbq/pppppppp/8/8/8/8/PPPPPPPP/BRKNNRBQ w FBfb - 3+3 0 1", []uint64{20, 400, 9008, 201244}},
	{"threecheck960", "5r2/pk5p/5r2/1p3p1b/1PpBpP1P/P7/5R2/1K6 b - - 3+2 3 38", []uint64{34, 831, 27241, 640306}},
	{"threecheck960", "8/3r1P2/1k1p2pr/p6p/P1b2p1P/1pKP2P1/1P3R2/2Q4R b - - 3+2 1 23", []uint64{24, 823, 19397, 628150}},
	{"horde960", "bqbrknnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w hd - 0 1", []uint64{8, 128, 1275, 22727, 258436}},
	{"horde960", "4k1r1/2p1p1Pp/1PP2P2/3PP1P1/PP1P2b1/2P3PP/P2PPPPP/qPPPPPPP b - - 0 24", []uint64{22, 476, 10033, 222672}},
	{"horde960", "r7/2k5/p4PP1/P3P2P/3P1PP1/PPPP2PP/5q2/1PP1PP1P b - - 0 33", []uint64{29, 505, 13238, 233318}},
	{"medieval", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", []uint64{35, 1225, 39565, 1271006}},
	{"medieval", "r2qk2r/8/8/8/8/8/8/R2QK2R w KQkq - 0 1", []uint64{66, 4097, 157873}},
	{"medieval", "3qk3/1P4P1/8/8/8/8/1p4p1/3QK3 w KQkq - 0 1", []uint64{35, 1225, 17557, 245687}},
	{"medieval", "Q3Q2Q/8/7k/8/8/K7/8/2q3q1 w AEHcg - 0 30", []uint64{12, 115, 1448, 14998, 200879}},
	{"medieval", "3qk3/3N1p2/2P5/7R/r7/6p1/3Pn3/3QK3 b KQkq - 0 20", []uint64{45, 1469, 47061, 1417977}},
	{"medieval", "3qk3/8/8/8/8/K6r/2p5/3Q4 w Qkq - 0 20", []uint64{6, 376, 2472, 84438, 680023}},
	{"medieval", "3qk3/5P2/8/8/1b6/8/r7/2nQK1B1 b KQkq - 0 20", []uint64{4, 42, 1112, 10091, 262543}},
	{"medieval", "rn1qk1r1/p1P2ppp/3bbn2/1p2p3/3pP3/2NBB3/PP3PpP/R2QK1NR w KQkq - 0 12", []uint64{51, 2167, 88997}},
	{"medieval", "3qk3/2P5/1r6/8/8/8/r7/r2QK1b1 w KQkq - 0 25", []uint64{3, 152, 907, 41256, 354981}},
	{"dragonfly", "rbbknnr/ppppppp/7/7/7/PPPPPPP/RBBKNNR[] w KQkq - 0 1", []uint64{11, 121, 1604, 20909, 315012}},
	{"dragonfly", "r2k2r/7/7/7/7/7/R2K2R[] w KQkq - 0 1", []uint64{23, 439, 9452, 196258}},
	{"dragonfly", "r2k2r/1P5/7/7/7/5p1/R2K2R[] w KQkq - 0 1", []uint64{21, 367, 7506, 148818}},
	{"dragonfly", "1n1k1b1/P5P/7/7/7/p1p4/1R4K[Nrbn] b - - 0 20", []uint64{137, 7207, 614109}},
	{"dragonfly", "3k3/2P4/7/7/7/4p2/1K5[] b - - 0 30", []uint64{5, 25, 145, 783, 5257, 31422, 204457, 1225643}},
	{"dragonfly", "6k/5pp/7/7/7/PP5/K6[RNrb] w - - 0 30", []uint64{89, 7086, 350482}},
	{"dragonfly", "r2k2r/pp1p1pp/2n1b2/2p1p2/2P1P1b/PP1P1PP/R2KN1R[Bn] w KQkq - 0 9", []uint64{40, 1713, 45902}},
	{"dragonfly", "3k3/6P/7/2b4/7/3K2r/7[Nn] w - - 0 40", []uint64{7, 478, 15388, 608015}},
	{"dragonfly", "r2k2r/1p3P1/7/3N3/7/1p3P1/R2K2R[b] w Kq - 3 25", []uint64{32, 1643, 42531, 1397340}},
	{"football", "8/8/8/8/8/8/8/8/8/8/8[KQRBNPkqrbnp] w setup - 0-0", []uint64{184, 26640}},
	{"football", "3k4/8/2r1q3/1b3n2/3p4/4Q3/3P4/2B2N2/R7/8/4K3[] w attack e6 1-0", []uint64{55, 3086, 64839}},
	{"football", "3k4/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R3Q3/8/8[K] w setup - 0-1", []uint64{4, 40, 480, 22344, 1180118}},
	{"football", "2k5/8/2r1q3/1b3n2/3p4/8/3P4/2B2N2/R3Q3/8/4K3[] b center - 1-0", []uint64{10, 120, 5586, 295046}},
	{"football", "5k2/8/r6q/1b3n2/2p5/4N3/3P4/2B5/R3Q3/8/4K3[] w kickoff e6 0-0", []uint64{12, 576, 28242, 1141464}},
	{"football", "4k3/8/4r3/3n4/1b2p3/4R2q/3P4/2B2N2/8/1Q6/3K4[] b defend e6 2-2", []uint64{61, 843, 46085}},
	{"football", "Q4k2/3P4/8/2N5/8/8/6b1/1n6/3r2B1/2p3q1/R3K3[] w kick a11 0-0", []uint64{19, 889, 40702, 1498044}},
	{"football", "3k4/8/8/8/4P3/1N6/8/3r3q/2n2B2/1R2p1b1/Q2K4[] b defend d1 3-1", []uint64{52, 651, 25462, 1288493}},
	{"football", "1R3k2/3P4/2N5/7Q/8/8/1b6/8/4n1B1/2p3q1/r3K3[] w attack h11 0-0", []uint64{52, 2380, 115806}},
	{"football", "3k4/8/2r1q3/1b6/3p4/8/8/8/1n6/RBN5/QP2K3[] b defend a1 1-0", []uint64{52, 215, 5906, 333695}},
	{"threecheck", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1", []uint64{48, 2039, 97848}},
	{"threecheck", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1", []uint64{26, 562, 13410}},
	{"antichess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -", []uint64{20, 400, 8067, 153299}},
	{"antichess", "8/1p6/8/8/8/8/P7/8 w - -", []uint64{2, 4, 4, 3, 1, 0}},
	{"antichess", "8/2p5/8/8/8/8/P7/8 w - -", []uint64{2, 4, 4, 4, 4, 4, 4, 4, 12, 36, 312, 2557, 30873}},
	{"atomic", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", []uint64{20, 400, 8902, 197326}},
	{"atomic", "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq -", []uint64{40, 1238, 45237, 1434825}},
	{"atomic", "rn1qkb1r/p5pp/2p5/3p4/N3P3/5P2/PPP4P/R1BQK3 w Qkq -", []uint64{28, 833, 23353, 714499}},
	{"crazyhouse", "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", []uint64{301, 75353}},
	{"crazyhouse", "2k5/8/8/8/8/8/8/4K3[Qn] w - -", []uint64{67, 3083, 88634, 932554}},
	{"crazyhouse", "r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq -", []uint64{42, 1347, 58057}},
	{"crazyhouse", "4k3/1Q~6/8/8/4b3/8/Kpp5/8/ b - - 0 1", []uint64{20, 360, 5445, 132758}},
	{"horde", "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq -", []uint64{8, 128, 1274, 23310}},
	{"horde", "4k3/pp4q1/3P2p1/8/P3PP2/PPP2r2/PPP5/PPPP4 b - -", []uint64{30, 241, 6633, 56539}},
	{"horde", "k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", []uint64{13, 172, 2205, 33781}},
	{"racingkings", "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - -", []uint64{21, 421, 11264, 296242}},
	{"racingkings", "4brn1/2K2k2/8/8/8/8/8/8 w - -", []uint64{6, 33, 178, 3151, 12981, 265932}},
	{"racingkings", "8/8/1rk4K/8/8/8/2bnNBR1/qrbnNBRQ b - -", []uint64{36, 697, 26592, 661533}},
}

func TestPerft(t *testing.T) {
	for _, row := range perftTable {
		g := NewGame(t, row.variant, row.position, "")
		for i, want := range row.counts {
			Equal(t, fmt.Sprintf("%s %s at depth %d", row.variant, row.position, i+1), g.Perft(i+1), want)
		}
	}
}

func TestPerftAllocatesOnlyItsLists(t *testing.T) {
	g := NewGame(t, "standard", kiwipete, "")
	if count := testing.AllocsPerRun(1, func() { g.Perft(3) }); count > 1 {
		t.Errorf("%v allocations for 2,088 generations, want one", count)
	}
}
