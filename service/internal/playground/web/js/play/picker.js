// Asks one question over the board, and takes one answer.

import { button, byId, onClick, setText } from "../dom.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {Node} [image]
 * @property {() => void} choose
 */

export class Picker {
  #root = byId("picker", HTMLDialogElement);
  /** @type {Element | null} */
  #focusBefore = null;

  /** @param {() => void} onCancel */
  constructor(onCancel) {
    const cancel = () => {
      this.close();
      onCancel();
    };
    onClick("picker-cancel", cancel);
    this.#root.addEventListener("click", (click) => isOnBackdrop(click, this.#root) && cancel());
    // A dropped file or a link may change the tab, and a question that is not seen must not block the page.
    new ResizeObserver(() => this.#root.matches(":modal") && !this.#root.checkVisibility() && cancel()).observe(
      this.#root,
    );
  }

  /**
   * @param {string} question
   * @param {Choice[]} choices
   * @param {"high" | "low" | "middle"} place at one end of the board, clear of the move, or in the middle of the screen,
   *   where nothing else can be pressed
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
    if (place === "middle") this.#root.showModal();
    else this.#root.open = true;
    buttons[0]?.focus();
  }

  close() {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.close();
    if (hadFocus && this.#focusBefore instanceof HTMLElement) this.#focusBefore.focus({ preventScroll: true });
  }
}

/**
 * A click on the dimmed area has the dialog for its target, as one on its padding has.
 * @param {MouseEvent} click
 * @param {HTMLElement} dialog
 */
function isOnBackdrop({ target, x, y }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}
