// The moves so far. Pressing one goes back, or forward again, to the position after it.

import { button, byId, html } from "./dom.js";
import { colorOf } from "./pieces.js";

/** @import {Game} from "./game.js" */

/**
 * @param {Game} game
 * @param {(plies: number) => void} goTo
 */
export function showMoves(game, goTo) {
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  /** @type {HTMLElement[]} */
  const items = [];
  /** @type {HTMLElement | undefined} */
  let current;

  for (const [index, move] of game.moves.entries()) {
    // With a ball one side may act several times running, so each action has its own number.
    const opensTurn = game.variant.hasBall || colorOf(move.piece) === "COLOR_WHITE";
    if (opensTurn || index === 0) {
      items.push(html("li", {}, html("span", { class: "number" }, `${items.length + 1}${opensTurn ? "." : "…"}`)));
    }
    const isCurrent = index === game.plies - 1;
    const attributes = { "aria-current": String(isCurrent), tabindex: isCurrent || index === game.plies ? "0" : "-1" };
    const entry = button(attributes, () => goTo(index + 1), move.san);
    entry.classList.toggle("undone", index >= game.plies);
    items.at(-1)?.append(entry);
    if (isCurrent) current = entry;
  }

  list.replaceChildren(...items);
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  if (hadFocus) current?.focus({ preventScroll: true });
}
