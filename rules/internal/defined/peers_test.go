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

	"github.com/arbiter/arbiter/rules/internal/betza"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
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
		t.Run(batch[0].ID, func(t *testing.T) { compareWithPeer(t, batch, "", *peerRounds) })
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
	games = slices.DeleteFunc(games, func(g *Game) bool { return peerMisjudges(mustPrepare(g.def)) })
	compareWithPeer(t, games, string(text), 3)
}

func TestRandomDefinitionsAgreeWithFairyStockfish(t *testing.T) {
	var games []*Game
	for i := range *peerCount {
		if game := randomGame(*peerSeed+i, true); !peerMisjudges(mustPrepare(game.def)) {
			games = append(games, game)
		}
	}
	// The peer's memory is fixed, and it frees no game.
	for batch := range slices.Chunk(games, 50) {
		var definitions strings.Builder
		for _, game := range batch {
			// The peer makes a right of a letter that has no rook on its wing, so it gets the start as we read it.
			definitions.WriteString(game.def.Text + "startFen = " + game.Variant().Start + "\n")
		}
		t.Run(batch[0].ID, func(t *testing.T) { compareWithPeer(t, batch, definitions.String(), 2) })
	}
}

// peerMisjudges reports whether a game meets a known fault of the peer. It ends a game at once if a vital
// kind was taken out of it, never castles with a pseudo-royal rook, and is wrong about some checks where they count.
func peerMisjudges(v *variant) bool {
	if strandsHoppers(v) {
		return true
	}
	def := v.def
	vital := settingsOf[*extinction](v)
	royalRooks := v.warden != nil && vital.kinds.And(def.Castling.Rooks[core.White].With(definition.AnyKind)).Any() && v.start.rights != [2]rights{noRights, noRights}
	return peerMisplaces(v) || peerMisjudgesJanggi(v) || vital.vital(v) != vital.kinds || royalRooks || !v.kingsAttackEachOther() && slices.ContainsFunc(def.Pieces[definition.King].Moves, isNoLeap) ||
		peerMissesChecks(def) && (v.CountsChecks || slices.ContainsFunc(v.filters, func(f filter) bool { return f.around == nil }) || !settingsOf[*drops](v).checks)
}

// peerMisplaces knows that the peer turns a piece over without moving the duck, takes a wall for the edge of the board where
// a piece must be able to move again, lets a piece enter as the screen of a check or behind one that may be promoted,
// and reads a rook's file as a gate alone.
func peerMisplaces(v *variant) bool {
	// It also garbles the rights of a shuffled game in which a dropped piece that is no king may castle.
	if v.CastlesOntoRook && v.regainsRights && v.def.Castling.King != definition.Both(definition.King) {
		return true
	}
	byFile := !v.CastlesOntoRook && strings.Trim(string(v.start.AppendRights(nil)), "KQkq") != ""
	for s := range v.start.marks[v.gateSlot].All {
		if v.HasGates && v.choosesPromotion(v.start.pieceOn(s).kind, v.start.at(s).Color()) {
			return true
		}
	}
	return v.HasDuck && v.HasPromotedPieces() || (v.HasDuck || v.start.walls.Any()) && v.def.Promotion.ImmobilityIllegal ||
		v.HasGates && v.hasHoppers() || settingsOf[*gating](v).on && byFile
}

