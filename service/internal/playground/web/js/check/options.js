// The fields that say how records are to be read.

import { byId, html } from "../dom.js";
import { grouped } from "../variant-chooser.js";

/** @import {Variant} from "../types.js" */

/**
 * Each is named as in the API, and is empty for the server's default.
 * @typedef {{variant: string, notation: string, pieceLetters: string, encoding: string}} Options
 */

/** @type {Options} */
export const defaults = { variant: "", notation: "", pieceLetters: "", encoding: "" };

const variant = byId("pgn-variant", HTMLSelectElement);
const notation = byId("pgn-notation", HTMLSelectElement);
const pieceLetters = byId("pgn-letters", HTMLInputElement);
const encoding = byId("pgn-encoding", HTMLInputElement);

/** @returns {Options} */
export function chosenOptions() {
  return {
    variant: variant.value,
    notation: notation.value,
    pieceLetters: pieceLetters.value.trim(),
    encoding: encoding.value.trim(),
  };
}

/** @param {Options} options */
export function setOptions(options) {
  select(variant, options.variant);
  select(notation, options.notation);
  pieceLetters.value = options.pieceLetters;
  encoding.value = options.encoding;
}

/** @param {Variant[]} variants the default first */
export function offerVariants(variants) {
  const chosen = chosenOptions();
  // Naming no variant lets the server tell from a game's position that it is not the default.
  /** @param {Variant} game */
  const option = (game) => html("option", { value: game === variants[0] ? "" : game.id }, game.name);
  variant.replaceChildren(
    ...grouped(variants).map(([label, members]) => html("optgroup", { label }, ...members.map(option))),
  );
  const names = new Set(variants.flatMap(({ notations }) => notations));
  notation.length = 1;
  notation.append(...[...names].map((name) => html("option", {}, name)));
  setOptions(chosen);
}

/**
 * A choice from before a reload may come before the server's list, or be missing from it.
 * @param {HTMLSelectElement} list
 * @param {string} value
 */
function select(list, value) {
  if (![...list.options].some((option) => option.value === value)) list.append(html("option", {}, value));
  list.value = value;
}
