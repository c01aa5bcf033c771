// A client whose types are generated from the OpenAPI document. See docs/generating-clients.md.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/arbiter.js";

type ApplyMoveRequest = components["schemas"]["ApplyMoveRequest"];
type Status = components["schemas"]["Status"];

const key = process.env.API_KEY;
const arbiter = createClient<paths>({
  baseUrl: process.argv[2] ?? "http://127.0.0.1:8080",
  headers: { "Accept-Language": "de", Authorization: key ? `Bearer ${key}` : undefined },
});

async function answer<Reply>(call: Promise<{ data?: Reply; error?: Status }>): Promise<Reply> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.message);
  return data;
}

const list = await answer(arbiter.POST("/v1/moves:list", { body: { fromSquare: "g1", compact: true } }));
console.log(list.state.turn, ...list.legalUci);

const requests: ApplyMoveRequest[] = [
  { move: "g1f3" },
  { moves: ["e4", "e6", "d4", "d5", "Nc3", "Bb4"], move: "Nxd5" },
  { variant: "go", move: "e4" },
];
const batch = await answer(arbiter.POST("/v1/moves:applyBatch", { body: { requests } }));
for (const { response, error } of batch.results) {
  console.log(error?.reason ?? response?.rejection?.localizedMessage ?? response?.move?.san);
}

const { summary } = await answer(arbiter.POST("/v1/games:check", { body: { pgn: "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *" } }));
console.log(`${summary.valid} of ${summary.games} games valid`);
