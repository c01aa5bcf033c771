package judge

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

func TestCheckGames(t *testing.T) {
	const invalid, exceeded = apierror.ReasonInvalidRequest, apierror.ReasonLimitExceeded
	testCalls(t, New(Options{Limits: limit.Values{BatchGames: 3, ReplyBytes: 1000, Plies: 4}}), "CheckGames", []rpcCall{
		{name: "a bad game hides no other", request: `{"games": [{"id": "a", "variant": "go"}, {"id": "b", "moves": [` + foolsMate + `], "result": "1-0"}]}`,
			reply: `{"reports": [{"id": "a", "problem": {"code": "PROBLEM_CODE_UNKNOWN_VARIANT"}},
				{"number": 2, "valid": true, "outcome": "OUTCOME_BLACK_WINS", "warnings": [{"code": "WARNING_CODE_RESULT_MISMATCH"}]}],
				"summary": {"games": 2, "valid": 1, "invalid": 1, "withWarnings": 1}}`},
		{name: "problemsOnly still counts clean games", request: `{"pgn": "e4 *\ne4 Ke7 *", "problemsOnly": true, "includeSource": true}`,
			reply: `{"reports": [{"number": 2, "source": "e4 Ke7 *", "problem": {"ply": 2, "move": "Ke7", "moveLabel": "1...", "line": 2, "column": 4,
				"rejection": {"reason": "REJECTION_REASON_OCCUPIED"}}}], "summary": {"games": 2}}`},
		{name: "includeMoves imports a game", request: `{"pgn": "1. Nf3 *", "includeMoves": true}`, reply: `{"reports": [{"moves": ["g1f3"]}]}`},
		{name: "the variant is for games that name none", request: `{"games": [{}, {"variant": "horde"}, {"pgn": "[Variant \"Atomic\"] *"}], "variant": "koth"}`,
			reply: `{"reports": [{"variant": "kingofthehill"}, {"variant": "horde"}, {"variant": "atomic"}]}`},
		{name: "a game past a limit names the flag", request: `{"games": [{"moves": [` + fivefold + `]}]}`,
			reply: `{"reports": [{"problem": {"message": "The game is longer than the limit of 4 plies (--max-plies)."}}]}`},

		{name: "there must be games or pgn", request: `{}`, reason: invalid, says: "games, pgn"},
		{name: "there may not be both", request: `{"games": [{}], "pgn": "*"}`, reason: invalid, says: "games, pgn"},
		{name: "a game is moves or PGN", request: `{"games": [{"pgn": "*", "moves": ["e4"]}]}`, reason: invalid, says: "games[0].pgn"},
		{name: "a web page is no PGN", request: `{"pgn": "<html>"}`, reason: invalid, says: "web page"},
		{name: "the variant must be known", request: `{"pgn": "e4", "variant": "go"}`, reason: apierror.ReasonUnknownVariant},
		{name: "listed games are limited", request: `{"games": [{}, {}, {}, {}]}`, reason: exceeded, says: "CheckPgn"},
		{name: "games in PGN are limited, reported or not", request: `{"pgn": "e4 * e4 * e4 * e4 *", "problemsOnly": true}`, reason: exceeded, says: "CheckPgn"},
		{name: "the reply is limited", request: `{"games": [{"id": "` + strings.Repeat("x", 1000) + `"}]}`, reason: exceeded, says: "--max-reply-bytes"},
	})
}

// pgnStream is a CheckPgn stream that uploads a file in chunks and ends with an error.
type pgnStream struct {
	chunks  [][]byte
	end     error
	replies []*arbiterv1.CheckPgnResponse
}

func (s *pgnStream) Recv() (*arbiterv1.CheckPgnRequest, error) {
	if len(s.chunks) == 0 {
		return nil, s.end
	}
	chunk := s.chunks[0]
	s.chunks = s.chunks[1:]
	return &arbiterv1.CheckPgnRequest{Chunk: chunk, IncludeSource: true}, nil
}

func (s *pgnStream) Send(reply *arbiterv1.CheckPgnResponse) error {
	s.replies = append(s.replies, reply)
	return nil
}

func TestCheckPgn(t *testing.T) {
	const games = 6
	plain := bytes.Repeat([]byte("1. e4 {"+strings.Repeat("é", 400_000)+"} *\n"), games)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(plain); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()

	tests := []struct {
		name    string
		ctx     context.Context
		file    []byte
		end     error
		reports int
		code    codes.Code
	}{
		{"no message is an empty file", t.Context(), nil, io.EOF, 0, codes.OK},
		{"chunks may be cut anywhere", t.Context(), plain, io.EOF, games, codes.OK},
		{"an archive is told by content", t.Context(), packed.Bytes(), io.EOF, games, codes.OK},
		{"a cut archive gives its whole games", t.Context(), packed.Bytes()[:packed.Len()-100], io.EOF, games - 1, codes.InvalidArgument},
		{"a cut upload gives its whole games", t.Context(), plain[:len(plain)-9], status.Error(codes.Aborted, "cut"), games - 1, codes.Aborted},
		{"a cancelled call does no work", cancelled, plain, io.EOF, 0, codes.Canceled},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			stream := &pgnStream{chunks: slices.Collect(slices.Chunk(test.file, 1001)), end: test.end}
			err := New(Options{}).CheckPgn(test.ctx, stream, nil)
			var all arbiterv1.CheckPgnResponse
			for _, reply := range stream.replies {
				if size := proto.Size(reply); size > limit.ReplyBytes.Default() || all.Summary != nil {
					t.Errorf("a message of %d bytes follows the summary %v", size, all.Summary)
				}
				proto.Merge(&all, reply)
			}
			if status.Code(err) != test.code || len(all.Reports) != test.reports || (all.Summary != nil) != (err == nil) {
				t.Errorf("got %d reports, the summary %v and the error %v", len(all.Reports), all.Summary, err)
			}
		})
	}
}
