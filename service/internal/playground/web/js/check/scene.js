// Shows the board where a record goes wrong, and the fixes that the server suggests.

import { Table } from "../board/table.js";
import { button, byId, html, onClick, setText } from "../dom.js";
import { openPgn } from "../model/saved-game.js";
import { findingText } from "../words.js";
import { gameTitle } from "./findings.js";

/** @import {Api} from "../network/api.js" */
/** @import {Marks} from "../board/board.js" */
/** @import {GamePlace} from "./fixes.js" */
/** @import {Game} from "../model/game.js" */
/** @import {SavedGame} from "../model/saved-game.js" */
/** @import {Finding, Fix, GameReport, GameState} from "../types.js" */

/** @typedef {(place: GamePlace, fix: Fix) => void} ApplyFix */

/**
 * @typedef {object} SceneActions
 * @property {(saved: SavedGame, position?: string) => void} open
 * @property {(task: () => unknown) => void} enqueue
 */

export class Scene {
  #api;
  #actions;
  #open = () => {};

  /**
   * @param {Api} api
   * @param {SceneActions} actions
   */
  constructor(api, actions) {
    this.#api = api;
    this.#actions = actions;
    onClick("scene-open", () => this.#open());
  }

  hide() {
    byId("scene").hidden = true;
  }

  /**
   * @param {object} subject
   * @param {GameReport} subject.report
   * @param {Finding} [subject.finding] is missing for a game with nothing wrong
   * @param {string} subject.untagged the variant of a game that names none
   * @param {ApplyFix} [subject.apply] is missing for a file, which the page cannot change
   */
  async show({ report, finding, untagged, apply }) {
    const isProblem = finding !== undefined && finding === report.problem;
    setText("scene-title", gameTitle(report));
    setText("scene-message", finding ? findingText(finding) : "");
    byId("scene-message").classList.toggle("warning", !isProblem);
    byId("scene-fixes").hidden = byId("scene-table").hidden = true;
    byId("scene").hidden = false;
    if (!report.position || !report.source) return;

    // Only now are fixes asked for: they cost too much for every game of a large file.
    const saved = { pgn: report.source, variant: untagged };
    const { game, report: alone } = await openPgn(this.#api, { ...saved, suggestFixes: isProblem });
    const state = await this.#stateAt(game, finding);
    this.#draw(game, state, { refused: finding?.rejection?.squares });
    this.#open = () => this.#actions.open(saved, finding ? state.position : undefined);

    const fixes = alone.problem?.fixes ?? [];
    const place = { source: report.source, line: Number(report.problem?.line) - Number(alone.problem?.line) + 1 };
    byId("fixes").replaceChildren(...fixes.map((fix) => this.#fixRow(game, fix, apply && (() => apply(place, fix)))));
    byId("scene-fixes").hidden = fixes.length === 0;
    // On a phone the board is below the list, and whoever pressed a row wants to see it.
    if (byId("problems").contains(document.activeElement)) byId("scene").scrollIntoView({ block: "nearest" });
  }

  /**
   * The board as it stood before the move at fault, or else at the end.
   * @param {Game} game
   * @param {Finding | undefined} finding
   */
  async #stateAt(game, finding) {
    const { variant } = game.start;
    // A finding in a variation brings its own position.
    if (finding?.position) return (await this.#api.listLegalMoves({ variant, position: finding.position })).state;
    if (finding?.ply) await game.view(before(game, finding.ply));
    return game.state;
  }

  /**
   * @param {Game} game
   * @param {Fix} fix
   * @param {(() => void) | undefined} apply
   */
  #fixRow(game, fix, apply) {
    const { enqueue } = this.#actions;
    const preview = async () => {
      const { moves } = before(game, fix.ply);
      const { move, state } = await this.#api.applyMove({ ...game.start, moves }, fix.san);
      if (!row.isConnected) return;
      this.#draw(game, state, { last: move?.squares });
      byId("scene-table").scrollIntoView({ block: "nearest" });
      for (const other of byId("fixes").querySelectorAll("[aria-pressed]")) other.ariaPressed = String(other === row);
    };
    const words = [html("strong", {}, `${fix.moveLabel} ${fix.san}`), ` in place of ${fix.written}`];
    const row = button({ "aria-pressed": "false" }, () => enqueue(preview), ...words);
    const label = `Apply ${fix.moveLabel} ${fix.san}`;
    return html(
      "li",
      {},
      row,
      apply ? button({ class: "apply", "aria-label": label }, () => enqueue(apply), "Apply") : "",
    );
  }

  /**
   * @param {Game} game
   * @param {GameState} state
   * @param {Marks} marks
   */
  #draw({ variant, tags }, state, marks) {
    new Table(byId("scene-table"), variant, "COLOR_WHITE", tags).show(state, marks);
    byId("scene-table").hidden = false;
  }
}

/**
 * The position on the main line before a ply, which counts from 1.
 * @param {Game} game
 * @param {number} ply
 */
function before({ root, last }, ply) {
  return [root, ...last.path][ply - 1] ?? last;
}
