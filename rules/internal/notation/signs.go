package notation

import "unicode/utf8"

// DiagramSigns are the single characters for the piece of shogi that has a name in CSA, the usual one first.
func DiagramSigns(csa string) (signs string) {
	for _, sign := range shogiSigns {
		for _, kanji := range sign.kanji {
			if sign.csa == csa && utf8.RuneCountInString(kanji) == 1 {
				signs += kanji
			}
		}
	}
	return signs
}
