//go:build peers

package defined

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/notation"
	"github.com/arbiter/arbiter/rules/internal/say"
)

var (
	peerSeed   = flag.Uint64("seed", 0, "the seed of the first random definition")
	peerCount  = flag.Uint64("definitions", 200, "how many random definitions to compare")
	peerGame   = flag.String("game", "", "the one built-in game to compare")
	peerRounds = flag.Uint64("rounds", 3, "how often to play each built-in game")
	peerFile   = flag.String("file", "", "a definition file to compare, besides the built-in games")
)

// ply is a position of a game, as one program sees it.
type ply struct {
	Position string   `json:"position"`
	Move     string   `json:"move"`
	Legal    []string `json:"legal,omitempty"`
	Reread   []string `json:"reread,omitempty"` // the peer's legal moves in our text of the position
	SAN      string   `json:"san"`
	Result   string   `json:"result"`
}

type record struct {
	ID         string `json:"id"`
	Definition string `json:"definition"` // for a game that the peer lacks
	Shuffled   bool   `json:"shuffled"`
	Plies      []ply  `json:"plies"`

	variant *core.Variant
}

func TestBuiltInGamesAgreeWithFairyStockfish(t *testing.T) {
	for batch := range slices.Chunk(slices.DeleteFunc(BuiltIn(), func(g *Game) bool { return *peerGame != "" && g.ID != *peerGame }), 25) {
		t.Run(batch[0].ID, func(t *testing.T) { compareWithPeer(t, batch, "", *peerSeed, *peerRounds) })
	}
}

func TestAFileAgreesWithFairyStockfish(t *testing.T) {
	if *peerFile == "" {
		t.Skip("no -file")
	}
	text, err := os.ReadFile(*peerFile)
	if err != nil {
		t.Fatal(err)
	}
	games, _ := load(t, string(text))
	games = slices.DeleteFunc(games, peerMisjudges)
	// The peer takes the 1 of "w - 0 1" for the clock.
	spelled := regexp.MustCompile(`( [wb] \S+) 0 1\b`).ReplaceAllString(string(text), "$1 - 0 1")
	compareWithPeer(t, games, spelled, *peerSeed, 3)
}

func TestRandomDefinitionsAgreeWithFairyStockfish(t *testing.T) {
	var games []*Game
	for i := range *peerCount {
		if game := randomGame(*peerSeed+i, true); !peerMisjudges(game) {
			games = append(games, game)
		}
	}
	t.Logf("%d of %d definitions are compared", len(games), *peerCount)
	// The peer's memory is fixed, and it frees no game.
	for batch := range slices.Chunk(games, 50) {
		var definitions strings.Builder
		for _, game := range batch {
			// The peer makes a right of a letter that has no rook on its wing, so it gets the start as we read it.
			definitions.WriteString(game.def.Text + "startFen = " + game.Variant().Start + "\n")
		}
		// The moves do not depend on -seed, so that one definition can be tried again alone.
		t.Run(batch[0].ID, func(t *testing.T) { compareWithPeer(t, batch, definitions.String(), 0, 2) })
	}
}

func compareWithPeer(t *testing.T, games []*Game, definitions string, firstSeed, rounds uint64) {
	var records []record
	for _, game := range games {
		for seed := range rounds {
			records = append(records, recordOf(game.Variant(), firstSeed+seed))
		}
	}
	request, err := json.Marshal(map[string]any{"definitions": definitions, "games": records})
	if err != nil {
		t.Fatal(err)
	}
	var complaints bytes.Buffer
	node := exec.CommandContext(t.Context(), "node", "testdata/ffish.js")
	node.Stdin, node.Stderr = bytes.NewReader(request), &complaints
	reply, err := node.Output()
	var theirs [][]ply
	if err != nil || json.Unmarshal(reply, &theirs) != nil || len(theirs) != len(records) {
		t.Fatalf("ffish: %v\n%s", err, complaints.Bytes()[max(complaints.Len()-1000, 0):])
	}
	for i, r := range records {
		for n, found := range theirs[i] {
			if difference := differ(r.variant, r.Plies[n], found); difference != "" {
				t.Errorf("%s: %s\nours   %s, after %s\ntheirs %s\n%s", r.ID, difference, r.Plies[n].Position, r.Plies[max(n-1, 0)].Move, found.Position, r.variant.Definition)
				break
			}
		}
	}
}

