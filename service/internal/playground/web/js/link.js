// A game as the fragment of an address, which browsers never send to a server's log.

/** @import {SavedGame} from "./game.js" */
/** @import {Color} from "./types.js" */

/**
 * @param {SavedGame} game
 * @returns {string} such as "#variant=…&moves=e2e4+e7e5"
 */
export function linkTo({ variant, position, moves, playOn, ending }) {
  const fields = { variant, position, moves: moves?.join(" "), playOn, event: ending?.event, color: ending?.color };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, String(value));
  return `#${String(query).replaceAll("%2F", "/").replaceAll("%40", "@")}`;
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
  return {
    variant: query.get("variant") || defaultVariant,
    position: query.get("position") ?? "",
    moves: query.get("moves")?.match(/[^\s,]+/g) ?? [],
    playOn: query.get("playOn") === "true",
    ending: event ? { event, color } : undefined,
  };
}
