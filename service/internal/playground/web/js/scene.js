// Shows the board where a record goes wrong.

import { byId, setText } from "./dom.js";
import { findingText, gameTitle } from "./findings.js";
import { linkTo } from "./link.js";
import { Table } from "./table.js";

/** @import {Api} from "./api.js" */
/** @import {Finding, GameReport, Variant} from "./types.js" */

/**
 * @param {Api} api
 * @param {Variant | undefined} variant is missing when the game names one that the server lacks
 * @param {GameReport} report
 * @param {Finding} finding
 */
export async function showScene(api, variant, report, finding) {
  const table = byId("scene-table");
  const hasBoard = variant !== undefined && report.position !== "";
  if (hasBoard) {
    // A ply counts from 1, and the board is shown as it stood before that move.
    const moves = finding.ply ? report.moves.slice(0, finding.ply - 1) : report.moves;
    const game = { variant: variant.id, position: report.startPosition, moves, playOn: true };
    const { state } = await api.getGameStatus(game);
    new Table(table, variant, "COLOR_WHITE").show(state, { refused: finding.rejection?.squares });
    byId("scene-link", HTMLAnchorElement).href = linkTo(game);
  }
  table.hidden = !hasBoard;
  setText("scene-title", gameTitle(report));
  setText("scene-message", findingText(finding));
  byId("scene-message").classList.toggle("warning", finding !== report.problem);
  byId("scene").hidden = false;
  // On a phone the board is below the list, and whoever pressed a row wants to see it.
  if (byId("problems").contains(document.activeElement)) byId("scene").scrollIntoView({ block: "nearest" });
}
