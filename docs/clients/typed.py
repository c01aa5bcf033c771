"""A gRPC client generated from the protos. See docs/generating-clients.md."""

import os
import sys

import grpc
from arbiter.v1 import game_pb2, rules_service_pb2_grpc
from arbiter.v1 import rules_service_pb2 as pb

SERVER = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:50051"
METADATA = [("accept-language", "de")]
if key := os.environ.get("API_KEY"):
    METADATA.append(("authorization", f"Bearer {key}"))


def describe(result: pb.ApplyMoveResult) -> str:
    if result.HasField("error"):
        return result.error.reason
    if result.response.legal:
        return result.response.move.san
    return result.response.rejection.localized_message


def main(channel: grpc.Channel) -> None:
    arbiter = rules_service_pb2_grpc.RulesServiceStub(channel)

    knight = pb.ListLegalMovesRequest(from_square="g1", compact=True)
    listed = arbiter.ListLegalMoves(knight, metadata=METADATA, timeout=30)
    print(game_pb2.Color.Name(listed.state.turn), *listed.legal_uci)

    french = ["e4", "e6", "d4", "d5", "Nc3", "Bb4"]
    batch = pb.ApplyMovesRequest(
        requests=[
            pb.ApplyMoveRequest(move="g1f3"),
            pb.ApplyMoveRequest(moves=french, move="Nxd5"),
            pb.ApplyMoveRequest(variant="go", move="e4"),
        ]
    )
    for result in arbiter.ApplyMoves(batch, metadata=METADATA, timeout=30).results:
        print(describe(result))

    chunks = [b"1. e4 e5 *\n\n1. e4 e", b"5 2. Ke3 *"]
    upload = (pb.CheckPgnRequest(chunk=chunk) for chunk in chunks)
    for reply in arbiter.CheckPgn(upload, metadata=METADATA, timeout=30):
        if reply.HasField("summary"):
            print(f"{reply.summary.valid} of {reply.summary.games} games valid")


if __name__ == "__main__":
    with grpc.insecure_channel(SERVER) as channel:
        main(channel)
