// Asks one question over the board.

import { button, byId, onClick, setText } from "./dom.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {Node} [image]
 * @property {() => void} choose
 */

export class Picker {
  #root = byId("picker");
  /** @type {Element | null} */
  #focusBefore = null;

  /** @param {() => void} onCancel */
  constructor(onCancel) {
    onClick("picker-cancel", onCancel);
  }

  /**
   * @param {string} question
   * @param {Choice[]} choices
   * @param {boolean} high whether to sit at the top of the board, clear of squares lower down
   */
  open(question, choices, high) {
    this.close();
    this.#focusBefore = document.activeElement;
    const buttons = choices.map(({ label, image, choose }) => button({}, choose, image ?? "", label));
    setText("picker-title", question);
    byId("picker-choices").replaceChildren(...buttons);
    this.#root.classList.toggle("high", high);
    this.#root.hidden = false;
    buttons[0]?.focus();
  }

  close() {
    if (this.#root.contains(document.activeElement) && this.#focusBefore instanceof HTMLElement) {
      this.#focusBefore.focus({ preventScroll: true });
    }
    this.#root.hidden = true;
  }
}
