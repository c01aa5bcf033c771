// A game as the fragment of an address, which browsers never send to a server's log.

import { withoutDefaults } from "../network/api.js";

/** @import {SavedClock} from "./match-panel.js" */
/** @import {SavedGame} from "../model/saved-game.js" */
/** @import {Color} from "../types.js" */

/**
 * @param {SavedGame} game
 * @param {SavedClock & {flipped?: boolean}} setting
 * @returns {string} such as "#variant=…&moves=e2e4+e7e5"
 */
export function linkTo({ variant, definition, position, moves, tree, playOn, ending, cut }, setting) {
  const game = tree && JSON.stringify(tree, withoutDefaults);
  const fields = { variant, definition, position, moves: moves?.join(" "), playOn, ...ending, ...setting, cut, game };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value || value === 0) query.set(name, String(value));
  return `#${String(query).replace(/%(2F|40|3A|2C|7B|7D)/g, decodeURIComponent)}`;
}

/**
 * Reads a link. Whether what it holds makes sense is for the server to say.
 * @param {string} fragment
 * @param {string} defaultVariant
 * @returns {SavedGame}
 */
export function gameIn(fragment, defaultVariant) {
  const query = new URLSearchParams(fragment.slice(1));
  const event = query.get("event");
  const color = /** @type {Color | undefined} */ (query.get("color") ?? undefined);
  const cut = query.get("cut");
  const definition = definitionIn(fragment);
  return {
    variant: query.get("variant") || (definition ? "" : defaultVariant),
    definition,
    position: query.get("position") ?? "",
    moves: query.get("moves")?.match(/\S+/g) ?? [],
    tree: treeIn(query.get("game")),
    playOn: query.get("playOn") === "true",
    ending: event ? { event, color } : undefined,
    cut: cut === "game" || cut === "variation" ? cut : undefined,
  };
}

/** @param {string} fragment */
export function isFlippedIn(fragment) {
  return new URLSearchParams(fragment.slice(1)).get("flipped") === "true";
}

/** @param {string} fragment */
export function definitionIn(fragment) {
  return new URLSearchParams(fragment.slice(1)).get("definition") ?? "";
}

/**
 * @param {string} fragment
 * @returns {SavedClock}
 */
export function clockIn(fragment) {
  const query = new URLSearchParams(fragment.slice(1));
  const [minutes, left, until] = ["minutes", "left", "until"].map((name) => {
    const text = query.get(name) ?? "";
    return /^\d+$/.test(text) ? Number(text) : undefined;
  });
  return { minutes, left, until };
}

/** @param {string | null} json */
function treeIn(json) {
  try {
    return json ? JSON.parse(json) : undefined;
  } catch (cause) {
    throw new Error("Its game is not whole: the link may have been cut short.", { cause });
  }
}
