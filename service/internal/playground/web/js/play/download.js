// Saves a game as a PGN file, with its comments, clocks and variations.

import { html } from "../dom.js";

/** @import {Api} from "../network/api.js" */
/** @import {Game} from "../model/game.js" */

/**
 * @param {Api} api
 * @param {Game} game
 */
export async function downloadPgn(api, game) {
  const { tree } = game;
  const tags = { Event: "Arbiter playground", Date: today(), ...tree.tags };
  const { pgn } = await api.exportGame({ ...tree, tags }, game.start.definition);
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  html("a", { href, download: `${game.variant.id}.pgn` }).click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}