// peerMisjudgesJanggi knows that the peer loses track of janggi's cannons when one is promoted to or guards a pseudo-royal piece,
// checks along diagonal lines with no regard to regions and ranks, and gives them only to its own games' generals.
// It also unmarks a promoted piece that passes, and castles without regard to bikjang.
func peerMisjudgesJanggi(v *variant) bool {
	def := v.def
	if v.kinds.Has(definition.JanggiCannon) && (v.warden != nil || promotionTargets(def).Has(definition.JanggiCannon)) {
		return true
	}
	if v.HasPasses && v.start.kings.Count() < 2 && (v.HasPromotedPieces() || v.marksPromoted) ||
		strings.Contains(def.Text, "bikjangRule") && v.start.rights != [2]rights{noRights, noRights} {
		return true
	}
	confined := slices.ContainsFunc([]definition.Kind{definition.Rook, definition.JanggiCannon, definition.Soldier}, func(kind definition.Kind) bool {
		return def.Pieces[kind].Region != [2]grid.Set{}
	})
	ownKing := v.kinds.Has(definition.King) && strings.Contains(def.Text, ":W\n")
	return settingsOf[*diagonalLines](v).squares.Any() && (confined || ownKing || def.SoldierPromotionRank > 0)
}

// peerMissesChecks knows that the peer sees a check from a piece that may not go to the king's square, or from
// beside it by a soldier that may not yet go sideways, and none from a king.
func peerMissesChecks(def *definition.Definition) bool {
	confined := slices.ContainsFunc(def.Pieces[:], func(p definition.Piece) bool { return p.Region != [2]grid.Set{} })
	young := def.SoldierPromotionRank > 0 && def.Kinds().Has(definition.Soldier)
	return confined || young || slices.ContainsFunc(def.Pieces[definition.King].Moves, isNoLeap)
}

func isNoLeap(t betza.Term) bool { return t.Manner != betza.Leap }

func compareWithPeer(t *testing.T, games []*Game, definitions string, rounds uint64) {
	var records []record
	for _, game := range games {
		for seed := range rounds {
			records = append(records, recordOf(game.Variant(), *peerSeed+seed))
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
	r := record{ID: v.ID, Definition: v.Definition, Shuffled: v.CastlesOntoRook, variant: v}
	playRandomly(v, seed, 120, func(p *Position, legal []core.Action, chosen core.Action) {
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
	case theirs.Result != "*" && theirs.Result != ours.Result && !waits(p):
		return fmt.Sprintf("the result is %s, and theirs %s", ours.Result, theirs.Result)
	case !sameSAN(p.variant, ours, theirs.SAN) && len(meanings(p, notation.GrammarOf(v), theirs.SAN)) < 2: // it overlooks some rivals
		return fmt.Sprintf("%s is %s, and theirs %s", ours.Move, ours.SAN, theirs.SAN)
	}
	return ""
}

// waits reports whether the side to move waits for a piece, where the peer ends the game.
func waits(p *Position) bool { return p.variant.TwoBoards && !p.Ending(nil).Over() }

var sourceInSAN = regexp.MustCompile(`^([A-Z])[a-l]?\d*(x?[a-l]\d+)`)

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
	if v.def.Promotion.MandatoryPiece && ours.SAN != theirs && sourceInSAN.ReplaceAllString(ours.SAN, "$1$2") == sourceInSAN.ReplaceAllString(theirs, "$1$2") {
		return len(ours.SAN) > len(theirs) // it does not count a rival that would have to be promoted
	}
	if v.TwoBoards && strings.HasSuffix(ours.SAN, "+") {
		theirs = strings.Replace(theirs, "#", "+", 1) // it mates a side that would wait
	}
	return ours.SAN == theirs || peerMissesChecks(v.def) && strings.TrimRight(ours.SAN, "+#") == strings.TrimRight(theirs, "+#")
}

func missing(moves, from []string) []string {
	return slices.DeleteFunc(slices.Clone(moves), func(move string) bool { return slices.Contains(from, move) })
}

// strandsHoppers knows that the peer leaves a hopper where it has no room to hop.
func strandsHoppers(v *variant) bool {
	return v.def.Promotion.ImmobilityIllegal && slices.ContainsFunc(v.pieces[:], func(pc *piece) bool {
		return pc != nil && slices.ContainsFunc(pc.ways, func(w way) bool { return w.Moves && (w.Manner == betza.Hop || w.Manner == betza.Grasshop) })
	})
}
