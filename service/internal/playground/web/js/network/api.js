// The calls of the API that the playground makes.

/** @import {Transport} from "./transport.js" */
/** @import {Change, Color, Ending, GameFields, GameReport, GameState, GameTree, Move, Rejection, Standing, Summary, Variant, Verdict} from "../types.js" */

/** How many of a stream's reports are kept for display, beside its last line. */
const linesShown = 5;
/** A browser says nothing of an upload's progress, so it gets the time that it would take at this many bytes a second. */
const slowUpload = 20_000;

export class Api {
  #transport;

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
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
   * @param {string} definition
   * @param {AbortSignal} [signal]
   * @returns {Promise<Verdict>}
   */
  checkDefinition(definition, signal) {
    return this.#call("v1/variants:check", { definition }, signal);
  }

  /**
   * @param {GameFields} game
   * @param {AbortSignal} [signal]
   * @returns {Promise<Standing>}
   */
  listLegalMoves(game, signal) {
    return this.#call("v1/moves:list", { ...game, includeBoard: true }, signal);
  }

  /**
   * @param {GameFields} game
   * @param {string} move
   * @param {Color} [color] who sends it
   * @returns {Promise<Standing & {move?: Move, rejection?: Rejection, changes: Change[]}>}
   */
  applyMove(game, move, color) {
    return this.#call("v1/moves:apply", { move, color, ...game, includeBoard: true, includeLegalMoves: true });
  }

  /**
   * @param {GameFields} game
   * @param {Ending} ending
   * @returns {Promise<{rejection?: Rejection, state: GameState, gameOver: Rejection}>}
   */
  endGame(game, ending) {
    return this.#call("v1/games:end", { ...ending, ...game, includeBoard: true });
  }

  /**
   * @param {GameFields} game
   * @param {Color} color the side that is to win
   * @returns {Promise<{winnability: string, moves: string[], positions: number}>}
   */
  getWinnability(game, color) {
    return this.#call("v1/games:winnability", { color, ...game });
  }

  /**
   * @param {GameFields} game
   * @returns {Promise<{plies: {move: Move, position: string}[]}>}
   */
  replayGame(game) {
    return this.#call("v1/games:replay", game);
  }

  /**
   * @param {{pgn: string, variant?: string, definition?: string, suggestFixes?: boolean}} request
   * @returns {Promise<{game: GameTree, report: GameReport, gameOver?: Rejection}>}
   */
  importGame(request) {
    return this.#call("v1/games:import", request);
  }

  /**
   * @param {GameTree} game
   * @param {string} [definition]
   * @returns {Promise<{pgn: string}>}
   */
  exportGame(game, definition) {
    return this.#call("v1/games:export", { game, definition });
  }

  /**
   * Each node's move in a notation. It follows every move, so the call that is on display stays.
   * @param {GameTree} game
   * @param {string} notation
   * @param {string} [definition]
   * @returns {Promise<string[]>}
   */
  moveTexts(game, notation, definition) {
    const body = JSON.stringify({ game, notation, definition, textsOnly: true }, withoutDefaults);
    return this.#transport.send(
      { path: "v1/games:export", body },
      async (text) => JSON.parse(await joined(text)).texts,
    );
  }

  /**
   * Checks a file, and hands over each report as it arrives.
   * @param {Blob} file
   * @param {{variant: string, problemsOnly: boolean}} options
   * @param {AbortSignal} signal
   * @param {(report: GameReport) => void} onReport
   * @returns {Promise<Summary>}
   */
  checkPgn(file, options, signal, onReport) {
    const fields = Object.entries({ ...options, includeSource: true }).filter(([, value]) => value);
    const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    const call = { path: `v1/games:checkPgn?${query}`, body: file, signal, extraSeconds: file.size / slowUpload };
    // A second attempt repeats the reports that the first has handed over.
    let handedOver = 0;
    return this.#transport.send(call, async (text, show) => {
      const shown = [];
      for await (const line of jsonLines(text)) {
        signal.throwIfAborted();
        if (!line.report || shown.length < linesShown) shown.push(line);
        if (!line.report) {
          show(shown);
          if (line.error) throw new Error(line.error.message);
          return line.summary;
        }
        if (line.report.number > handedOver) onReport(line.report);
        handedOver = Math.max(handedOver, line.report.number);
      }
      throw new Error("The reply was cut off, so not every game was checked.");
    });
  }

  /**
   * Fetches a text that comes with the page.
   * @param {URL} url
   */
  getText(url) {
    return this.#transport.send({ path: url.href }, joined);
  }

  /**
   * @param {string} path
   * @param {object} [request] without one, the call is a GET
   * @param {AbortSignal} [signal]
   */
  #call(path, request, signal) {
    const body = request && JSON.stringify(request, withoutDefaults);
    return this.#transport.send({ path, body, signal }, async (text, show) => {
      const reply = JSON.parse(await joined(text));
      show([reply]);
      return reply;
    });
  }
}

/** @type {WeakSet<object>} the tags that are being written, of which even an empty one is kept */
const tagLists = new WeakSet();

/**
 * Leaves out what the server assumes anyway, so that a request or a link is the shortest.
 * @this {object}
 * @param {string} name
 * @param {unknown} value
 */
export function withoutDefaults(name, value) {
  const empty = value === "" || value === false || (Array.isArray(value) && value.length === 0);
  if (name === "tags" && value instanceof Object) tagLists.add(value);
  return empty && !tagLists.has(this) ? undefined : value;
}

/** @param {AsyncIterable<string>} text */
async function joined(text) {
  let whole = "";
  for await (const chunk of text) whole += chunk;
  return whole;
}

/** @param {AsyncIterable<string>} text */
async function* jsonLines(text) {
  let unfinished = "";
  for await (const chunk of text) {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
