// This program is the core of a game backend on Arbiter's gRPC API. See docs/game-backend.md.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"

	pb "github.com/arbiter/arbiter/api/arbiter/v1"
)

const (
	white = pb.Color_COLOR_WHITE
	black = pb.Color_COLOR_BLACK
)

var results = map[pb.Outcome]string{
	pb.Outcome_OUTCOME_WHITE_WINS: "1-0",
	pb.Outcome_OUTCOME_BLACK_WINS: "0-1",
	pb.Outcome_OUTCOME_DRAW:       "1/2-1/2",
}

// game is what a backend stores for one game. Its methods return a line for the player.
type game struct {
	arbiter pb.RulesServiceClient
	variant string
	moves   []string   // all of them, for takebacks and export
	resume  *pb.Resume // stands for the game in the next call
	result  string     // empty until the game is over
}

func newGame(arbiter pb.RulesServiceClient, variant string) *game {
	return &game{arbiter: arbiter, variant: variant, resume: &pb.Resume{Variant: variant}}
}

// play judges a move from the player who has color.
func (g *game) play(ctx context.Context, color pb.Color, move string) (string, error) {
	if g.result != "" {
		return "The game is over.", nil
	}
	reply, err := g.arbiter.ApplyMove(ctx, &pb.ApplyMoveRequest{
		Variant: g.resume.Variant, Position: g.resume.Position, Moves: g.resume.Moves, Color: color, Move: move,
	})
	if err != nil || !reply.Legal {
		return reply.GetRejection().GetMessage(), err
	}
	g.moves = append(g.moves, reply.Move.Uci)
	g.resume, g.result = reply.State.Resume, results[reply.State.Outcome]
	return reply.Move.San, nil
}

// end judges a resignation, a flag fall, an agreement or a claim.
func (g *game) end(ctx context.Context, event pb.Event, color pb.Color) (string, error) {
	if g.result != "" {
		return "The game is over.", nil
	}
	reply, err := g.arbiter.EndGame(ctx, &pb.EndGameRequest{
		Variant: g.resume.Variant, Position: g.resume.Position, Moves: g.resume.Moves, Event: event, Color: color,
	})
	if err != nil || !reply.Accepted {
		return reply.GetRejection().GetMessage(), err
	}
	g.result = results[reply.State.Outcome]
	return g.result + " " + reply.State.Termination.String(), nil
}

func (g *game) pgn(ctx context.Context, tags map[string]string) (string, error) {
	reply, err := g.arbiter.ReplayGame(ctx, &pb.ReplayGameRequest{Variant: g.variant, Moves: g.moves, Result: g.result, Tags: tags})
	return reply.GetPgn(), err
}

func main() {
	address := "127.0.0.1:50051"
	if len(os.Args) > 1 {
		address = os.Args[1]
	}
	conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		log.Fatal(err)
	}
	defer conn.Close()
	arbiter := pb.NewRulesServiceClient(conn)

	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	if key := os.Getenv("API_KEY"); key != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+key)
	}

	blitz := newGame(arbiter, "dragonfly")
	say(blitz.play(ctx, white, "e1d3"))
	say(blitz.play(ctx, white, "e6e5"))
	say(blitz.end(ctx, pb.Event_EVENT_TIMEOUT, black))
	say(blitz.play(ctx, black, "e6e5"))

	shuffle := newGame(arbiter, "standard")
	for range 2 {
		say(shuffle.play(ctx, white, "Nf3"))
		say(shuffle.play(ctx, black, "Nf6"))
		say(shuffle.play(ctx, white, "Ng1"))
		say(shuffle.play(ctx, black, "Ng8"))
		say(shuffle.end(ctx, pb.Event_EVENT_DRAW_CLAIM, white))
	}
	say(shuffle.pgn(ctx, map[string]string{"Event": "Example"}))
}

func say(line string, err error) {
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(line)
}
