// The core of a game backend on Arbiter's JSON API. See docs/game-backend.md.

const server = (process.argv[2] ?? "http://127.0.0.1:8080").replace(/\/$/, "");
const white = "COLOR_WHITE";
const black = "COLOR_BLACK";

/** @type {Record<string, string>} */
const results = { OUTCOME_WHITE_WINS: "1-0", OUTCOME_BLACK_WINS: "0-1", OUTCOME_DRAW: "1/2-1/2" };

/**
 * @param {string} route
 * @param {object} fields
 */
async function call(route, fields) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (process.env.API_KEY) headers.set("Authorization", `Bearer ${process.env.API_KEY}`);
  const request = { method: "POST", headers, body: JSON.stringify(fields), signal: AbortSignal.timeout(30_000) };
  const response = await fetch(`${server}/v1/${route}`, request);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

/** What a backend stores for one game. Its methods return a line for the player. */
class Game {
  /** @param {string} variant */
  constructor(variant) {
    this.variant = variant;
    /** @type {string[]} all of them, for takebacks and export */
    this.moves = [];
    /** Stands for the game in the next call. */
    this.resume = { variant };
    /** Empty until the game is over. */
    this.result = "";
  }

  /**
   * Judges a move from the player who has color.
   * @param {string} color
   * @param {string} move
   * @returns {Promise<string>}
   */
  async play(color, move) {
    if (this.result) return "The game is over.";
    const reply = await call("moves:apply", { ...this.resume, color, move });
    if (!reply.legal) return reply.rejection.message;
    this.moves.push(reply.move.uci);
    this.resume = reply.state.resume;
    this.result = results[reply.state.outcome] ?? "";
    return reply.move.san;
  }

  /**
   * Judges a resignation, a flag fall, an agreement or a claim.
   * @param {string} event
   * @param {string} color
   * @returns {Promise<string>}
   */
  async end(event, color) {
    if (this.result) return "The game is over.";
    const reply = await call("games:end", { ...this.resume, event, color });
    if (!reply.accepted) return reply.rejection.message;
    this.result = results[reply.state.outcome] ?? "";
    return `${this.result} ${reply.state.termination}`;
  }

  /**
   * @param {Record<string, string>} tags
   * @returns {Promise<string>}
   */
  async pgn(tags) {
    const { variant, moves, result } = this;
    return (await call("games:replay", { variant, moves, result, tags })).pgn;
  }
}

const blitz = new Game("dragonfly");
console.log(await blitz.play(white, "e1d3"));
console.log(await blitz.play(white, "e6e5"));
console.log(await blitz.end("EVENT_TIMEOUT", black));
console.log(await blitz.play(black, "e6e5"));

const shuffle = new Game("standard");
for (let round = 0; round < 2; round++) {
  console.log(await shuffle.play(white, "Nf3"));
  console.log(await shuffle.play(black, "Nf6"));
  console.log(await shuffle.play(white, "Ng1"));
  console.log(await shuffle.play(black, "Ng8"));
  console.log(await shuffle.end("EVENT_DRAW_CLAIM", white));
}
console.log(await shuffle.pgn({ Event: "Example" }));
