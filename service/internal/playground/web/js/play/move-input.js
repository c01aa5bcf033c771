// Builds a move from taps: a piece, its target, a square for any duck, and a choice where several moves fit all that.

import { colorOf, pieceName } from "../board/pieces.js";
import {
  attempt,
  byLastSquare,
  duckSquareOf,
  movesBetween,
  obviousOrigin,
  targetsOf,
  wall,
} from "../model/selection.js";
import { describeChoice } from "./choices.js";

/** @import {Game} from "../model/game.js" */
/** @import {Place} from "../model/selection.js" */
/** @import {Move} from "../types.js" */

/** The part of a move that the player has entered in one position. */
export class MoveInput {
  #game;
  /** @type {Place | undefined} */
  #origin;
  /** @type {Move[]} the moves left to choose from, once piece and target are known */
  #candidates = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.select(undefined);
  }

  get marks() {
    const { square, inHand } = this.#origin ?? {};
    const [candidate] = this.#candidates;
    if (candidate && this.#duckSquares.length > 0)
      return { selected: [candidate.toSquare], targets: this.#duckSquares };
    if (candidate)
      return { selected: candidate.squares.slice(0, 2), targets: [...byLastSquare(this.#candidates).keys()] };
    const targets = this.#origin ? targetsOf(this.#game, this.#origin) : [];
    return { selected: square ? [square] : [], inHand, targets };
  }

  /** The state to draw. While the duck waits, the piece stands where it is going. */
  get state() {
    const { state } = this.#game;
    const [move] = this.#candidates;
    if (!move || this.#duckSquares.length === 0) return state;
    const { [move.fromSquare]: _, ...pieces } = state.board.pieces;
    return { ...state, board: { ...state.board, pieces: { ...pieces, [move.toSquare]: move.piece } } };
  }

  /** What the player is to do on the board, if no picker says so. */
  get prompt() {
    return this.#duckSquares.length > 0 ? `Put the ${pieceName(this.#game.variant, wall)} on a lit square` : "";
  }

  /** Whose piece is selected. The text of a drop does not say which hand it comes from. */
  get mover() {
    const piece = this.#origin && this.#pieceAt(this.#origin);
    return piece ? colorOf(piece) : undefined;
  }

  /** What the player has yet to choose, if anything. */
  get choice() {
    if (this.#candidates.length === 0 || this.prompt) return undefined;
    return describeChoice(this.#game.variant, this.#game.state, this.#candidates);
  }

  /** @param {Place | undefined} place */
  select(place) {
    // The duck may be picked up on the way to its square.
    if (place && this.prompt && this.#pieceAt(place) === wall) return;
    this.#origin = place ?? obviousOrigin(this.#game.legalMoves);
    this.#candidates = [];
  }

  /**
   * @param {Place} place
   * @returns {string | undefined} the move, if this tap completes one
   */
  tap(place) {
    const { square } = place;
    if (square && this.#candidates.length > 0) return this.#tapCandidate(square);
    const origin = this.#origin;
    const piece = this.#pieceAt(place);

    // A piece that is promoted where it stands is its own target.
    if (square && this.marks.targets.includes(square)) return this.sendTo(square);
    if (origin && origin.square === square && origin.inHand === place.inHand) this.select(undefined);
    else if (origin && square && !this.#changesMind(origin, piece)) return this.sendTo(square);
    else this.select(piece ? place : undefined);
    return undefined;
  }

  /**
   * Sends the selected piece to a square, legal or not.
   * @param {string} square
   * @returns {string | undefined} the move, unless there is more to choose
   */
  sendTo(square) {
    if (this.prompt) return this.#tapCandidate(square);
    if (!this.#origin) return undefined;
    const moves = movesBetween(this.#game, this.#origin, square);
    return moves.length > 0 ? this.narrowTo(moves) : attempt(this.#origin, square);
  }

  /**
   * @param {Move[]} moves the legal moves that fit all that has been entered
   * @returns {string | undefined} the move, unless there is more to choose
   */
  narrowTo(moves) {
    if (moves.length === 1) return moves[0]?.uci;
    this.#candidates = moves;
    return undefined;
  }

  /** The squares for the duck, while there are several to choose from. */
  get #duckSquares() {
    const squares = new Set(this.#candidates.flatMap((move) => duckSquareOf(move) ?? []));
    return squares.size > 1 ? [...squares] : [];
  }

  /** @param {string} square */
  #tapCandidate(square) {
    if (this.#duckSquares.includes(square)) {
      return this.narrowTo(this.#candidates.filter((move) => duckSquareOf(move) === square));
    }
    if (this.prompt) {
      this.select(this.#pieceAt({ square }) === wall ? { square } : undefined);
      return undefined;
    }
    const move = byLastSquare(this.#candidates).get(square);
    const isOnTheWay = this.#candidates.some((candidate) => candidate.squares.includes(square, 1));
    if (!move && !isOnTheWay) this.select(undefined);
    return move?.uci;
  }

  /**
   * Whether a tap on a piece that is no legal target picks that piece instead.
   * @param {Place} origin
   * @param {string | undefined} piece
   */
  #changesMind(origin, piece) {
    if (!piece) return false;
    return colorOf(piece) === this.#game.state.turn || colorOf(piece) === colorOf(this.#pieceAt(origin) ?? piece);
  }

  /** @param {Place} place */
  #pieceAt({ square, inHand }) {
    return square ? this.#game.state.board.pieces[square] : inHand;
  }
}
