// The strip at one end of the board: whose it is, and what that side holds.

import { html } from "../dom.js";
import { counted, sideTitle } from "../words.js";
import { describePiece, inColor, pieceImage } from "./pieces.js";

/** @import {Color, GameState, Variant} from "../types.js" */

export class PlayerBar {
  #root;
  #variant;
  #color;
  #checks = html("span", { class: "badge" });
  #clock = html("span", { class: "time" });
  /** @type {Map<string, HTMLButtonElement>} */
  #slots = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Variant} variant
   * @param {Color} color
   * @param {Record<string, string>} tags
   */
  constructor(root, variant, color, tags) {
    this.#root = root;
    this.#variant = variant;
    this.#color = color;
    root.classList.toggle("black", color === "COLOR_BLACK");
    const faces = variant.traditionalLook?.faces ?? {};
    const letters = variant.pieces.map((piece) => inColor(piece.letter, color));
    root.style.setProperty("--ink", faces[letters[0] ?? ""]?.color ?? "");
    const side = sideTitle(variant, color);
    const player = color === "COLOR_WHITE" ? tags.White : tags.Black;
    const name = html("span", { class: "name" }, player && player !== "?" ? player : side);
    root.replaceChildren(name, this.#clock, this.#checks);
    if (!variant.hasHands) return;

    // Where pieces differ in size, their players lay out the largest first.
    for (const letter of letters.toSorted((a, b) => (faces[b]?.size ?? 0) - (faces[a]?.size ?? 0))) {
      const count = html("span", { class: "count" });
      this.#slots.set(
        letter,
        html("button", { type: "button", "data-hand": letter }, pieceImage(variant, letter), count),
      );
    }
    const label = `${side}'s hand`;
    root.append(html("div", { class: "hand", role: "group", "aria-label": label }, ...this.#slots.values()));
  }

  /**
   * @param {GameState} state
   * @param {string} [selected] the letter of the piece picked from a hand
   * @param {Partial<Record<Color, string>>} [clocks]
   */
  show({ board, turn, outcome }, selected, clocks) {
    this.#clock.textContent = clocks?.[this.#color] ?? "";
    this.#root.classList.toggle("to-act", turn === this.#color && outcome === "OUTCOME_ONGOING");
    const checks = this.#color === "COLOR_WHITE" ? board.whiteChecks : board.blackChecks;
    this.#checks.textContent = checks ? `${counted(checks, "check")} given` : "";

    for (const [letter, slot] of this.#slots) {
      const count = board.hands[letter] ?? 0;
      slot.hidden = count === 0;
      slot.setAttribute("aria-label", `${describePiece(this.#variant, letter)}, ${count} in hand`);
      slot.setAttribute("aria-pressed", String(letter === selected));
      slot.lastElementChild?.replaceChildren(count > 1 ? String(count) : "");
    }
  }
}
