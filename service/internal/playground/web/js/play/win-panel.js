// "Can this side still win?": the server's answer, and the line that shows it, played beside the game.

import { byId, onClick, setText } from "../dom.js";
import { resumeOf } from "../model/game.js";
import { capitalized, counted, sideName } from "../words.js";
import { MoveList } from "./move-list.js";

/** @import {Api} from "../network/api.js" */
/** @import {Game} from "../model/game.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {Color} from "../types.js" */

/** The milliseconds that a move of the line is shown for, unless the whole would then take too long. */
const pace = { move: 650, quickest: 100, line: 12_000 };

export class WinPanel {
  #view;
  #step;
  /** @type {{asked: MoveNode, line: MoveNode, list: MoveList, revision: number} | undefined} */
  #answer;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #player;

  /**
   * @param {(node: MoveNode) => void} view
   * @param {() => void} step goes on by one move
   */
  constructor(view, step) {
    this.#view = view;
    this.#step = step;
    onClick("win-close", () => {
      const asked = this.#answer?.asked;
      this.#close();
      if (asked) view(asked);
    });
  }

  /**
   * Asks about the position viewed, and if there is a line starts to play it.
   * @param {Api} api
   * @param {Game} game
   * @param {Color} color
   */
  async ask(api, game, color) {
    const { viewed } = game;
    const fields = { ...resumeOf(viewed), playOn: true };
    const { winnability, moves, positions } = await api.getWinnability(resumeOf(viewed), color);
    const line = viewed.aside();
    if (moves.length > 0) {
      const { plies } = await api.replayGame({ ...fields, moves: [...(fields.moves ?? []), ...moves] });
      line.addLine(plies.slice(-moves.length));
      await game.view(line);
      const interval = Math.max(pace.quickest, Math.min(pace.move, pace.line / moves.length));
      this.#player = setInterval(this.#step, interval);
    }
    // Closing an answer about an earlier answer's line returns to the game too.
    const asked = viewed.isAside && this.#answer && moves.length > 0 ? this.#answer.asked : viewed;
    this.#answer = { asked, line, list: new MoveList(byId("win-line"), game.variant, this.#view), revision: -1 };
    byId("win").hidden = false;
    setText("win-answer", answerText(winnability, sideName(game.variant, color), moves.length, Number(positions)));
    setText("win-close", moves.length > 0 ? "Back to the game" : "Close");
  }

  stopPlaying() {
    clearInterval(this.#player);
  }

  /**
   * The answer stays for as long as its position or its line is viewed.
   * @param {Game} game
   */
  show({ viewed, revision }) {
    const answer = this.#answer;
    if (!answer || !(viewed.isAside || (viewed === answer.asked && answer.line.children.length === 0))) {
      this.#close();
      return;
    }
    if (answer.revision !== revision) answer.list.draw(answer.line);
    answer.revision = revision;
    answer.list.mark(viewed);
    if (viewed.children.length === 0) this.stopPlaying();
  }

  #close() {
    this.stopPlaying();
    this.#answer = undefined;
    byId("win").hidden = true;
  }
}

/**
 * @param {string} winnability
 * @param {string} side
 * @param {number} plies
 * @param {number} positions
 */
function answerText(winnability, side, plies, positions) {
  if (winnability === "WINNABILITY_UNWINNABLE") return `No. No series of legal moves lets ${side} win.`;
  if (winnability !== "WINNABILITY_WINNABLE") {
    return `Not known. A search of ${counted(positions, "position")} found no win for ${side}, and no proof that there is none.`;
  }
  return `Yes. ${capitalized(side)} ${plies > 0 ? "can still win, if both sides play like this:" : "has won."}`;
}
