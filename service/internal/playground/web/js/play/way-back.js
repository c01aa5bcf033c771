// The sign by the board that the position in view is not where the game stands. Pressing it leads back.

import { byId, setText } from "../dom.js";

/** @import {Game} from "../model/game.js" */
/** @import {MoveNode} from "../model/tree.js" */

const sign = byId("way-back");

/**
 * @param {Game} game
 * @param {(node: MoveNode) => void} view
 */
export function showWayBack(game, view) {
  const { viewed, last } = game;
  const isAway = viewed !== last;
  if (!isAway && document.activeElement === sign) focusBoard();
  sign.hidden = !isAway;
  sign.onclick = () => view(game.last);
  byId("table").classList.toggle("away", isAway);
  setText("way-back-from", kindOf(viewed));
}

/** @param {MoveNode} node */
function kindOf({ isAside, isMainLine }) {
  if (isAside) return "A winning line";
  return isMainLine ? "Earlier position" : "Variation";
}

function focusBoard() {
  const stop = byId("board").querySelector('[tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}
