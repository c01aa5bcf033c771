// Shows the board where a record goes wrong, and the fixes that the server suggests.

import { Table } from "../board/table.js";
import { button, byId, html, onClick, setText } from "../dom.js";
import { openPgn } from "../model/saved-game.js";
import { findingText } from "../words.js";
import { gameTitle } from "./findings.js";
import { withFix } from "./fixes.js";
import { withComments } from "./outer-comments.js";

/** @import {Api} from "../network/api.js" */
/** @import {Marks} from "../board/board.js" */
/** @import {Options} from "./options.js" */
/** @import {Game} from "../model/game.js" */
/** @import {SavedGame} from "../model/saved-game.js" */
/** @import {Finding, Fix, GameReport, GameState} from "../types.js" */

/** @typedef {(report: GameReport, alone: GameReport, fix: Fix) => void} ApplyFix takes the game as it was checked, and by itself */

/**
 * What the board shows, and so what Open this game opens.
 * @typedef {object} View
 * @property {SavedGame} saved
 * @property {Game} game
 * @property {GameState} state
 * @property {Marks} marks
 * @property {boolean} isAtEnd
 * @property {Fix} [fix]
 */

/**
 * @typedef {object} SceneActions
 * @property {(saved: SavedGame, position?: string) => void} open
 * @property {(task: () => unknown) => void} enqueue
 */

export class Scene {
  #api;
  #actions;
  /** @type {View | undefined} */
  #view;

  /**
   * @param {Api} api
   * @param {SceneActions} actions
   */
  constructor(api, actions) {
    this.#api = api;
    this.#actions = actions;
    onClick("scene-open", () => actions.enqueue(() => this.#open()));
  }

  hide() {
    byId("scene").hidden = true;
    this.#view = undefined;
  }

  /**
   * @param {object} subject
   * @param {GameReport} subject.report
   * @param {Finding} [subject.finding] is missing for a game with nothing wrong
   * @param {Omit<Options, "encoding">} subject.reading
   * @param {ApplyFix} subject.apply
   * @param {boolean} subject.isFile
   */
  async show({ report, finding, reading, apply, isFile }) {
    const isProblem = finding !== undefined && finding === report.problem;
    setText("scene-title", gameTitle(report));
    setText("scene-message", finding ? findingText(finding) : "");
    byId("scene-message").classList.toggle("warning", !isProblem);
    byId("scene-fixes").hidden = byId("scene-table").hidden = true;
    byId("scene").hidden = false;
    this.#view = undefined;
    const { source } = report;
    if (!report.position || !source) return;

    const { variant, ...rest } = reading;
    /** @param {string} pgn */
    const savedAs = (pgn) => ({ variant, pgn: withComments(report, pgn), reading: rest });
    // Only now are fixes asked for: they cost too much for every game of a large file.
    const { game, report: alone } = await openPgn(this.#api, { ...reading, pgn: source, suggestFixes: isProblem });
    const state = await this.#stateAt(game, finding);
    const marks = { refused: finding?.rejection?.squares };
    const asWritten = { saved: savedAs(source), game, state, marks, isAtEnd: !finding };
    this.#draw(asWritten);

    /** @param {Fix} fix */
    const preview = async (fix) => {
      if (this.#view?.fix === fix) return this.#draw(asWritten);
      // Only in its record is a fix sure to be read as it is meant.
      const pgn = withFix(source, fix);
      const { game } = await openPgn(this.#api, { ...reading, pgn });
      await game.view(before(game, fix.ply + 1));
      const marks = { last: game.viewed.move?.squares };
      this.#draw({ saved: savedAs(pgn), game, state: game.state, marks, isAtEnd: false, fix });
      byId("scene-table").scrollIntoView({ block: "nearest" });
    };
    /** @param {Fix} fix */
    const mend = (fix) => apply(report, alone, fix);
    const fixes = alone.problem?.fixes ?? [];
    byId("fixes").replaceChildren(...fixes.map((fix) => this.#fixRow(fix, preview, mend)));
    byId("fixes-of-file").hidden = !isFile;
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
   * @param {Fix} fix
   * @param {(fix: Fix) => unknown} preview
   * @param {(fix: Fix) => unknown} apply
   */
  #fixRow(fix, preview, apply) {
    // Another game may have come into view while a press waited its turn.
    /** @param {(fix: Fix) => unknown} act */
    const inTurn = (act) => () => this.#actions.enqueue(() => this.#view && row.isConnected && act(fix));
    const words = [html("strong", {}, nameOf(fix)), ` in place of ${fix.written}`];
    const row = button({ "aria-pressed": "false", "data-fix": nameOf(fix) }, inTurn(preview), ...words);
    return html(
      "li",
      {},
      row,
      button({ class: "apply", "aria-label": `Apply ${nameOf(fix)}` }, inTurn(apply), "Apply"),
    );
  }

  /** @param {View} view */
  #draw(view) {
    const { game, state, marks, fix } = view;
    this.#view = view;
    new Table(byId("scene-table"), game.variant, "COLOR_WHITE", game.tags).show(state, marks);
    byId("scene-table").hidden = false;
    setText("scene-open", fix ? `Open this game with ${nameOf(fix)}` : "Open this game");
    for (const row of byId("fixes").querySelectorAll("[data-fix]")) {
      row.ariaPressed = String(row.getAttribute("data-fix") === (fix && nameOf(fix)));
    }
  }

  #open() {
    if (this.#view) this.#actions.open(this.#view.saved, this.#view.isAtEnd ? undefined : this.#view.state.position);
  }
}

/** @param {Fix} fix */
function nameOf({ moveLabel, text }) {
  return `${moveLabel} ${text}`;
}

/**
 * The position on the main line before a ply, which counts from 1.
 * @param {Game} game
 * @param {number} ply
 */
function before({ root, last }, ply) {
  return [root, ...last.path][ply - 1] ?? last;
}
