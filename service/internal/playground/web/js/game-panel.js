// Says how the game stands, and offers only the buttons that make sense now.

import { byId, setText } from "./dom.js";
import { detail, headline } from "./words.js";

/** @import {Game} from "./game.js" */

/** @param {Game} game */
export function showStanding(game) {
  const { state, legalMoves, lastMove } = game;
  const goal = lastMove?.kind === "MOVE_KIND_GOAL" && !game.isOver ? "Goal! " : "";
  setText("last-move", lastMove ? `${lastMove.san}.` : "");
  setText("status", goal + headline(state, legalMoves));
  setText("status-detail", detail(state));
  byId("position", HTMLInputElement).value = state.position;

  byId("line-up").hidden = !(state.football && legalMoves.some((move) => move.kind === "MOVE_KIND_DROP"));
  byId("pass").hidden = !passIn(game);
  byId("claim").classList.toggle("primary", state.claimableDraws.length > 0);
  byId("undo", HTMLButtonElement).disabled = !game.canUndo;
  for (const id of ["resign", "flag", "agree", "claim"]) byId(id, HTMLButtonElement).disabled = game.isOver;
}

/**
 * @param {string} text
 * @param {"refusal" | "warning"} [kind]
 */
export function showNotice(text, kind = "refusal") {
  setText("notice", text);
  byId("notice").classList.toggle("warning", kind === "warning");
}

/**
 * The legal move that has no square to tap, if there is one.
 * @param {Game} game
 */
export function passIn(game) {
  return game.legalMoves.find((move) => move.squares.length === 0);
}
