// Says how the game stands, and offers only the buttons that make sense now.

import { byId, setText } from "../dom.js";
import { capitalized } from "../words.js";
import { moveText, numberOf, passName } from "./move-list.js";
import { statusOf, terminationName } from "./status.js";
import { showNotations } from "./typed-move.js";

/** @import {Game} from "../model/game.js" */

/** A badge does not wrap, so a detail of more characters is shown as text. */
const longestBadge = 24;

/** @param {Game} game */
export function showStanding(game) {
  const { variant, state, legalMoves, viewed, isOver } = game;
  const { headline, detail } = statusOf(game);
  setText("last-move", viewed.move ? `${moveText(variant, viewed)}.` : "");
  setText("status", headline);
  setText("status-detail", detail);
  byId("status-detail").className = detail.length > longestBadge ? "muted" : "badge";
  setText("viewing", placeOf(game));
  byId("position", HTMLInputElement).value = state.position;
  showNotations(game);

  byId("line-up").hidden = !(state.football && legalMoves.some((move) => move.kind === "MOVE_KIND_DROP"));
  byId("skip").hidden = passesIn(game).length === 0;
  setText("skip", capitalized(passName(variant)));
  byId("receive").hidden = variant.receivable.length === 0 || state.outcome !== "OUTCOME_ONGOING";
  byId("claim-win").hidden = variant.winClaims.length === 0;
  setText("claim-win", `Claim a win by ${variant.winClaims.map(terminationName).join(" or ").toLowerCase()}`);
  byId("claim-win").classList.toggle("primary", !isOver && game.finalState.claimableWins.length > 0);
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
    "claim-win": !isOver,
  };
  for (const [id, on] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !on;
}

/**
 * Says what the move being entered still needs, in place of how the game stands.
 * @param {string} text
 */
export function showPrompt(text) {
  setText("prompt", text);
  byId("prompt-cancel").hidden = !text;
}

/**
 * The legal moves that move no piece. There are several only if a duck must be put somewhere.
 * @param {Game} game
 */
export function passesIn(game) {
  return game.legalMoves.filter((move) => move.kind === "MOVE_KIND_PASS");
}

/**
 * Says what is being viewed, unless it is where the game stands.
 * @param {Game} game
 */
function placeOf({ viewed, last, variant }) {
  if (viewed === last) return "";
  if (viewed.isAside) return "A winning line";
  if (!viewed.move) return "Viewing the start";
  return `${viewed.isMainLine ? "Viewing" : "Variation"} ${numberOf(variant, viewed)} ${moveText(variant, viewed)}`;
}
