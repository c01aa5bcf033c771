package judge

import (
	"slices"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
)

func TestEveryVariantIsDescribedAndCanBeResumed(t *testing.T) {
	j := New(Options{})
	list, err := j.ListVariants(t.Context(), nil, nil)
	if err != nil || len(list.GetVariants()) != len(rules.Variants()) || list.GetVariants()[0].GetId() != "standard" {
		t.Fatalf("got %v, %v", list, err)
	}
	// The games share the service's pools, so that -race sees any memory that a reply keeps.
	var games sync.WaitGroup
	for _, variant := range slices.Repeat(list.GetVariants(), 2) {
		if variant.GetSummary() == "" || len(variant.GetRules()) == 0 || len(variant.GetPieces()) == 0 || variant.GetStartPosition() == "" {
			t.Errorf("a client could not teach %v", variant)
		}
		games.Go(func() { playByResume(t, j, variant.GetId()) })
	}
	games.Wait()
}

// playByResume plays a game as a backend does, keeping only resume, and checks it against the whole history.
func playByResume(t *testing.T, j *Judge, variant string) {
	var history []string
	resume := &arbiterv1.Resume{Variant: variant}
	for ply := range 80 {
		whole, err := j.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Variant: variant, Moves: history}, nil)
		if err != nil || len(whole.GetLegalMoves()) == 0 {
			if whole.GetState().GetTermination() == arbiterv1.Termination_TERMINATION_UNSPECIFIED {
				t.Errorf("%s after %v: no moves and no ending: %v", variant, history, err)
			}
			return
		}
		move := whole.GetLegalMoves()[ply*7%len(whole.GetLegalMoves())]
		reply, err := j.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{
			Variant: resume.GetVariant(), Position: resume.GetPosition(), Moves: resume.GetMoves(), Move: move.GetSan(), Color: whole.GetState().GetTurn(),
		}, nil)
		if err != nil || !proto.Equal(reply.GetMove(), move) || move.GetKind() == arbiterv1.MoveKind_MOVE_KIND_UNSPECIFIED {
			t.Errorf("%s after %v: listed %v, but got %v, %v", variant, history, move, reply, err)
			return
		}
		history, resume = append(history, move.GetUci()), reply.GetState().GetResume()
	}
}
