// Turns the API's names into English.

/** @import {Color, GameState, Move} from "./types.js" */

/** @type {Record<string, string>} */
const verbs = {
  MOVE_KIND_DROP: "place a piece",
  MOVE_KIND_NORMAL: "move",
  MOVE_KIND_TACKLE: "tackle",
  MOVE_KIND_KICK: "kick",
  MOVE_KIND_PASS: "pass",
};

/** @type {Record<string, string>} */
const outcomes = {
  OUTCOME_WHITE_WINS: "White wins",
  OUTCOME_BLACK_WINS: "Black wins",
  OUTCOME_DRAW: "Draw",
};

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Color} color */
export function sideName(color) {
  return color === "COLOR_WHITE" ? "White" : "Black";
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
 * Says who has won, or who acts and how.
 * @param {GameState} state
 * @param {Move[]} legalMoves
 */
export function headline(state, legalMoves) {
  const kinds = new Set(state.football ? legalMoves.map((move) => move.kind) : ["MOVE_KIND_NORMAL"]);
  const options = Object.entries(verbs).flatMap(([kind, verb]) => (kinds.has(kind) ? [verb] : []));
  const choice = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(options);
  return outcomes[state.outcome] ?? `${sideName(state.turn)} to ${choice}`;
}

/**
 * Says how the game ended, or what is special about the moment.
 * @param {GameState} state
 */
export function detail(state) {
  if (state.outcome !== "OUTCOME_ONGOING") return plain(state.termination, "TERMINATION_");
  if (state.football) return plain(state.football.phase, "FOOTBALL_PHASE_");
  if (state.check) return "Check";
  return plain(state.claimableDraws[0] ?? "", "TERMINATION_");
}

/**
 * @param {string} name
 * @param {string} prefix
 */
function plain(name, prefix) {
  return capitalized(name.slice(prefix.length).replaceAll("_", " ").toLowerCase());
}
