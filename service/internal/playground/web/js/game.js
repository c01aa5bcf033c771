// One game, kept as any client of the API would keep it: the moves for takebacks and
// export, and the server's last state, whose `resume` stands for the game in the next call.

/** @import {Api} from "./api.js" */
/** @import {Change, Color, Ending, GameFields, GameState, Move, Rejection, Variant} from "./types.js" */

/** @typedef {GameFields & {ending?: Ending}} SavedGame */

/** @type {Record<string, string>} */
const results = { OUTCOME_WHITE_WINS: "1-0", OUTCOME_BLACK_WINS: "0-1", OUTCOME_DRAW: "1/2-1/2" };

/** The server's no to a move or a claim. */
export class Refusal extends Error {
  /** @param {Rejection} rejection */
  constructor({ message, squares }) {
    super(message);
    this.squares = squares;
  }
}

export class Game {
  #api;
  #start;
  /** @type {Ending | undefined} */
  #ending;

  /**
   * @param {Api} api
   * @param {SavedGame} saved
   */
  static async open(api, { ending, ...fields }) {
    const { variant } = await api.getVariant(fields.variant);
    const plies = fields.moves?.length ? (await api.replayGame(fields)).plies : [];
    const start = { variant: variant.id, position: fields.position, playOn: fields.playOn };
    const moves = plies.map((ply) => ply.move);
    const game = new Game(api, variant, start, moves, await api.listLegalMoves(fields));
    if (ending) await game.end(ending);
    return game;
  }

  /**
   * @param {Api} api
   * @param {Variant} variant
   * @param {GameFields} start
   * @param {Move[]} moves
   * @param {{state: GameState, legalMoves: Move[]}} now
   */
  constructor(api, variant, start, moves, now) {
    this.#api = api;
    this.#start = start;
    this.variant = variant;
    /** Every move, with those taken back at the end until another replaces them. */
    this.moves = moves;
    /** How many of the moves stand on the board. */
    this.plies = moves.length;
    this.state = now.state;
    this.legalMoves = now.legalMoves;
  }

  /** @returns {SavedGame} */
  get saved() {
    return { ...this.#after(this.plies), ending: this.#ending };
  }

  get lastMove() {
    return this.moves[this.plies - 1];
  }

  get canUndo() {
    return this.plies > 0 || this.#ending !== undefined;
  }

  get isOver() {
    return this.state.outcome !== "OUTCOME_ONGOING";
  }

  /**
   * @param {string} text a move in any notation
   * @param {Color} [color] who sends it
   * @returns {Promise<{move: Move, changes: Change[], before: GameState, after: GameState}>}
   * @throws {Refusal}
   */
  async play(text, color) {
    const before = this.state;
    const { move, rejection, changes, state, legalMoves } = await this.#api.applyMove(this.#resume(), text, color);
    if (!move) throw new Refusal(/** @type {Rejection} */ (rejection));
    if (this.moves[this.plies]?.uci !== move.uci) this.moves = [...this.moves.slice(0, this.plies), move];
    this.plies++;
    this.state = state;
    this.legalMoves = legalMoves;
    return { move, changes, before, after: state };
  }

  /**
   * @param {Ending} ending
   * @throws {Refusal}
   */
  async end(ending) {
    const { rejection, state } = await this.#api.endGame(this.#resume(), ending);
    if (rejection) throw new Refusal(rejection);
    this.#ending = ending;
    this.state = state;
    this.legalMoves = [];
  }

  /** Takes back the ending if there is one, and otherwise a move. */
  undo() {
    return this.goTo(this.#ending ? this.plies : Math.max(0, this.plies - 1));
  }

  /** @param {number} plies */
  async goTo(plies) {
    const { state, legalMoves } = await this.#api.listLegalMoves(this.#after(plies));
    this.#ending = undefined;
    this.plies = plies;
    this.state = state;
    this.legalMoves = legalMoves;
  }

  /** @param {Record<string, string>} tags */
  async pgn(tags) {
    const result = this.#ending && results[this.state.outcome];
    return (await this.#api.replayGame({ ...this.#after(this.plies), tags, result })).pgn;
  }

  /** The server keeps nothing, so only its caller knows of an ending off the board. */
  #resume() {
    if (!this.state.resume) throw new Error("The game is over. Undo its ending to play on.");
    return this.state.resume;
  }

  /** @param {number} plies */
  #after(plies) {
    return { ...this.#start, moves: this.moves.slice(0, plies).map((move) => move.uci) };
  }
}
