"""The core of a game backend on Arbiter's JSON API. See docs/game-backend.md."""

import json
import os
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8080"
WHITE, BLACK = "COLOR_WHITE", "COLOR_BLACK"
RESULTS = {
    "OUTCOME_WHITE_WINS": "1-0",
    "OUTCOME_BLACK_WINS": "0-1",
    "OUTCOME_DRAW": "1/2-1/2",
}


def call(route: str, **fields: object) -> Any:
    request = Request(f"{SERVER}/v1/{route}", json.dumps(fields).encode())
    request.add_header("Content-Type", "application/json")
    if key := os.environ.get("API_KEY"):
        request.add_header("Authorization", f"Bearer {key}")
    try:
        with urlopen(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as error:
        raise RuntimeError(json.load(error)["message"]) from None


class Game:
    """What a backend stores for one game. Its methods return a line for the player."""

    def __init__(self, variant: str) -> None:
        self.variant = variant
        self.moves: list[str] = []  # all of them, for takebacks and export
        self.resume: dict[str, object] = {"variant": variant}  # for the next call
        self.result = ""  # empty until the game is over

    def play(self, color: str, move: str) -> str:
        """Judge a move from the player who has color."""
        if self.result:
            return "The game is over."
        reply = call("moves:apply", **self.resume, color=color, move=move)
        if not reply["legal"]:
            return str(reply["rejection"]["message"])
        self.moves.append(reply["move"]["uci"])
        self.resume = reply["state"]["resume"]
        self.result = RESULTS.get(reply["state"]["outcome"], "")
        return str(reply["move"]["san"])

    def end(self, event: str, color: str) -> str:
        """Judge a resignation, a flag fall, an agreement or a claim."""
        if self.result:
            return "The game is over."
        reply = call("games:end", **self.resume, event=event, color=color)
        if not reply["accepted"]:
            return str(reply["rejection"]["message"])
        self.result = RESULTS[reply["state"]["outcome"]]
        return f"{self.result} {reply['state']['termination']}"

    def pgn(self, tags: dict[str, str]) -> str:
        game = {"variant": self.variant, "moves": self.moves, "result": self.result}
        return str(call("games:replay", **game, tags=tags)["pgn"])


def main() -> None:
    blitz = Game("dragonfly")
    print(blitz.play(WHITE, "e1d3"))
    print(blitz.play(WHITE, "e6e5"))
    print(blitz.end("EVENT_TIMEOUT", BLACK))
    print(blitz.play(BLACK, "e6e5"))

    shuffle = Game("standard")
    for _ in range(2):
        print(shuffle.play(WHITE, "Nf3"))
        print(shuffle.play(BLACK, "Nf6"))
        print(shuffle.play(WHITE, "Ng1"))
        print(shuffle.play(BLACK, "Ng8"))
        print(shuffle.end("EVENT_DRAW_CLAIM", WHITE))
    print(shuffle.pgn({"Event": "Example"}))


if __name__ == "__main__":
    main()
