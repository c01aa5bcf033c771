package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// ReplayGame describes every move of a game, and exports it as PGN.
func (j *Judge) ReplayGame(ctx context.Context, req *arbiterv1.ReplayGameRequest, _ Language) (*arbiterv1.ReplayGameResponse, error) {
	return withUnplayedGame(ctx, j, req, func(ctx context.Context, g *game) (*arbiterv1.ReplayGameResponse, error) {
		return j.replayGame(ctx, g, req)
	})
}

func (j *Judge) replayGame(ctx context.Context, g *game, req *arbiterv1.ReplayGameRequest) (*arbiterv1.ReplayGameResponse, error) {
	reply := &arbiterv1.ReplayGameResponse{Plies: make([]*arbiterv1.Ply, len(req.GetMoves()))}
	export := pgn.Game{Plies: make([]pgn.Ply, len(req.GetMoves()))}
	for i, text := range req.GetMoves() {
		label := g.MoveLabel()
		move, err := g.Play(text)
		if err = cmp.Or(illegalHistory(i, text, err), abandonedAt(ctx, i)); err != nil {
			return nil, err
		}
		reply.Plies[i] = &arbiterv1.Ply{Move: moveToProto(move), Position: g.Position()}
		export.Plies[i] = pgn.Ply{Label: label, SAN: move.SAN}
	}
	tags := tagsFromProto(req.GetTags())
	var warnings []*arbiterv1.Warning
	var err error
	if export.Result, warnings, err = exportResult(g.Game, req.GetResult(), tags); err != nil {
		return nil, err
	}
	if export.Tags, err = pgn.TagsFor(g.Game, g.book.catalog, tags); errors.Is(err, pgn.ErrInvalidGame) {
		return nil, apierror.InvalidRequest("tags: %v", err)
	} else if err != nil {
		return nil, apierror.InvalidRequest("tags.%v", err)
	}
	if err := g.receive(req); err != nil {
		return nil, err
	}
	if received := req.GetReceived(); len(received) > 0 {
		// PGN has no way to say that a piece arrives, and these come after its last move.
		arrived := pgn.Tag{Name: "Received", Value: strings.Join(received, " ")}
		export.Tags = append(slices.DeleteFunc(export.Tags, func(tag pgn.Tag) bool { return strings.EqualFold(tag.Name, arrived.Name) }), arrived)
	}
	if reply.Pgn, err = j.writePGN(export); err != nil {
		return nil, err
	}
	reply.State = g.state(req.GetIncludeBoard())
	reply.State.Warnings = append(reply.State.Warnings, warnings...)
	return reply, nil
}

func (j *Judge) writePGN(export pgn.Game) (string, error) {
	var text strings.Builder
	if err := pgn.Write(&text, export); err != nil {
		return "", apierror.InvalidRequest("tags: %v", err)
	}
	// What is exported must be readable again.
	if size := strings.Index(text.String(), "\n\n"); size > j.limits.TagBytes {
		return "", apierror.LimitExceeded("tags: %d bytes, and the limit is %d (%v)", size, j.limits.TagBytes, limit.TagBytes)
	}
	return text.String(), nil
}
