// Saves a game as a PGN file, with its comments, clocks and variations.

import { html } from "../dom.js";
import { omissionOf } from "../model/cut.js";
import { partsOf } from "../model/receipts.js";
import { listOf } from "../model/tree.js";

/** @import {Api} from "../network/api.js" */
/** @import {Game} from "../model/game.js" */
/** @import {GameTree} from "../types.js" */

/**
 * @param {Api} api
 * @param {Game} game
 */
export async function downloadPgn(api, game) {
  let pgn = "";
  for (const tree of recordsOf(game)) {
    const tags = { Event: "Arbiter playground", Date: today(), ...tree.tags };
    pgn += (await api.exportGame({ ...tree, tags }, game.start.definition)).pgn;
  }
  const href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  html("a", { href, download: `${game.variant.id}.pgn` }).click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Says how a game's file differs from the game and its record.
 * @param {Game} game
 */
export function remarksOnFile(game) {
  const remarks = game.cut ? [omissionOf(game)] : [];
  if (partsOf(game.root).length > 1) {
    remarks.push(
      "PGN cannot say when a piece arrived, so the file starts a new game after each arrival. The link keeps the game whole.",
    );
  }
  if (game.start.definition) {
    remarks.push("PGN has no place for the game's definition, which is needed to read the file. The link holds it.");
  }
  return remarks;
}

/**
 * A game's parts, of which the one where it stands has the result.
 * @param {Game} game
 * @returns {GameTree[]}
 */
function recordsOf({ tree, root, last, tags }) {
  return partsOf(root).flatMap(({ start, nodes }) => {
    const isFinal = start === last || nodes.includes(last);
    const { comment } = start.notes;
    if (!isFinal && !comment && nodes.length === 0) return [];
    const part = { ...tree, comment, nodes: listOf(nodes), ...(!isFinal && { tags, result: "*" }) };
    if (start === root) return part;
    // A record's own FEN tag would contradict where a later part starts.
    const { FEN: _, ...others } = part.tags ?? {};
    return { ...part, position: start.position, tags: others };
  });
}

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}
