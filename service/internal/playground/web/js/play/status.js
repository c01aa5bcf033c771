// Words how a game stands.

import { opponent } from "../board/table.js";
import { capitalized, sideName, sideTitle } from "../words.js";

/** @import {Game} from "../model/game.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {Color, GameState, Move, Variant} from "../types.js" */

/** @type {Record<string, string>} */
const verbs = {
  MOVE_KIND_DROP: "place a piece",
  MOVE_KIND_NORMAL: "move",
  MOVE_KIND_TACKLE: "tackle",
  MOVE_KIND_KICK: "kick",
  MOVE_KIND_PASS: "skip",
};

/** @type {Record<string, Color>} */
const winners = { OUTCOME_WHITE_WINS: "COLOR_WHITE", OUTCOME_BLACK_WINS: "COLOR_BLACK" };

/**
 * A result stays in view along the game's own line. Elsewhere the position viewed is described.
 * @param {Game} game
 * @returns {{headline: string, detail: string}}
 */
export function statusOf(game) {
  const { variant, viewed, ending } = game;
  const isFinal = game.isOver && viewed.isMainLine;
  const state = isFinal ? game.finalState : game.state;
  if (state.outcome === "OUTCOME_ONGOING") {
    return { headline: goalAt(variant, viewed) + toAct(variant, state, game.legalMoves), detail: moment(state) };
  }
  return { headline: verdict(variant, state), detail: cause(variant, state, isFinal ? ending : undefined) };
}

/**
 * @param {Variant} variant
 * @param {GameState} state
 */
function verdict(variant, { outcome }) {
  const winner = winners[outcome];
  if (winner) return `${sideTitle(variant, winner)} wins`;
  return outcome === "OUTCOME_DRAW" ? "Draw" : "Game over";
}

/**
 * @param {Variant} variant
 * @param {GameState} state
 * @param {Move[]} legalMoves
 */
function toAct(variant, state, legalMoves) {
  const kinds = new Set(state.football ? legalMoves.map((move) => move.kind) : ["MOVE_KIND_NORMAL"]);
  const options = Object.entries(verbs).flatMap(([kind, verb]) => (kinds.has(kind) ? [verb] : []));
  return `${sideTitle(variant, state.turn)} to ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(options)}`;
}

/**
 * @param {Variant} variant
 * @param {MoveNode} node
 */
function goalAt(variant, { move, standing, parent }) {
  if (move?.kind !== "MOVE_KIND_GOAL") return "";
  const isWhites = standing?.state.football?.whiteGoals !== parent?.standing?.state.football?.whiteGoals;
  return `Goal for ${sideName(variant, isWhites ? "COLOR_WHITE" : "COLOR_BLACK")}! `;
}

/** @param {GameState} state */
function moment(state) {
  if (state.football) return plain(state.football.phase, "FOOTBALL_PHASE_");
  const { check, counting, claimableWins, claimableDraws } = state;
  // Players count in moves.
  const count = counting && `Count ${Math.ceil(counting.plies / 2)} of ${counting.limit / 2}`;
  if (check) return count ? `Check. ${count}` : "Check";
  return count ?? terminationName(claimableWins[0] ?? claimableDraws[0] ?? "");
}

/** @param {string} termination */
export function terminationName(termination) {
  return plain(termination, "TERMINATION_");
}

/**
 * @param {Variant} variant
 * @param {GameState} state
 * @param {Game["ending"]} ending
 */
function cause(variant, { outcome, termination }, ending) {
  if (ending?.result) return `${ending.result}, as recorded`;
  const side = ending?.event?.color;
  const deed = { TERMINATION_TIMEOUT: "'s flag fell", TERMINATION_RESIGNATION: " resigned" }[termination];
  if (!side || !deed) return terminationName(termination);
  const excuse =
    outcome === "OUTCOME_DRAW"
      ? `, but ${sideName(variant, opponent(side))} cannot win by any series of legal moves`
      : "";
  return sideTitle(variant, side) + deed + excuse;
}

/**
 * @param {string} name
 * @param {string} prefix
 */
function plain(name, prefix) {
  return capitalized(name.slice(prefix.length).replaceAll("_", " ").toLowerCase());
}
