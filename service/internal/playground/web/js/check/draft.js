// What the user has given to be checked. It outlasts a reload, and whatever the page does to it can be undone.

import { byId, onClick, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { chosenOptions, setOptions } from "./options.js";

/** @import {Options} from "./options.js" */

/** @typedef {{text: string, options: Options, file?: File | string}} Version of a file, only the name outlasts a reload */

/** @typedef {Version & {change: string}} Step a version, and the name of the change that leads from it or to it */

const draftKey = "arbiter-check";
const stepsKey = "arbiter-check-steps";

const box = byId("pgn", HTMLTextAreaElement);

export class Draft {
  /** @type {Version["file"]} what is checked in place of the text */
  file;
  /** @type {{undo: Step[], redo: Step[]}} */
  #steps = stored(stepsKey) ?? { undo: [], redo: [] };
  /** The text as the page last wrote it. What was typed since is the browser's to undo. */
  #written = "";
  #onChange;

  /** @param {() => void} onChange is called when there is something else to check, but not for typing */
  constructor(onChange) {
    this.#onChange = onChange;
    const kept = stored(draftKey);
    if (kept) this.#show(kept);

    box.addEventListener("input", () => this.#keep());
    byId("pgn-options").addEventListener("input", () => this.#keep());
    byId("pgn-options").addEventListener("change", () => {
      this.#keep();
      onChange();
    });
    onClick("pgn-undo", () => this.#step("undo"));
    onClick("pgn-redo", () => this.#step("redo"));
    byId("check").addEventListener("keydown", (event) => this.#stepByKey(event));
  }

  get text() {
    return box.value;
  }

  /** @param {File} [file] without one, the text is to be checked */
  choose(file) {
    this.file = file;
    this.#keep();
    this.#onChange();
  }

  /**
   * @param {string} change what Undo is to call it
   * @param {string} text
   * @param {Options} options
   */
  replace(change, text, options = chosenOptions()) {
    if (text !== this.text || this.file) {
      this.#steps = { undo: [...this.#steps.undo, { ...this.#version, change }], redo: [] };
    }
    this.#change({ text, options });
  }

  /** @returns {Version} */
  get #version() {
    return { text: this.text, options: chosenOptions(), file: this.file };
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    const step = this.#steps[way].pop();
    if (!step) return;
    const back = way === "undo" ? "redo" : "undo";
    this.#steps[back].push({ ...this.#version, change: step.change });
    const wasFocused = document.activeElement === byId(`pgn-${way}`);
    this.#change(step);
    if (wasFocused && byId(`pgn-${way}`).hidden) byId(`pgn-${back}`).focus();
  }

  /** @param {KeyboardEvent} event */
  #stepByKey(event) {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if ((key !== "z" && key !== "y") || event.target instanceof HTMLInputElement || this.text !== this.#written) return;
    const way = key === "y" || event.shiftKey ? "redo" : "undo";
    if (this.#steps[way].length === 0) return;
    event.preventDefault();
    this.#step(way);
  }

  /** @param {Version} version */
  #change(version) {
    this.#show(version);
    store(stepsKey, this.#steps);
    this.#keep();
    this.#onChange();
  }

  /** @param {Version} version */
  #show({ text, options, file }) {
    box.value = text;
    this.#written = box.value;
    this.file = file;
    setOptions(options);
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      const step = this.#steps[way].at(-1);
      byId(`pgn-${way}`).hidden = !step;
      setText(`pgn-${way}-change`, step?.change ?? "");
    }
  }

  #keep() {
    // Where there is no room for both, the text matters more than the way back from it.
    const isKept = store(draftKey, this.#version) || (store(stepsKey, null) && store(draftKey, this.#version));
    setText("pgn-notice", isKept || !this.text ? "" : "The browser cannot keep this text, so a reload would erase it.");
  }
}

/** @param {string} key */
function stored(key) {
  return JSON.parse(recall("sessionStorage", key) || "null");
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it is kept; if not, no older value stays in its place
 */
function store(key, value) {
  const json = JSON.stringify(value, (_, field) => (field instanceof File ? field.name : field));
  remember("sessionStorage", key, "");
  return remember("sessionStorage", key, json);
}
