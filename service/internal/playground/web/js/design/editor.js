// A text area with line numbers and marked lines. They are drawn by an unseen copy
// of the text beneath it, which has a row for each line and wraps as the text does.

import { byId, html } from "../dom.js";

/** @typedef {"problem" | "warning"} Kind */

/** More rows than this take seconds to lay out, so a longer text has none, and scrolls by itself. */
const mostRows = 5000;

export class Editor {
  #field = byId("definition", HTMLTextAreaElement);
  #rows = byId("definition-lines");
  /** @type {string[]} */
  #lines = [];

  /** @param {() => void} onType */
  constructor(onType) {
    this.#field.addEventListener("input", () => {
      this.#redraw();
      onType();
    });
  }

  get text() {
    return this.#field.value;
  }

  set text(text) {
    this.#field.value = text;
    this.#redraw();
  }

  /** @param {{line: number, kind: Kind}[]} marks */
  mark(marks) {
    for (const row of this.#rows.querySelectorAll("[class]")) row.removeAttribute("class");
    for (const { line, kind } of marks) this.#rows.children[line - 1]?.classList.add(kind);
    this.#field.ariaInvalid = String(marks.some(({ kind }) => kind === "problem"));
  }

  /**
   * Puts the caret at the end of a line. To select the line would let the next key erase it.
   * @param {number} line counts from 1
   */
  goTo(line) {
    const end = this.text.split("\n", line).join("\n").length;
    const row = this.#rows.children[line - 1];
    this.#field.setSelectionRange(end, end);
    this.#field.focus({ preventScroll: Boolean(row) });
    row?.scrollIntoView({ block: "nearest" });
  }

  /** Replaces only the rows that have changed, so that a mark moves with its line until the next check. */
  #redraw() {
    const lines = this.text.split("\n", mostRows + 1);
    const [before, after] = [this.#lines, lines.length > mostRows ? [] : lines];
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === after[head]) head++;
    while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

    const fresh = document.createDocumentFragment();
    for (const line of after.slice(head, after.length - tail)) fresh.append(html("div", {}, line));
    const rows = [...this.#rows.children];
    for (const row of rows.slice(head, before.length - tail)) row.remove();
    this.#rows.insertBefore(fresh, rows[before.length - tail] ?? null);
    this.#rows.parentElement?.style.setProperty("--digits", String(String(after.length).length));
    this.#lines = after;
  }
}
