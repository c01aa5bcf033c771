// Turns the API's names into English.

/** @import {Color, Finding, Rejection, Variant} from "./types.js" */

/** @type {Record<string, string>} */
const results = { OUTCOME_WHITE_WINS: "1-0", OUTCOME_BLACK_WINS: "0-1", OUTCOME_DRAW: "1/2-1/2" };

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {Variant} variant
 * @param {Color} color
 * @returns {string} as within a sentence, such as "White" or "sente"
 */
export function sideName({ sideNames: [white, black] }, color) {
  return color === "COLOR_WHITE" ? white : black;
}

/**
 * A side's name as a label, or at the start of a sentence.
 * @param {Variant} variant
 * @param {Color} color
 */
export function sideTitle(variant, color) {
  return capitalized(sideName(variant, color));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The server words a refusal in the browser's language, if it has that one.
 * @param {Rejection} rejection
 */
export function refusalText({ localizedMessage, message }) {
  return localizedMessage || message;
}

/** @param {Finding} finding */
export function findingText({ move, moveLabel = "", message, rejection }) {
  if (!rejection) return message;
  if (move) return `${moveLabel} ${move}: ${refusalText(rejection)}`.trim();
  return message.replace(rejection.message, () => refusalText(rejection));
}

/** @param {string} outcome */
export function resultOf(outcome) {
  return results[outcome] ?? "*";
}

/** @param {string} result as in PGN */
export function outcomeOf(result) {
  return Object.keys(results).find((outcome) => results[outcome] === result) ?? "OUTCOME_UNSPECIFIED";
}
