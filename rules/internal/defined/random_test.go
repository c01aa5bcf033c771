package defined

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
)

// author writes seeded random definitions.
type author struct {
	*rand.Rand
	// tame keeps to what Fairy-Stockfish plays without a fault of its own.
	tame bool

	text    strings.Builder
	size    core.Size
	letters []string // of the pieces but the king
	keys    []string // of those pieces that this section declares
	king    string
}

// randomGame returns the first good game that a seed leads to.
func randomGame(seed uint64, tame bool) *Game {
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		a := &author{Rand: random, tame: tame}
		var game *Game
		_, _ = new(Loader).Load("random.ini", strings.NewReader(a.write(fmt.Sprint("random", seed))), func(g *Game) error {
			game = g
			return nil
		})
		if game != nil {
			return game
		}
	}
}

func (a *author) pick(words ...string) string { return words[a.IntN(len(words))] }
func (a *author) oneOf(words string) string   { return a.pick(strings.Fields(words)...) }
func (a *author) set(key string, value any)   { fmt.Fprintf(&a.text, "%s = %v\n", key, value) }

// maybe sets a key once in so many times.
func (a *author) maybe(times int, key string, value any) bool {
	chosen := a.IntN(times) == 0
	if chosen {
		a.set(key, value)
	}
	return chosen
}

func (a *author) write(id string) string {
	if a.IntN(3) == 0 {
		a.inherit(id)
	} else {
		a.invent(id)
	}
	a.writeMoves()
	a.writePromotion()
	a.writeDrops()
	a.writeEndings()
	a.writeJanggi()
	a.writeTurning()
	a.writePlacing()
	return a.text.String()
}

func (a *author) inherit(id string) {
	parent := builtIn().parents[a.oneOf("chess chess chess crazyhouse 3check horde giveaway shatranj extinction capablanca grand shako minishogi minixiangqi janggi losalamos")]
	fmt.Fprintf(&a.text, "[%s:%s]\n", id, parent.ID)
	a.size = parent.Size
	for kind := range parent.Kinds().All {
		if letter := parent.Pieces[kind].Role.Of(core.Black).String(); kind == definition.King {
			a.king = letter
		} else {
			a.letters = append(a.letters, letter)
		}
	}
	a.maybe(2, "customPiece9", a.pick(a.letters...)+":"+a.moves())
}

const predefined = "pawn knight bishop rook queen fers alfil fersAlfil silver aiwok bers archbishop chancellor amazon knibis biskni kniroo rookni " +
	"shogiPawn lance shogiKnight gold dragonHorse clobber breakthrough immobile cannon soldier horse elephant janggiCannon janggiElephant banner wazir commoner centaur"

func (a *author) invent(id string) {
	fmt.Fprintf(&a.text, "[%s]\n", id)
	a.size = core.Size{Files: 4 + a.IntN(9), Ranks: 4 + a.IntN(7)}
	if !a.tame && a.IntN(8) == 0 {
		a.size = core.Size{Files: 1 + a.IntN(4), Ranks: 1 + a.IntN(4)}
	}
	a.set("maxFile", a.size.Files)
	a.set("maxRank", a.size.Ranks)
	alphabet := a.Perm(26)
	declare := func(key, moves string) string {
		letter := string(rune('a' + alphabet[0]))
		alphabet = alphabet[1:]
		a.set(key, letter+moves)
		return letter
	}
	for i := range 3 + a.IntN(5) {
		key, moves := a.pick(a.oneOf(predefined), a.oneOf("pawn pawn rook shogiPawn cannon janggiCannon")), ""
		if slices.Contains(a.keys, key) || a.IntN(4) == 0 {
			key, moves = fmt.Sprint("customPiece", i+1), ":"+a.moves()
		}
		a.keys, a.letters = append(a.keys, key), append(a.letters, declare(key, moves))
	}
	if a.IntN(4) > 0 {
		a.king = declare("king", a.pick("", "", "", "", ":"+a.oneOf("W N KN Q2 FD WnN mKcF")))
	}
	var hands, checks string
	if a.maybe(4, "pieceDrops", true) {
		hands = "[" + strings.ToUpper(a.some()) + a.some() + "]"
	}
	if a.maybe(8, "checkCounting", true) {
		checks = "2+3 "
	}
	a.set("startFen", a.board()+hands+" w KQkq - "+checks+"0 1")
	a.set("promotionRegionWhite", fmt.Sprint("*", a.size.Ranks))
	a.set("promotionPieceTypes", a.some())
	a.set("doubleStepRegionBlack", fmt.Sprint("*", max(a.size.Ranks-1, 1)))
	a.set("castlingKingsideFile", max(a.size.Files-1, 1))
	a.set("castlingRookPieces", a.some())
}

