// Saves a game as a PGN file.

import { html } from "./dom.js";

/** @import {Game} from "./game.js" */

/** @param {Game} game */
export async function downloadPgn(game) {
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  const pgn = await game.pgn({ Event: "Arbiter playground", Date: date.join(".") });
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  html("a", { href, download: `${game.variant.id}.pgn` }).click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
