// The only module that talks to the server.

import { apiKey, askForKey } from "./api-key.js";

/** @import {Change, Color, Ending, GameFields, GameReport, GameState, Move, Rejection, Summary, Variant} from "./types.js" */

/**
 * One call and its answer.
 * @typedef {object} Exchange
 * @property {string} url
 * @property {string | File} [body]
 * @property {boolean} keyed whether an API key was sent
 * @property {number} status
 * @property {number} milliseconds
 * @property {unknown[]} replies one, or the lines of a stream
 */

/** How many of a stream's reports are kept for display, beside its last line. */
const linesShown = 5;

export class Api {
  #onExchange;

  /** @param {(exchange: Exchange) => void} onExchange is told of every call */
  constructor(onExchange) {
    this.#onExchange = onExchange;
  }

  /** @returns {Promise<{variants: Variant[]}>} */
  listVariants() {
    return this.#call("v1/variants");
  }

  /**
   * @param {string} id
   * @returns {Promise<{variant: Variant}>}
   */
  getVariant(id) {
    return this.#call(`v1/variants/${encodeURIComponent(id)}`);
  }

  /**
   * @param {GameFields} game
   * @returns {Promise<{state: GameState, legalMoves: Move[]}>}
   */
  listLegalMoves(game) {
    return this.#call("v1/moves:list", { ...game, includeBoard: true });
  }

  /**
   * @param {GameFields} game
   * @param {string} move
   * @param {Color} [color] who sends it
   * @returns {Promise<{move?: Move, rejection?: Rejection, changes: Change[], state: GameState, legalMoves: Move[]}>}
   */
  applyMove(game, move, color) {
    return this.#call("v1/moves:apply", { move, color, ...game, includeBoard: true, includeLegalMoves: true });
  }

  /**
   * @param {GameFields} game
   * @returns {Promise<{state: GameState}>}
   */
  getGameStatus(game) {
    return this.#call("v1/games:status", { ...game, includeBoard: true });
  }

  /**
   * @param {GameFields} game
   * @param {Ending} ending
   * @returns {Promise<{rejection?: Rejection, state: GameState}>}
   */
  endGame(game, ending) {
    return this.#call("v1/games:end", { ...ending, ...game, includeBoard: true });
  }

  /**
   * @param {GameFields & {tags?: Record<string, string>, result?: string}} game
   * @returns {Promise<{plies: {move: Move}[], pgn: string}>}
   */
  replayGame(game) {
    return this.#call("v1/games:replay", game);
  }

  /**
   * Checks a file, and hands over each report with a problem or warning as it arrives.
   * @param {File} file
   * @param {string} variant for games that name none
   * @param {AbortSignal} signal
   * @param {(report: GameReport) => void} onReport
   * @returns {Promise<Summary>}
   */
  async checkPgn(file, variant, signal, onReport) {
    const query = new URLSearchParams({ problemsOnly: "true", includeMoves: "true", ...(variant && { variant }) });
    const { response, finish } = await this.#send(`v1/games:checkPgn?${query}`, file, signal);
    const shown = [];
    for await (const line of jsonLines(response)) {
      signal.throwIfAborted();
      if (!line.report || shown.length < linesShown) shown.push(line);
      if (line.report) {
        onReport(line.report);
        continue;
      }
      finish(shown);
      if (line.error) throw new Error(line.error.message);
      return line.summary;
    }
    throw new Error("The reply was cut off, so not every game was checked.");
  }

  /**
   * @param {string} path
   * @param {object} [request] without one, the call is a GET
   */
  async #call(path, request) {
    const { response, finish } = await this.#send(path, request && JSON.stringify(request, withoutDefaults));
    const reply = await response.json();
    finish([reply]);
    return reply;
  }

  /**
   * Sends a request, again after each new key, and throws the server's message for an error.
   * @param {string} path
   * @param {string | File} [body]
   * @param {AbortSignal} [signal]
   * @returns {Promise<{response: Response, finish: (replies: unknown[]) => void}>}
   */
  async #send(path, body, signal) {
    const url = new URL(path, document.baseURI).href;
    const keyed = apiKey() !== "";
    const headers = new Headers(keyed ? { Authorization: `Bearer ${apiKey()}` } : {});
    if (typeof body === "string") headers.set("Content-Type", "application/json");

    const start = performance.now();
    const response = await fetch(url, { method: body ? "POST" : "GET", headers, body, signal }).catch((cause) => {
      throw new Error("The server cannot be reached.", { cause });
    });
    const { status } = response;
    /** @param {unknown[]} replies */
    const finish = (replies) =>
      this.#onExchange({ url, body, keyed, status, replies, milliseconds: performance.now() - start });
    if (response.ok) return { response, finish };

    // A proxy in between may answer with something other than JSON.
    const error = await response.json().catch(() => ({}));
    finish([error]);
    if (status === 401 && (await askForKey())) return this.#send(path, body, signal);
    throw new Error(error.message ?? `The server answered with status ${status}.`);
  }
}

/**
 * Leaves out what the server assumes anyway, so that the request shown is the shortest.
 * @param {string} _name
 * @param {unknown} value
 */
function withoutDefaults(_name, value) {
  const empty = value === "" || value === false || (Array.isArray(value) && value.length === 0);
  return empty ? undefined : value;
}

/** @param {Response} response */
async function* jsonLines(response) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
