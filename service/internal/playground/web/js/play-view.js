// Keeps the Play tab's board and panels in step with one game.

import { animate } from "./animation.js";
import { byId } from "./dom.js";
import { showNotice, showStanding } from "./game-panel.js";
import { listenToKeyboard } from "./keyboard.js";
import { MoveInput } from "./move-input.js";
import { showMoves } from "./move-list.js";
import { showRules } from "./rules-panel.js";
import { opponent, Table } from "./table.js";
import { markVariant } from "./variant-list.js";

/** @import {Game} from "./game.js" */
/** @import {MatchPanel} from "./match-panel.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Color} from "./types.js" */

/**
 * What outlasts a game: the page's fixed parts, and what their buttons do.
 * @typedef {object} Fixtures
 * @property {Picker} picker
 * @property {MatchPanel} match
 * @property {(move: string) => void} play
 * @property {(plies: number) => void} goTo
 */

export class PlayView {
  #fixtures;
  #table;

  /**
   * @param {Game} game
   * @param {Fixtures} fixtures
   */
  constructor(game, fixtures) {
    this.game = game;
    this.input = new MoveInput(game);
    this.#fixtures = fixtures;
    this.#table = this.#setTable("COLOR_WHITE");
    document.title = `${game.variant.name} · Arbiter playground`;
    markVariant(game.variant);
    showRules(game.variant);
    fixtures.match.reset();
    this.showGame();
    showNotice(game.state.warnings.map((warning) => warning.message).join(" "), "warning");
  }

  /** Call it whenever the game has changed. */
  showGame() {
    this.input.select(undefined);
    showStanding(this.game);
    showMoves(this.game, this.#fixtures.goTo);
    this.#fixtures.match.show(this.game);
    this.showInput();
  }

  /**
   * Call it whenever the move being entered has changed.
   * @param {string[]} [refused] the squares of a refusal
   */
  showInput(refused) {
    const { marks, choice } = this.input;
    const { picker, play } = this.#fixtures;
    this.#table.show(this.game.state, { ...marks, refused, last: this.game.lastMove?.squares });
    if (!choice) {
      picker.close();
      return;
    }
    const { geometry } = this.#table.board;
    const isLow = geometry.locate(marks.selected.at(-1) ?? "").row >= geometry.rows / 2;
    const choices = choice.options.map(({ move, label, image }) => ({ label, image, choose: () => play(move.uci) }));
    picker.open(choice.question, choices, isLow);
  }

  /** @param {Parameters<typeof animate>[1]} step */
  animate(step) {
    animate(this.#table.board, step);
  }

  flip() {
    this.#table = this.#setTable(opponent(this.#table.viewer));
    this.showInput();
  }

  /** @param {Color} viewer */
  #setTable(viewer) {
    const table = new Table(byId("table"), this.game.variant, viewer);
    listenToKeyboard(table.board);
    return table;
  }
}
