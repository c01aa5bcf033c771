// A board with a player at each end.

import { BoardView } from "./board.js";
import { PlayerBar } from "./player-bar.js";

/** @import {Marks} from "./board.js" */
/** @import {Color, GameState, Variant} from "../types.js" */

export class Table {
  #players;

  /**
   * @param {HTMLElement} root holds two elements of class player, and one of class board-place
   * @param {Variant} variant
   * @param {Color} viewer the side at the bottom
   * @param {Record<string, string>} tags which may name the players
   */
  constructor(root, variant, viewer, tags) {
    const [far, board, near] = root.querySelectorAll(".player, .board-place");
    if (!(far instanceof HTMLElement && board instanceof HTMLElement && near instanceof HTMLElement)) {
      throw new Error(`#${root.id} has no place for a board and two players.`);
    }
    root.style.setProperty("--aspect", String(variant.files / variant.ranks));
    root.style.setProperty("--files", String(variant.files));
    const look = variant.traditionalLook;
    root.classList.toggle("traditional", Boolean(look));
    root.classList.toggle("on-points", Boolean(look && !look.pointed));
    root.dataset.far = viewer === "COLOR_WHITE" ? "black" : "white";
    this.viewer = viewer;
    this.board = new BoardView(board, variant, viewer);
    this.#players = [new PlayerBar(far, variant, opponent(viewer), tags), new PlayerBar(near, variant, viewer, tags)];
  }

  /**
   * @param {GameState} state
   * @param {Marks & {inHand?: string, clocks?: Partial<Record<Color, string>>}} marks
   */
  show(state, marks) {
    this.board.show(state, marks);
    for (const player of this.#players) player.show(state, marks.inHand, marks.clocks);
  }
}

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === "COLOR_WHITE" ? "COLOR_BLACK" : "COLOR_WHITE";
}
