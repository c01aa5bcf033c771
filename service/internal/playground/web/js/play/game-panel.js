// Says how the game stands, and offers only the buttons that make sense now.

import { byId, setText } from "../dom.js";
import { moveText, numberOf } from "./move-list.js";
import { statusOf } from "./status.js";

/** @import {Game} from "../model/game.js" */

/** A badge does not wrap, so a detail of more characters is shown as text. */
const longestBadge = 24;

/** @param {Game} game */
export function showStanding(game) {
  const { state, legalMoves, viewed, isOver } = game;
  const { headline, detail } = statusOf(game);
  setText("last-move", viewed.move ? `${moveText(game.variant, viewed.move)}.` : "");
  setText("status", headline);
  setText("status-detail", detail);
  byId("status-detail").className = detail.length > longestBadge ? "muted" : "badge";
  setText("viewing", placeOf(game));
  byId("position", HTMLInputElement).value = state.position;

  byId("line-up").hidden = !(state.football && legalMoves.some((move) => move.kind === "MOVE_KIND_DROP"));
  byId("skip").hidden = !skipIn(game);
  byId("make-main").hidden = !game.canMakeMainLine;
  byId("claim").classList.toggle("primary", !isOver && game.finalState.claimableDraws.length > 0);
  byId("to-end").classList.toggle("primary", viewed !== game.last);
  const enabled = {
    "to-start": viewed.parent !== undefined,
    previous: viewed.parent !== undefined,
    next: viewed.children.length > 0,
    "to-end": viewed !== game.last,
    undo: game.canUndo,
    resign: !isOver,
    flag: !isOver,
    agree: !isOver,
    claim: !isOver,
  };
  for (const [id, on] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !on;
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
 * The legal move that changes nothing on the board, if there is one.
 * @param {Game} game
 */
export function skipIn(game) {
  return game.legalMoves.find((move) => move.kind === "MOVE_KIND_PASS");
}

/**
 * Says what is being viewed, unless it is where the game stands.
 * @param {Game} game
 */
function placeOf({ viewed, last, variant }) {
  if (viewed === last) return "";
  if (viewed.isAside) return "A winning line";
  if (!viewed.move) return "Viewing the start";
  return `${viewed.isMainLine ? "Viewing" : "Variation"} ${numberOf(variant, viewed)} ${moveText(variant, viewed.move)}`;
}
