// What a game lacks of the record that it came from.

/** @import {GameReport} from "../types.js" */

/**
 * Where the record that a game came from could not be read to its end.
 * @typedef {"game" | "variation"} Cut
 */

/** @type {Record<Cut, string>} */
const omissions = {
  game: "The rest of the record, with its comments, is not in the link or in a saved PGN.",
  variation:
    "A variation ends before a move that is not legal. The rest of it, with its comments, is not in the link or in a saved PGN.",
};

/**
 * @param {GameReport} report
 * @returns {Cut | undefined}
 */
export function cutIn({ problem, warnings }) {
  if (problem) return "game";
  return warnings.some(({ rejection }) => rejection) ? "variation" : undefined;
}

/**
 * Says what of its record a game lacks, if anything.
 * @param {{cut?: Cut}} game
 */
export function omissionOf({ cut }) {
  return cut ? omissions[cut] : "";
}
