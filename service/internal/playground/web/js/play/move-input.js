// Builds a move from taps: a piece, its target, and a choice where several moves fit both.

import { colorOf } from "../board/pieces.js";
import { attempt, byLastSquare, movesBetween, obviousOrigin, targetsOf } from "../model/selection.js";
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
    if (candidate)
      return { selected: candidate.squares.slice(0, 2), targets: [...byLastSquare(this.#candidates).keys()] };
    const targets = this.#origin ? targetsOf(this.#game.legalMoves, this.#origin) : [];
    return { selected: square ? [square] : [], inHand, targets };
  }

  /** Whose piece is selected. The text of a drop does not say which hand it comes from. */
  get mover() {
    const piece = this.#origin && this.#pieceAt(this.#origin);
    return piece ? colorOf(piece) : undefined;
  }

  /** What the player has yet to choose, if anything. */
  get choice() {
    if (this.#candidates.length === 0) return undefined;
    return describeChoice(this.#game.variant, this.#game.state, this.#candidates);
  }

  /** @param {Place | undefined} place */
  select(place) {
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
    if (!this.#origin) return undefined;
    const moves = movesBetween(this.#game.legalMoves, this.#origin, square);
    if (moves.length <= 1) return moves[0]?.uci ?? attempt(this.#origin, square);
    this.#candidates = moves;
    return undefined;
  }

  /** @param {string} square */
  #tapCandidate(square) {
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