// board fills each side's two ranks at random.
func (a *author) board() string {
	ranks := make([]string, a.size.Ranks)
	for rank := range ranks {
		fromEdge, king := min(rank, a.size.Ranks-1-rank), a.size.Files/2
		var text []byte
		gap := 0
		for file := range a.size.Files {
			letter := a.pick(a.letters...)
			if fromEdge == 0 && file == king && a.king != "" {
				letter = a.king
			} else if fromEdge > 1 || a.IntN(3-fromEdge) > 1-fromEdge || fromEdge == 0 && a.IntN(2) == 0 {
				gap++
				continue
			}
			text, gap = append(append(text, strings.TrimPrefix(strconv.Itoa(gap), "0")...), letter...), 0
		}
		if ranks[rank] = string(text) + strings.TrimPrefix(strconv.Itoa(gap), "0"); 2*rank >= a.size.Ranks {
			ranks[rank] = strings.ToUpper(ranks[rank])
		}
	}
	return strings.Join(ranks, "/")
}

// moves writes Betza. Fairy-Stockfish mixes up two ways of moving along one line, so a tame piece has no two.
func (a *author) moves() string {
	families := []string{"W R R2 W3 WW pR gR pR3 D nD H", "F B B2 FF pB gB pB4 A nA G", "N N NN N2 nN", "C Z L J nZ"}
	if a.IntN(4) == 0 {
		return a.oneOf("mfFcfeWimfnA fsmWfceFifmnD fmWfcFifmW3 fmFfcWimA KifmnD mQcN gQ mRcpR pQ Q3 fhK mKcQ2 fsK hlNihrN")
	}
	if !a.tame {
		families = append(families, families[0], "K Q Q2 gQ pQ3 DD AA pNN gNN CC H2 gR3")
	}
	var text string
	for _, i := range a.Perm(len(families))[:1+a.IntN(3)] {
		directions := a.pick("", "", a.oneOf("f b l r v s fs fb fl fr bl br lf rf lb rb ff bb ll rr bs lv rv frbl lfrb ffbs"))
		if i >= 2 && a.IntN(4) == 0 {
			directions = a.oneOf("fh bh lh rh hl hr")
		}
		text += a.pick("", "", "", "m", "c") + directions + a.oneOf(families[i])
	}
	return text
}

func (a *author) some() string {
	return a.pick(a.letters...) + a.pick(a.letters...) + a.pick("", a.pick(a.letters...))
}

func (a *author) region() string {
	var words []string
	for range 1 + a.IntN(4) {
		file, rank := string(rune('a'+a.IntN(a.size.Files))), strconv.Itoa(1+a.IntN(a.size.Ranks))
		words = append(words, a.pick("*"+rank, "*"+rank, file+"*", file+rank))
	}
	return strings.Join(words, " ")
}

func (a *author) side() string { return a.oneOf("White Black") }

func (a *author) writeMoves() {
	key := a.pick(append(a.keys, "king", "rook")...)
	a.maybe(5, "mobilityRegion"+a.side()+strings.ToUpper(key[:1])+key[1:], a.region()+" *1 "+a.region())
	a.maybe(3, "soldierPromotionRank", 1+a.IntN(a.size.Ranks))
	a.maybe(6, "flyingGeneral", true)
	a.maybe(3, "pawnTypes", a.some())
	a.maybe(12, "doubleStep", a.oneOf("true false"))
	a.maybe(4, "doubleStepRegion"+a.side(), a.region())
	a.maybe(10, "enPassantRegion"+a.pick("", a.side()), a.pick("-", a.region()))
	a.maybe(5, "enPassantTypes"+a.pick("", a.side()), a.some())
	a.maybe(12, "castling", a.oneOf("true false"))
	a.maybe(8, "castlingQueensideFile", 1+a.IntN(min(a.size.Files, 3)))
	a.maybe(12, "castlingRookQueensideFile", "b")
	if a.king == "" || !a.tame {
		a.maybe(2, "castlingKingPiece", a.pick(a.letters...))
	}
	a.maybe(6, "chess960", true)
	a.maybe(10, "checking", false)
	a.maybe(10, "mustCapture", true)
}

