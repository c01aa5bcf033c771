package service

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/pgn"
	"github.com/arbiter/arbiter/service/internal/apierror"
)

// ReplayGame describes every move of a game, and exports it as PGN.
func (s *Service) ReplayGame(_ context.Context, req *arbiterv1.ReplayGameRequest) (*arbiterv1.ReplayGameResponse, error) {
	g, err := s.startGame(req)
	if err != nil {
		return nil, err
	}
	defer g.release()

	reply := &arbiterv1.ReplayGameResponse{Plies: make([]*arbiterv1.Ply, len(req.GetMoves()))}
	export := pgn.Game{Plies: make([]pgn.Ply, len(req.GetMoves()))}
	for i, text := range req.GetMoves() {
		label := g.MoveLabel()
		move, err := g.Play(text)
		if err != nil {
			return nil, illegalHistory(i, text, err)
		}
		reply.Plies[i] = &arbiterv1.Ply{Move: moveToProto(move), Position: g.Position()}
		export.Plies[i] = pgn.Ply{Label: label, SAN: move.SAN}
	}
	if export.Result, err = exportResult(g.Game, req); err != nil {
		return nil, err
	}
	if export.Tags, err = exportTags(g.Game, req.GetTags()); err != nil {
		return nil, err
	}
	if reply.Pgn, err = s.writePGN(export); err != nil {
		return nil, err
	}
	reply.State = g.state(req.GetIncludeBoard())
	return reply, nil
}

func (s *Service) writePGN(export pgn.Game) (string, error) {
	var text strings.Builder
	if err := pgn.Write(&text, export); err != nil {
		return "", apierror.InvalidRequest("tags: %v", err)
	}
	// What is exported must be readable again.
	if size := strings.Index(text.String(), "\n\n"); size > s.limits.TagBytes {
		return "", apierror.LimitExceeded("tags: %d bytes, and the limit is %d (--max-tag-bytes)", size, s.limits.TagBytes)
	}
	return text.String(), nil
}

// exportResult is the one result that the board, the request and its Result tag agree on.
func exportResult(game *rules.Game, req *arbiterv1.ReplayGameRequest) (string, error) {
	type claim struct{ field, text string }
	claims := []claim{{"result", req.GetResult()}}
	for _, name := range slices.Sorted(maps.Keys(req.GetTags())) {
		if strings.EqualFold(name, "Result") {
			claims = append(claims, claim{"tags." + name, req.GetTags()[name]})
		}
	}

	result, source := pgn.ResultOf(game.Status().Outcome), "the board"
	for _, claim := range claims {
		claimed, ok := pgn.ParseResult(cmp.Or(strings.TrimSpace(claim.text), pgn.NoResult))
		switch {
		case !ok:
			return "", apierror.InvalidRequest("%s: %s is none of 1-0, 0-1, 1/2-1/2 and *", claim.field, apierror.Quote(claim.text))
		case claimed == pgn.NoResult || claimed == result:
		case result == pgn.NoResult:
			result, source = claimed, claim.field
		default:
			return "", apierror.InvalidRequest("%s: %s contradicts %s, which says %s", claim.field, claimed, source, result)
		}
	}
	return result, nil
}

// exportTags returns the tags that the game needs, and then the caller's by name. The caller may
// repeat what the game says, as tags from an imported game do, but not contradict it.
func exportTags(game *rules.Game, given map[string]string) ([]pgn.Tag, error) {
	var tags []pgn.Tag
	variant, start := game.Variant(), game.StartPosition()
	if variant != rules.Variants()[0] {
		tags = append(tags, pgn.Tag{Name: "Variant", Value: variant.Name()})
	}
	if start != variant.Info().StartPosition {
		tags = append(tags, pgn.Tag{Name: "SetUp", Value: "1"}, pgn.Tag{Name: "FEN", Value: start})
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		switch value := given[name]; strings.ToLower(name) {
		case "result", "setup":
		case "variant":
			if named, _ := rules.Lookup(value); named != variant {
				return nil, apierror.InvalidRequest("tags.%s: %s is not the game's variant, %s; set variant instead",
					name, apierror.Quote(value), variant.ID())
			}
		case "fen":
			if other, err := variant.NewGame(value); err != nil || other.StartPosition() != start {
				return nil, apierror.InvalidRequest("tags.%s: this is not where the game starts; set position instead", name)
			}
		default:
			tags = append(tags, pgn.Tag{Name: name, Value: value})
		}
	}
	return tags, nil
}
