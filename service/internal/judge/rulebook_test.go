package judge

import (
	"slices"
	"strings"
	"testing"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

const (
	camels = "[caravan:chess]\ncustomPiece1 = n:C\npromotionPieceTypes = nbrq\n"
	zebras = "[caravan:chess]\ncustomPiece1 = n:Z\npromotionPieceTypes = nbrq\n"
	broken = "[broken:chess]\narchbishp = a\n"
)

func TestARequestPlaysByItsOwnDefinition(t *testing.T) {
	j := New(Options{})
	for _, row := range []struct {
		name, definition, variant string
		legal                     bool
		reason                    apierror.Reason
		line                      string
	}{
		{name: "the only section", definition: camels, legal: true},
		{name: "the same id with other rules", definition: zebras},
		{name: "the last section", definition: camels + "[plain:chess]"},
		{name: "the section that is named", definition: camels + "[plain:chess]", variant: " Caravan", legal: true},
		{name: "a bad section spoils no other", definition: broken + camels, legal: true},
		{name: "a blank definition is none", definition: " \n"},
		{name: "it leaves no trace", variant: "caravan", reason: apierror.ReasonUnknownVariant},
		{name: "it is never ignored", definition: camels, variant: "standard", reason: apierror.ReasonUnknownVariant},
		{name: "a bad last section is not passed over", definition: camels + broken, reason: apierror.ReasonInvalidDefinition, line: "5"},
		{name: "nor is a second of one id", definition: camels + zebras, reason: apierror.ReasonInvalidDefinition, line: "4"},
		{name: "nor one with no id", definition: camels + "[]", reason: apierror.ReasonInvalidDefinition, line: "4"},
		{name: "a bad section in another spelling", definition: "[my_game:chess]\nx = 1\n" + camels, variant: "My-Game", reason: apierror.ReasonInvalidDefinition, line: "2"},
		{name: "a second of one id in another spelling", definition: camels + zebras, variant: "cara van", reason: apierror.ReasonInvalidDefinition, line: "4"},
		{name: "a bad section past the list of problems", definition: camels + "[a:chess]\n" + strings.Repeat("x\n", 100) + "[b]\nx", variant: "b", reason: apierror.ReasonInvalidDefinition, line: "5"},
		{name: "a bad parent is the cause", definition: broken + "[child:broken]", reason: apierror.ReasonInvalidDefinition, line: "2"},
		{name: "text with no section", definition: "# to do", reason: apierror.ReasonInvalidDefinition, line: "1"},
		{name: "too long", definition: camels + strings.Repeat("#", 32<<10), reason: apierror.ReasonLimitExceeded},
	} {
		reply, err := j.ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Definition: row.definition, Variant: row.variant, Move: "b1c4"}, nil)
		failure := new(apierror.Error)
		if err != nil {
			failure = apierror.Of(err)
		}
		if reply.GetLegal() != row.legal || failure.Reason != row.reason || failure.Metadata["line"] != row.line {
			t.Errorf("%s: got %v, %v", row.name, reply, err)
		}
	}
}

func TestAnotherReplicaGoesOnFromTheResume(t *testing.T) {
	first, err := New(Options{}).ApplyMove(t.Context(), &arbiterv1.ApplyMoveRequest{Definition: camels + "[plain:chess]", Variant: "caravan", Move: "Nc4"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	r := first.GetState().GetResume()
	next := &arbiterv1.ApplyMoveRequest{Definition: r.GetDefinition(), Variant: r.GetVariant(), Position: r.GetPosition(), Moves: r.GetMoves(), Move: "Nc5"}
	if second, err := New(Options{}).ApplyMove(t.Context(), next, nil); err != nil || second.GetMove().GetUci() != "b8c5" {
		t.Errorf("got %v, %v", second, err)
	}
}

func TestARecordOfOnesOwnGameGoesOutAndComesBack(t *testing.T) {
	j := New(Options{})
	replayed, err := j.ReplayGame(t.Context(), &arbiterv1.ReplayGameRequest{Definition: camels, Moves: []string{"Nc4"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	imported, err := j.ImportGame(t.Context(), &arbiterv1.ImportGameRequest{Definition: camels + "[plain:chess]", Pgn: replayed.GetPgn()}, nil)
	if err != nil || !imported.GetReport().GetValid() || imported.GetGame().GetVariant() != "caravan" {
		t.Fatalf("got %v, %v", imported, err)
	}
	imported.Game.Variant = ""
	if exported, err := j.ExportGame(t.Context(), &arbiterv1.ExportGameRequest{Definition: camels, Game: imported.GetGame()}, nil); err != nil || exported.GetPgn() != replayed.GetPgn() {
		t.Errorf("got %v, %v; want %q", exported, err, replayed.GetPgn())
	}
	if _, err := j.CheckGames(t.Context(), &arbiterv1.CheckGamesRequest{Definition: broken + camels, Pgn: "1. Nc4 *"}, nil); err == nil {
		t.Error("records were checked with a section missing")
	}
}

func TestDefinitionsCanBeTurnedOff(t *testing.T) {
	j := New(Options{Limits: limit.Values{DefinitionBytes: -1}})
	_, played := j.GetGameStatus(t.Context(), &arbiterv1.GetGameStatusRequest{Definition: camels}, nil)
	_, checked := j.CheckDefinition(t.Context(), &arbiterv1.CheckDefinitionRequest{Definition: camels}, nil)
	for _, err := range []error{played, checked} {
		if err == nil || !strings.Contains(err.Error(), "--max-definition-bytes is 0") {
			t.Errorf("got %v", err)
		}
	}
}

func TestCheckingADefinitionListsItsGamesAndItsProblems(t *testing.T) {
	reply, err := New(Options{}).CheckDefinition(t.Context(), &arbiterv1.CheckDefinitionRequest{Definition: broken + camels}, nil)
	if err != nil || len(reply.GetVariants()) != 1 || reply.Variants[0].GetId() != "caravan" ||
		len(reply.GetProblems()) != 1 || reply.Problems[0].GetSection() != "broken" || reply.Problems[0].GetLine() != 2 {
		t.Errorf("got %v, %v", reply, err)
	}
}

type labels []string

func (l *labels) MoveAccepted(variant string)                     { *l = append(*l, variant) }
func (l *labels) MoveRejected(variant string, _ rules.Reason)     { *l = append(*l, variant) }
func (l *labels) GameEnded(variant string, _ rules.Termination)   { *l = append(*l, variant) }
func (l *labels) GameChecked(variant string, _ audit.ProblemCode) { *l = append(*l, variant) }

func TestAllGamesOfRequestsAreCountedAsOne(t *testing.T) {
	var counted labels
	j, ctx := New(Options{Counter: &counted}), t.Context()
	_, _ = j.ApplyMove(ctx, &arbiterv1.ApplyMoveRequest{Definition: camels, Move: "Nc4"}, nil)
	_, _ = j.ApplyMove(ctx, &arbiterv1.ApplyMoveRequest{Definition: "[makruk:chess]", Move: "Nc4"}, nil)
	_, _ = j.EndGame(ctx, &arbiterv1.EndGameRequest{Definition: camels, Event: arbiterv1.Event_EVENT_AGREEMENT}, nil)
	_, _ = j.CheckGames(ctx, &arbiterv1.CheckGamesRequest{Definition: camels, Pgn: "1. Nc4 *\n\n[Variant \"Atomic\"]\n1. e4 *"}, nil)
	if want := (labels{RequestGame, RequestGame, RequestGame, RequestGame, "atomic"}); !slices.Equal(counted, want) {
		t.Errorf("got %v, want %v", counted, want)
	}
}