func (a *author) writePromotion() {
	target := a.pick(a.letters...)
	if !a.tame && a.king != "" {
		target = a.pick(target, target, a.king)
	}
	a.maybe(3, "promotionRegion"+a.side(), a.region())
	a.maybe(6, "promotionPawnTypes"+a.pick("", a.side()), a.some())
	a.maybe(6, "promotionPieceTypes"+a.side(), a.pick("-", a.some()+target))
	a.maybe(5, "promotionLimit", fmt.Sprintf("%s:%d %s:2", target, a.IntN(4), a.pick(a.letters...)))
	var turnings []string
	for range 2 {
		if from, into := a.pick(a.letters...), a.pick(target, a.pick(a.letters...)); from != into || !a.tame {
			turnings = append(turnings, from+":"+into)
		}
	}
	a.maybe(3, "promotedPieceType", strings.Join(turnings, " "))
	a.maybe(5, "mandatoryPawnPromotion", false)
	a.maybe(4, "mandatoryPiecePromotion", true)
	a.maybe(5, "immobilityIllegal", true)
}

func (a *author) writeDrops() {
	if !a.maybe(3, "pieceDrops", true) && a.tame {
		return
	}
	a.set("capturesToHand", a.IntN(4) > 0)
	a.maybe(5, "twoBoards", true)
	a.maybe(4, "dropLoop", true)
	a.maybe(4, "dropChecks", false)
	a.maybe(3, a.oneOf("dropRegionWhite dropRegionBlack whiteDropRegion blackDropRegion"), a.region())
	a.maybe(3, "firstRankPawnDrops", true)
	a.maybe(3, "promotionZonePawnDrops", true)
	a.maybe(3, "dropNoDoubled", a.pick(a.letters...))
	a.maybe(4, "dropNoDoubledCount", a.IntN(3))
	a.maybe(2, "shogiPawnDropMateIllegal", true)
}

func (a *author) writeEndings() {
	const results = "win loss draw"
	a.maybe(6, "checkmateValue", a.oneOf(results))
	a.maybe(4, "stalemateValue", a.oneOf(results))
	a.maybe(8, "stalematePieceCount", true)
	a.maybe(8, "chasingRule", "axf")
	a.maybe(12, "impasseRule", 27)
	a.maybe(20, "checkCounting", true)
	a.maybe(6, "nMoveRuleTypes"+a.pick("", a.side()), a.some())
	if a.maybe(3, "extinctionValue", a.oneOf(results)) {
		a.set("extinctionPieceTypes", a.pick("*", a.pick(a.letters...), a.pick(a.letters...), a.some()))
		a.maybe(3, "extinctionPieceCount", a.IntN(3))
		a.maybe(4, "extinctionOpponentPieceCount", a.IntN(3))
		a.maybe(4, "extinctionClaim", true)
		a.maybe(2, "extinctionPseudoRoyal", true)
		a.maybe(2, "dupleCheck", true)
	}
	if a.maybe(4, a.oneOf("flagRegionWhite whiteFlag"), fmt.Sprint("*", a.size.Ranks-a.IntN(a.size.Ranks+1)/2)) {
		a.set("flagRegionBlack", fmt.Sprint("*", 1+a.IntN(a.size.Ranks+1)/2))
		a.maybe(2, "flagPiece"+a.pick("", "", a.side()), a.pick(a.pick(a.letters...), cmp.Or(a.king, "*")))
		a.maybe(3, "flagPieceCount", 2)
		a.maybe(3, "flagMove", true)
		a.maybe(3, "flagPieceSafe", true)
	}
}

// writeJanggi adds the keys that janggi brought to a random definition.
func (a *author) writeJanggi() {
	a.maybe(6, "diagonalLines", a.region())
	a.maybe(8, a.oneOf("pass pass passOnStalemate")+a.pick("", "", a.side()), true)
	a.maybe(8, "bikjangRule", true)
	a.maybe(8, "materialCounting", a.oneOf("janggi unweighted whitedrawodds blackdrawodds none"))
	a.maybe(12, "moveRepetitionIllegal", true)
}
