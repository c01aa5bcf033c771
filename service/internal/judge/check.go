package judge

import (
	"context"
	"strings"

	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// CheckGames replays a batch of records, and reports on each.
func (j *Judge) CheckGames(ctx context.Context, req *arbiterv1.CheckGamesRequest, language Language) (*arbiterv1.CheckGamesResponse, error) {
	if (len(req.GetGames()) == 0) == (req.GetPgn() == "") {
		return nil, apierror.InvalidRequest("games, pgn: exactly one of the two must be given")
	}
	options, err := j.auditOptions(ctx, req)
	if err != nil {
		return nil, err
	}
	games, err := j.listedGames(req.GetGames())
	if err != nil {
		return nil, err
	}

	reply, in := new(arbiterv1.CheckGamesResponse), language.match()
	const summaryBytes = 32
	replyBytes := summaryBytes
	collect := func(progress audit.Progress) error {
		if progress.Summary.Games > j.limits.BatchGames {
			return limit.TooManyGames("pgn", j.limits.BatchGames)
		}
		for i := range progress.Reports {
			report := reportToProto(&progress.Reports[i], in)
			if replyBytes += wireSize(report); replyBytes > j.limits.ReplyBytes {
				return limit.ReplyTooLarge(j.limits.ReplyBytes, "send fewer games, set problemsOnly, or use CheckPgn")
			}
			reply.Reports = append(reply.Reports, report)
		}
		return nil
	}
	var summary audit.Summary
	if len(games) > 0 {
		summary, err = audit.CheckGames(ctx, games, options, collect)
	} else {
		summary, err = audit.CheckPGN(ctx, strings.NewReader(req.GetPgn()), options, collect)
	}
	if err != nil {
		return nil, checkError("pgn: ", err)
	}
	reply.Summary = summaryToProto(summary)
	return reply, nil
}

func (j *Judge) listedGames(records []*arbiterv1.GameRecord) ([]audit.Game, error) {
	if len(records) > j.limits.BatchGames {
		return nil, limit.TooManyGames("games", j.limits.BatchGames)
	}
	games := make([]audit.Game, len(records))
	for i, record := range records {
		game := audit.Game{
			ID: record.GetId(), Variant: record.GetVariant(), Position: record.GetPosition(),
			Moves: record.GetMoves(), Result: record.GetResult(), PGN: record.GetPgn(),
		}
		if game.PGN != "" && (game.Position != "" || len(game.Moves) > 0 || game.Result != "") {
			return nil, apierror.InvalidRequest("games[%d].pgn: it takes the place of position, moves and result, so leave those out", i)
		}
		games[i] = game
	}
	return games, nil
}

// wireSize is at most what an element adds to a list.
func wireSize(element proto.Message) int {
	const tagAndLength = 5
	return tagAndLength + proto.Size(element)
}
