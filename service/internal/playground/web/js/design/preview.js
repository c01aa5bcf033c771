// The start position of one of a definition's games, and the choice among them.

import { Table } from "../board/table.js";
import { byId, html, setText } from "../dom.js";

/** @import {GameState, Variant} from "../types.js" */

export class Preview {
  #choice = byId("section", HTMLSelectElement);
  /** The id of the section that the user has picked, which outlasts a mistake in it. */
  picked = "";

  /** @param {() => void} onPick */
  constructor(onPick) {
    this.#choice.addEventListener("change", () => {
      this.picked = this.#choice.value;
      onPick();
    });
  }

  /**
   * The game to show and to play: the one picked, or else the last.
   * @param {Variant[]} variants
   */
  chooseFrom(variants) {
    return variants.find(({ id }) => id === this.picked) ?? variants.at(-1);
  }

  /**
   * @param {Variant[]} variants
   * @param {Variant} variant
   * @param {GameState} state
   */
  show(variants, variant, state) {
    this.#choice.replaceChildren(...variants.map(({ id }) => html("option", { value: id }, id)));
    this.#choice.value = variant.id;
    byId("section-field").hidden = variants.length < 2;
    setText("preview-name", variant.name);
    setText("preview-summary", variant.summary);
    byId("preview").hidden = false;
    new Table(byId("preview-table"), variant, "COLOR_WHITE", {}).show(state, {});
    this.#setOutdated(false);
  }

  /** Half a line is a problem, so the board stays, dimmed, and does not come and go with the typing. */
  outdate() {
    this.#setOutdated(true);
  }

  hide() {
    byId("preview").hidden = byId("section-field").hidden = true;
  }

  /** @param {boolean} isOutdated */
  #setOutdated(isOutdated) {
    byId("preview").classList.toggle("outdated", isOutdated);
    byId("preview-table").inert = this.#choice.disabled = isOutdated;
  }
}
