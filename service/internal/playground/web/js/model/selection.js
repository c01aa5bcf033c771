// Narrows the server's legal moves down by what the player has tapped.

/** @import {Board, Move, Standing} from "../types.js" */

/**
 * A square of the board, or a piece in a hand.
 * @typedef {{square?: string, inHand?: string}} Place
 */

/** The letter of a wall, or of the duck. */
export const wall = "*";

/**
 * The squares that a piece can be sent to.
 * @param {Standing} standing
 * @param {Place} origin
 */
export function targetsOf({ state, legalMoves }, origin) {
  return legalMoves.flatMap((move) => targetsIn(move, origin, state.board));
}

/**
 * The moves that begin by sending a piece to a square. Several mean that there is more to choose.
 * @param {Standing} standing
 * @param {Place} origin
 * @param {string} target
 */
export function movesBetween({ state, legalMoves }, origin, target) {
  return legalMoves.filter((move) => targetsIn(move, origin, state.board).includes(target));
}

/**
 * Where a move goes on to put the duck, if it does.
 * @param {Move} move
 */
export function duckSquareOf(move) {
  return move.uci.includes(",") ? move.squares.at(-1) : undefined;
}

/**
 * The piece that a move brings in by a gate, whose letter follows its squares.
 * @param {Move} move
 */
export function gatedIn(move) {
  return move.promotion ? undefined : move.uci.match(/^[a-z]\d+[a-z]\d+([a-z])(,|$)/)?.[1];
}

/**
 * Writes down an attempt that fits no legal move, for the server to judge and explain.
 * @param {Place} origin
 * @param {string} target
 */
export function attempt(origin, target) {
  return origin.inHand ? `${origin.inHand.toUpperCase()}@${target}` : `${origin.square}${target}`;
}

/**
 * The square that tells each of several moves from the others, where its last one does.
 * @param {Move[]} moves
 * @returns {Map<string, Move>}
 */
export function byLastSquare(moves) {
  const found = new Map(moves.map((move) => [move.squares.at(-1) ?? "", move]));
  return found.size === moves.length ? found : new Map();
}

/**
 * The piece to select unasked: the one with the ball, when it can be kicked.
 * @param {Move[]} legalMoves
 * @returns {Place | undefined}
 */
export function obviousOrigin(legalMoves) {
  const kick = legalMoves.find((move) => move.kind === "MOVE_KIND_KICK");
  return kick && { square: kick.fromSquare };
}

/**
 * @param {Move} move
 * @param {Place} origin
 * @param {Board} board
 */
function targetsIn(move, origin, board) {
  const { fromSquare, squares, kind } = move;
  // A piece in hand may be dropped with its promoted side up.
  if (origin.inHand) return !fromSquare && move.piece.replace("+", "") === origin.inHand ? squares.slice(0, 1) : [];
  if (kind === "MOVE_KIND_CASTLE" && fromSquare === origin.square) return castlingTargets(move, board);
  return squares[0] === origin.square && kind !== "MOVE_KIND_PASS" ? squares.slice(1, 2) : [];
}

/**
 * A king castles by going to the square that the move names, or to its rook: the first piece that way.
 * @param {Move} move
 * @param {Board} board
 */
function castlingTargets({ fromSquare, squares }, { pieces }) {
  const named = squares.find((square) => square !== fromSquare) ?? fromSquare;
  const step = Math.sign(named.charCodeAt(0) - fromSquare.charCodeAt(0));
  /** @param {string} square */
  const distance = (square) => step * (square.charCodeAt(0) - fromSquare.charCodeAt(0));
  const rook = Object.keys(pieces)
    .filter((square) => square.slice(1) === fromSquare.slice(1) && distance(square) > 0)
    .toSorted((a, b) => distance(a) - distance(b));
  return [named, ...rook.slice(0, 1)];
}
