// Asks one question over the board, and takes one answer.

import { button, byId, onClick, setText } from "../dom.js";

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
   * @param {"high" | "low" | "middle"} place at one end of the board, clear of the move, or in the middle of the screen
   */
  open(question, choices, place) {
    this.close();
    this.#focusBefore = document.activeElement;
    const buttons = choices.map(({ label, image, choose }) => {
      const answer = () => {
        this.close();
        choose();
      };
      return button({}, answer, image ?? "", label);
    });
    setText("picker-title", question);
    byId("picker-choices").replaceChildren(...buttons);
    this.#root.className = place;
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
