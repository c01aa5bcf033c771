package defined

import (
	"sync"

	"github.com/arbiter/arbiter/rules/internal/definition"
)

// allRules returns the rules that a game may have, with their defaults. They are installed in this order,
// which is then that of their endings, refusals and sentences.
func allRules() []rule {
	return []rule{
		mustCapture(),
		noChecks(),
		flyingGeneral(),
		new(janggiCannon),
		new(diagonalLines),
		new(capturesToHand),
		newDrops(),
		new(gating),
		seirawanGating(),
		newMustDrop(),
		firstRankRooks(),
		oppositeBishops(),
		droppedCastling(),
		demotion(),
		promotionOnCapture(),
		sittuyinPromotion(),
		makpong(),
		cambodianMoves(),
		new(pseudoRoyals),
		new(extinction),
		new(duck),
		newFlagRace(),
		stalemateCount(),
		twoBoards(),
		shuffled(),
		new(checkCounting),
		new(counting),
		new(impasse),
		new(chasing),
		new(passing),
		bikjang(),
		new(points),
		noShuttling(),
	}
}

var format = sync.OnceValue(func() *definition.Format { return definition.NewFormat(allRules()) })