func recordOf(v *core.Variant, seed uint64) record {
	r := record{ID: v.ID, Definition: v.Definition, Shuffled: v.CastlesOntoRook, Plies: []ply{}, variant: v}
	parted := false
	playRandomly(v, seed, 120, func(p *Position, legal []core.Action, chosen core.Action) {
		if parted = parted || peerDeparts(p, legal, chosen); parted {
			return
		}
		found := ply{Position: string(p.AppendText(nil)), Legal: uciOf(v, legal...)}
		found.Result = [...]string{"*", "1-0", "0-1", "1/2-1/2"}[p.Ending(nil).Outcome]
		if len(legal) > 0 {
			found.Move, found.SAN = uciOf(v, chosen)[0], sanOf(p, chosen)
		}
		r.Plies = append(r.Plies, found)
	})
	return r
}

// differ says how the peer's view of a position differs from ours, or returns "".
func differ(v *core.Variant, ours, theirs ply) string {
	// The peer writes K and Q even for a rook that they do not name. Its moves in our text show that it has the same rights.
	if rights, fields := strings.Fields(ours.Position)[2], strings.Fields(theirs.Position); strings.Trim(rights, "KQkq-") != "" {
		fields[2] = rights
		theirs.Position = strings.Join(fields, " ")
	}
	p := v.NewPositions(1)[0].(*Position)
	if _, err := p.Parse(theirs.Position); err != nil {
		return "their position is refused: " + err.Error()
	}
	// The peer lists a mating pawn drop, and has it lose.
	allowed := func(moves []string) []string {
		return slices.DeleteFunc(slices.Compact(moves), func(move string) bool {
			return strings.Contains(move, "@") && !slices.Contains(ours.Legal, move) && refusalOf(p, move).Key == say.DropMates
		})
	}
	switch legal, reread := allowed(theirs.Legal), allowed(theirs.Reread); {
	case !slices.Equal(ours.Legal, legal):
		return fmt.Sprintf("only we have %v, and only they %v", missing(ours.Legal, legal), missing(legal, ours.Legal))
	case string(p.AppendText(nil)) != ours.Position:
		return "the positions differ"
	case !slices.Equal(ours.Legal, reread) && (!v.HasPasses || len(ours.Legal) > 0): // no text tells of the passes that end a game
		return fmt.Sprintf("in our text of the position they lack %v, and add %v", missing(ours.Legal, reread), missing(reread, ours.Legal))
	case theirs.Result != "*" && theirs.Result != ours.Result && !waits(p, ours):
		return fmt.Sprintf("the result is %s, and theirs %s", ours.Result, theirs.Result)
	case !sameSAN(p.variant, ours, theirs.SAN) && !overlooksRival(p, ours, theirs.SAN):
		return fmt.Sprintf("%s is %s, and theirs %s", ours.Move, ours.SAN, theirs.SAN)
	}
	return ""
}

// waits reports whether the side to move waits for a piece, where the peer ends the game.
func waits(p *Position, ours ply) bool {
	return p.variant.TwoBoards && len(ours.Legal) == 0 && ours.Result == "*"
}

var sourceInSAN = regexp.MustCompile(`^([A-Z])[a-l]?\d*(x?[a-l]\d+)`)

// overlooksRival reports whether the peer's SAN fits several moves, and is ours but for what we say of the source.
func overlooksRival(p *Position, ours ply, theirs string) bool {
	ours.SAN = sourceInSAN.ReplaceAllString(ours.SAN, "$1$2")
	return sameSAN(p.variant, ours, sourceInSAN.ReplaceAllString(theirs, "$1$2")) &&
		len(meanings(p, notation.GrammarOf(&p.variant.Variant), theirs)) > 1
}

// sameSAN allows for the peer's H and E in xiangqi, and for a move that its SAN would not tell from another.
func sameSAN(v *variant, ours ply, theirs string) bool {
	if theirs == "" || strings.HasPrefix(ours.SAN, ours.Move) {
		return true
	}
	if move, _, gates := strings.Cut(ours.SAN, "/"); gates && len(ours.SAN) > len(theirs) {
		// The peer never says which of two pieces opens a gate.
		return theirs[0] == move[0] && strings.HasSuffix(ours.SAN, theirs[1:])
	}
	if role, ok := v.Synonyms[theirs[0]]; ok {
		theirs = string(role.Letter()) + theirs[1:]
	}
	if v.TwoBoards && strings.HasSuffix(ours.SAN, "+") {
		theirs = strings.Replace(theirs, "#", "+", 1) // it mates a side that would wait
	}
	return ours.SAN == theirs || peerMissesChecks(v) && strings.TrimRight(ours.SAN, "+#") == strings.TrimRight(theirs, "+#")
}

func missing(moves, from []string) []string {
	return slices.DeleteFunc(slices.Clone(moves), func(move string) bool { return slices.Contains(from, move) })
}
