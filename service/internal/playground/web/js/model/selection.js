// Narrows the server's legal moves down by what the player has tapped.

/** @import {Move} from "../types.js" */

/**
 * A square of the board, or a piece in a hand.
 * @typedef {{square?: string, inHand?: string}} Place
 */

/**
 * The squares that a piece can be sent to.
 * @param {Move[]} legalMoves
 * @param {Place} origin
 */
export function targetsOf(legalMoves, origin) {
  return legalMoves.flatMap((move) => targetOf(move, origin) ?? []);
}

/**
 * The moves that begin by sending a piece to a square. Several mean that there is more to choose.
 * @param {Move[]} legalMoves
 * @param {Place} origin
 * @param {string} target
 */
export function movesBetween(legalMoves, origin, target) {
  return legalMoves.filter((move) => targetOf(move, origin) === target);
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
 */
function targetOf(move, origin) {
  const [first, second] = move.squares;
  // A piece in hand may be dropped with its promoted side up.
  if (origin.inHand) return !move.fromSquare && move.piece.replace("+", "") === origin.inHand ? first : undefined;
  return first === origin.square && move.kind !== "MOVE_KIND_PASS" ? second : undefined;
}
