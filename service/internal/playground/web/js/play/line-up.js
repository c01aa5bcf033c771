// Suggests where to place a team. It only ever picks among the server's legal drops.

import { Geometry } from "../board/geometry.js";

/** @import {Color, Move, Variant} from "../types.js" */

/**
 * Where each piece would like to stand, in the order that the variant lists its pieces:
 * across the pitch from the team's left, and up it from the team's own end, both from 0 to 1.
 */
const formation = [
  { across: 0.55, up: 0 },
  { across: 0.45, up: 0.4 },
  { across: 0.3, up: 0.1 },
  { across: 0.85, up: 0.3 },
  { across: 0.15, up: 0.3 },
  { across: 0.55, up: 0.2 },
];

/**
 * @param {Variant} variant
 * @param {Color} side
 * @param {Move[]} legalMoves
 * @returns {Move | undefined} the next placement, if the side has any to make
 */
export function nextPlacement(variant, side, legalMoves) {
  const geometry = new Geometry(variant, side);
  for (const [index, { letter }] of variant.pieces.entries()) {
    const { across, up } = formation[index] ?? { across: 0.5, up: 0.25 };
    /** @param {Move} move */
    const distance = (move) => {
      const { column, row } = geometry.locate(move.toSquare);
      return Math.hypot(column - across * (geometry.columns - 1), row - (1 - up) * (geometry.rows - 1));
    };
    const drops = legalMoves.filter((move) => move.kind === "MOVE_KIND_DROP" && move.piece.toUpperCase() === letter);
    if (drops.length > 0) return drops.reduce((best, move) => (distance(move) < distance(best) ? move : best));
  }
  return undefined;
}
