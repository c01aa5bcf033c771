package server

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/census"
	"github.com/arbiter/arbiter/service/server/internal/need"
)

const riderLetters = "abcdefghijlmnopqrstuvwxyz"

// riders defines a game of 12x10 squares and 25 kinds of rider.
func riders(id string) string {
	text := "[" + id + "]\nmaxFile = l\nmaxRank = 10\nking = k\ncastling = false\n" +
		"startFen = abcdefkghijl/mnopqrstuvwx/yz10/12/12/12/12/YZ10/MNOPQRSTUVWX/ABCDEFKGHIJL w - - 0 1\n"
	for i, letter := range riderLetters {
		text += fmt.Sprintf("customPiece%d = %c:mRmBmNNmCCmZZmDDmAAmpRmgBcpHH\n", i+1, letter)
	}
	return text
}

// promotingRiders has thousands of moves in its first position.
var promotingRiders = riders("promoting") + "promotionPawnTypes = " + riderLetters + "\npromotionPieceTypes = " + riderLetters + "\npromotionRegionWhite = *4 *5 *6 *7\n"

func TestOnlyASlowDefinitionWaitsAmongTheLargeCalls(t *testing.T) {
	h := startStandIn(t, standIn{impatient: true}, nil)
	const plain = "[plain:chess]"
	release := h.occupyLargeShare()
	need.Value(h.rules.ListLegalMoves(t.Context(), &arbiterv1.ListLegalMovesRequest{Definition: plain}))(t)
	slowMove := &arbiterv1.ApplyMoveRequest{Definition: promotingRiders, Move: "a3a4b", IncludeLegalMoves: true}
	slow := map[string]proto.Message{
		"POST /v1/moves:list":       &arbiterv1.ListLegalMovesRequest{Definition: promotingRiders},
		"POST /v1/moves:applyBatch": &arbiterv1.ApplyMovesRequest{Requests: []*arbiterv1.ApplyMoveRequest{slowMove}},
		"POST /v1/games:check":      &arbiterv1.CheckGamesRequest{Definition: plain, Pgn: "1. e4 *"},
	}
	for route, request := range slow {
		expectError(t, h.invoke(route, request), codes.ResourceExhausted, apierror.ReasonRateLimited, "--memory-budget")
	}
	release()
	for route, request := range slow {
		if err := h.invoke(route, request); err != nil {
			t.Errorf("%s: %v", route, err)
		}
		h.expectBudgetFree()
	}
	h.waitForMetric(`arbiter_moves_judged_total{reason="legal",variant="(definition)"} 1`)
}

func TestALargeCallThatMustGrowWaitsAgain(t *testing.T) {
	h := startServer(t, nil)
	for name, held := range map[string]census.Tally{"a small request": {}, "a large request": {Bytes: 1 << 20}} {
		call := h.gate.Method("GetWinnability", "test").Begin(nobody{})
		err := call.Run(t.Context(), func() error {
			if err := holding(held)(t.Context(), &call); err != nil {
				return err
			}
			defer h.occupy("GetWinnability", holding(held))()
			gone, leave := context.WithCancel(t.Context())
			leave()
			if err := call.Reserve(gone, h.config.Limits.MemoryBytes, true); !errors.Is(err, context.Canceled) {
				t.Errorf("%s did not wait until its caller left: %v", name, err)
			}
			return nil
		})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		h.expectBudgetFree()
	}
}

func TestAnUploadPaysForItsDefinition(t *testing.T) {
	h := startServer(t, nil)
	ctx, leave := context.WithCancel(t.Context())
	upload := need.Value(h.rules.CheckPgn(ctx))(t)
	if err := upload.Send(&arbiterv1.CheckPgnRequest{Definition: "[plain:chess]"}); err != nil {
		t.Fatal(err)
	}
	eventually(t, "more than an upload's own 8 MiB to be held", func() bool {
		_, gauge, _ := strings.Cut(h.admin("/metrics").body, `arbiter_memory_budget_used_bytes{share="uploads"} `)
		var held float64
		_, err := fmt.Sscan(gauge, &held)
		return err == nil && held > 16<<20
	})
	leave()
	h.expectBudgetFree()
}

func TestADefinitionsTextStaysText(t *testing.T) {
	h := startServer(t, func(config *Config) { config.AccessLog = true })
	const title = `Zq"] </title><script>&\ {%s}`
	definition := "[zq:shogi]\ntitle = " + title + "\nsummary = " + title + "\n"
	ctx := t.Context()

	svg := need.Value(h.rules.RenderDiagram(ctx, &arbiterv1.RenderDiagramRequest{Definition: definition}))(t).GetSvg()
	var drawn struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(svg), &drawn); err != nil || !strings.HasPrefix(drawn.Title, title) || strings.Contains(svg, "<script") {
		t.Errorf("the diagram's title is %q: %v", drawn.Title, err)
	}

	replayed := need.Value(h.rules.ReplayGame(ctx, &arbiterv1.ReplayGameRequest{Definition: definition, Moves: []string{"c3c4"}}))(t)
	tree := need.Value(h.rules.ImportGame(ctx, &arbiterv1.ImportGameRequest{Definition: definition, Pgn: replayed.GetPgn()}))(t).GetGame()
	for _, notation := range []string{"", "japanese", "csa"} {
		record := need.Value(h.rules.ExportGame(ctx, &arbiterv1.ExportGameRequest{Definition: definition, Game: tree, Notation: notation}))(t).GetPgn()
		back := need.Value(h.rules.ImportGame(ctx, &arbiterv1.ImportGameRequest{Definition: definition + "[other:chess]", Pgn: record}))(t)
		if !back.GetReport().GetValid() || back.GetGame().GetVariant() != "zq" || len(back.GetGame().GetNodes()) != 1 {
			t.Errorf("%q comes back as %v", record, back)
		}
	}

	// Ids and piece names are held to plain characters, and prose has no control characters.
	for _, bad := range []string{"[zq<b>:chess]", "[zq:chess]\npieceNames = n:<b>zq", "[zq:chess]\ntitle = zq\x1b[2J"} {
		reply := h.send("GET /v1/diagram?definition="+url.QueryEscape(bad), "")
		expectError(t, reply.err(), codes.InvalidArgument, apierror.ReasonInvalidDefinition, "line")
	}
	headers := h.send("GET /v1/diagram?definition="+url.QueryEscape(definition), "").header
	for place, text := range map[string]string{"headers": fmt.Sprint(headers), "log": h.log.String(), "metrics": h.admin("/metrics").body} {
		if strings.Contains(text, "zq") || strings.Contains(text, `Zq"`) {
			t.Errorf("the definition is in the %s: %s", place, text)
		}
	}
}
