package service

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/judge"
)

// ListVariants describes every variant, standard chess first.
func (s *Service) ListVariants(ctx context.Context, req *arbiterv1.ListVariantsRequest) (*arbiterv1.ListVariantsResponse, error) {
	return answer(s.judge.ListVariants(ctx, req, languageOf(ctx)))
}

// GetVariant describes one variant.
func (s *Service) GetVariant(ctx context.Context, req *arbiterv1.GetVariantRequest) (*arbiterv1.GetVariantResponse, error) {
	return answer(s.judge.GetVariant(ctx, req, languageOf(ctx)))
}

// CheckDefinition lists the games of a definition, and all that is wrong or odd in it.
func (s *Service) CheckDefinition(ctx context.Context, req *arbiterv1.CheckDefinitionRequest) (*arbiterv1.CheckDefinitionResponse, error) {
	return answer(s.judge.CheckDefinition(ctx, req, languageOf(ctx)))
}

// ListLegalMoves lists the legal moves, or those from one square.
func (s *Service) ListLegalMoves(ctx context.Context, req *arbiterv1.ListLegalMovesRequest) (*arbiterv1.ListLegalMovesResponse, error) {
	return answer(s.judge.ListLegalMoves(ctx, req, languageOf(ctx)))
}

// ApplyMove judges a move. An illegal move is an answer, not an error.
func (s *Service) ApplyMove(ctx context.Context, req *arbiterv1.ApplyMoveRequest) (*arbiterv1.ApplyMoveResponse, error) {
	return answer(s.judge.ApplyMove(ctx, req, languageOf(ctx)))
}

// ApplyMoves judges a move in each of many games. One bad request spoils no other.
func (s *Service) ApplyMoves(ctx context.Context, req *arbiterv1.ApplyMovesRequest) (*arbiterv1.ApplyMovesResponse, error) {
	return answer(s.judge.ApplyMoves(ctx, req, languageOf(ctx)))
}

// GetGameStatus says how a game stands.
func (s *Service) GetGameStatus(ctx context.Context, req *arbiterv1.GetGameStatusRequest) (*arbiterv1.GetGameStatusResponse, error) {
	return answer(s.judge.GetGameStatus(ctx, req, languageOf(ctx)))
}

// EndGame judges an event off the board, such as a resignation or a draw claim.
func (s *Service) EndGame(ctx context.Context, req *arbiterv1.EndGameRequest) (*arbiterv1.EndGameResponse, error) {
	return answer(s.judge.EndGame(ctx, req, languageOf(ctx)))
}

// GetWinnability says whether a side can win by any series of legal moves.
func (s *Service) GetWinnability(ctx context.Context, req *arbiterv1.GetWinnabilityRequest) (*arbiterv1.GetWinnabilityResponse, error) {
	return answer(s.judge.GetWinnability(ctx, req, languageOf(ctx)))
}

// ReplayGame describes every move of a game, and exports it as PGN.
func (s *Service) ReplayGame(ctx context.Context, req *arbiterv1.ReplayGameRequest) (*arbiterv1.ReplayGameResponse, error) {
	return answer(s.judge.ReplayGame(ctx, req, languageOf(ctx)))
}

// ImportGame reads one game with its notes and variations, as far as it is legal.
func (s *Service) ImportGame(ctx context.Context, req *arbiterv1.ImportGameRequest) (*arbiterv1.ImportGameResponse, error) {
	return answer(s.judge.ImportGame(ctx, req, languageOf(ctx)))
}

// ExportGame judges every move of a game tree, and writes it as PGN, KIF or CSA.
func (s *Service) ExportGame(ctx context.Context, req *arbiterv1.ExportGameRequest) (*arbiterv1.ExportGameResponse, error) {
	return answer(s.judge.ExportGame(ctx, req, languageOf(ctx)))
}

// CheckGames replays a batch of records, and reports on each.
func (s *Service) CheckGames(ctx context.Context, req *arbiterv1.CheckGamesRequest) (*arbiterv1.CheckGamesResponse, error) {
	return answer(s.judge.CheckGames(ctx, req, languageOf(ctx)))
}

// RenderDiagram draws a game's present position as SVG.
func (s *Service) RenderDiagram(ctx context.Context, req *arbiterv1.RenderDiagramRequest) (*arbiterv1.RenderDiagramResponse, error) {
	return answer(s.judge.RenderDiagram(ctx, req, languageOf(ctx)))
}

// CheckPgn checks a file of any length that arrives in chunks.
func (s *Service) CheckPgn(stream grpc.BidiStreamingServer[arbiterv1.CheckPgnRequest, arbiterv1.CheckPgnResponse]) error {
	return asStatus(s.judge.CheckPgn(stream.Context(), stream, languageOf(stream.Context())))
}

func languageOf(ctx context.Context) judge.Language {
	return func() string { return strings.Join(metadata.ValueFromIncomingContext(ctx, "accept-language"), ",") }
}

func answer[Reply any](reply *Reply, err error) (*Reply, error) {
	if err != nil {
		return nil, asStatus(err)
	}
	return reply, nil
}

// asStatus makes the API's errors those of package status, whose text and equality callers may rely on.
func asStatus(err error) error {
	if failure, ok := errors.AsType[*apierror.Error](err); ok {
		return failure.GRPCStatus().Err()
	}
	return err
}
