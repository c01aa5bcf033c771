// Keeps the Play tab's board and panels in step with one game.

import { animate } from "../board/animation.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { colorOf } from "../board/pieces.js";
import { opponent, Table } from "../board/table.js";
import { byId } from "../dom.js";
import { markVariant } from "../variant-chooser.js";
import { showPrompt, showStanding } from "./game-panel.js";
import { MoveInput } from "./move-input.js";
import { MoveList } from "./move-list.js";
import { showRules } from "./rules-panel.js";
import { showWayBack } from "./way-back.js";

/** @import {Game} from "../model/game.js" */
/** @import {MatchPanel} from "./match-panel.js" */
/** @import {Picker} from "./picker.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {Change, Color} from "../types.js" */
/** @import {WinPanel} from "./win-panel.js" */

/**
 * What outlasts a game: the page's fixed parts, and what their buttons do.
 * @typedef {object} Fixtures
 * @property {Picker} picker
 * @property {MatchPanel} match
 * @property {WinPanel} win
 * @property {(move: string) => void} play
 * @property {(node: MoveNode) => void} view
 */

export class PlayView {
  #fixtures;
  #table;
  #moves;
  /** The game's revision that the list of moves shows. */
  #listed = -1;

  /**
   * @param {Game} game
   * @param {Fixtures} fixtures
   */
  constructor(game, fixtures) {
    this.game = game;
    this.input = new MoveInput(game);
    this.#fixtures = fixtures;
    this.#table = this.#setTable("COLOR_WHITE");
    this.#moves = new MoveList(byId("moves"), game.variant, fixtures.view);
    document.title = `${game.variant.name} · Arbiter playground`;
    byId("can-win").hidden = game.variant.hasBall;
    byId("edit-definition").hidden = !game.start.definition;
    markVariant(game.variant);
    showRules(game.variant);
    this.showGame();
  }

  /** Call it whenever the game, or the position viewed, has changed. */
  showGame() {
    const { game } = this;
    this.input.select(undefined);
    showStanding(game);
    showWayBack(game, this.#fixtures.view);
    this.#fixtures.match.show(game);
    this.#fixtures.win.show(game);
    if (this.#listed !== game.revision) this.#moves.draw(game.root, game.isOver ? game.result : undefined);
    this.#listed = game.revision;
    this.#moves.mark(game.viewed);
    this.showInput();
  }

  /**
   * Call it whenever the move being entered has changed.
   * @param {string[]} [refused] the squares of a refusal
   */
  showInput(refused) {
    const { state, marks, prompt, choice } = this.input;
    const { picker, play } = this.#fixtures;
    const { viewed } = this.game;
    showPrompt(prompt);
    this.#table.show(state, { ...marks, refused, last: viewed.move?.squares, clocks: clocksAt(viewed) });
    if (!choice) {
      picker.close();
      return;
    }
    const { geometry } = this.#table.board;
    const isLow = geometry.locate(marks.selected.at(-1) ?? "").row >= geometry.rows / 2;
    const choices = choice.options.map(({ move, label, image }) => ({ label, image, choose: () => play(move.uci) }));
    picker.open(choice.question, choices, isLow ? "high" : "low");
  }

  /**
   * Slides the pieces of the move viewed.
   * @param {Change[]} [changes] without them only the piece that moved slides
   */
  animate(changes) {
    const { move, parent } = this.game.viewed;
    const before = parent?.standing?.state;
    if (!move || !before) return;
    const moved = move.kind === "MOVE_KIND_KICK" ? [] : [{ square: move.toSquare, piece: move.piece }];
    animate(this.#table.board, { move, changes: changes ?? moved, before, after: this.game.state });
  }

  flip() {
    this.#table = this.#setTable(opponent(this.#table.viewer));
    this.showInput();
  }

  /** @param {Color} viewer */
  #setTable(viewer) {
    const table = new Table(byId("table"), this.game.variant, viewer, this.game.tags);
    listenToKeyboard(table.board);
    return table;
  }
}

/**
 * What a record last says of each side's clock.
 * @param {MoveNode} node
 */
function clocksAt(node) {
  const timed = node.path.filter(({ notes }) => notes.clock);
  return Object.fromEntries(timed.map(({ move, notes }) => [colorOf(move?.piece ?? ""), notes.clock]));
}
