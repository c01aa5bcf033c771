// The Design tab: has a definition checked as it is typed, and hands its game to Play.

import { byId, html, onClick, setText } from "../dom.js";
import { Api } from "../network/api.js";
import { exchangePanel } from "../network/exchange-panel.js";
import { Transport } from "../network/transport.js";
import { selectTab, whenShown } from "../tabs.js";
import { counted, reasonOf } from "../words.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { example } from "./example.js";
import { Preview } from "./preview.js";
import { showRemarks, showUnchecked } from "./remarks.js";

/** @import {GameFields} from "../types.js" */

/** The milliseconds without a key after which the text is checked. */
const pause = 300;
/** A file of more bytes than this would stall the editor. */
const largestFile = 1 << 20;

export class DesignTab {
  #transport = new Transport(exchangePanel(byId("design-exchange")).show);
  #api = new Api(this.#transport);
  #editor = new Editor(() => this.#typed());
  #preview = new Preview(() => this.#check());
  #others = byId("other-texts", HTMLSelectElement);
  #drafts;
  #linked;
  /** Is aborted when the text changes, so that no reply about an earlier one is shown. */
  #checking = new AbortController();

  /**
   * @param {(game: GameFields) => void} play
   * @param {() => string} linked gives the definition in the page's address, even if Play cannot open it
   */
  constructor(play, linked) {
    this.#linked = linked;
    this.#drafts = new Drafts(linked());
    this.#editor.text = this.#drafts.current;
    // A check may be cancelled, and nothing waits behind it.
    this.#transport.onCancel = () => {};
    onClick("design-play", async () => {
      const game = await this.#check(() => byId("remarks").querySelector("button")?.click());
      // Whoever has gone to another tab during a wait is left there.
      if (game && !byId("design").hidden) play(game);
    });
    onClick("design-example", () => this.#open(example));
    this.#others.addEventListener("change", () => this.#open(this.#others.value));
    whenShown("design-tab", () => {
      this.#showDrafts();
      this.#check();
    });
  }

  /** @param {GameFields} game */
  edit({ variant, definition = "" }) {
    this.#open(definition, variant);
    selectTab("design-tab");
    byId("design-tab").focus();
  }

  /** @param {File} file */
  async openFile(file) {
    try {
      if (file.size > largestFile) throw new Error("It is over 1 MiB.");
      this.#open(await file.text());
    } catch (error) {
      setText("design-kept", `${file.name} was not opened. ${reasonOf(error)}`);
    }
  }

  #typed() {
    this.#drafts.edit(this.#editor.text);
    setText("design-kept", "");
    this.#showDrafts();
    const signal = this.#begin();
    setTimeout(() => signal.aborted || this.#check(), pause);
  }

  /**
   * @param {string} text
   * @param {string} [section]
   */
  #open(text, section = "") {
    const before = this.#drafts.current;
    this.#preview.picked = section;
    if (text !== before) {
      this.#editor.text = text;
      this.#drafts.open(this.#editor.text);
      this.#preview.hide();
      setText("design-kept", this.#drafts.others.includes(before) ? "The text before is kept under Other texts." : "");
    }
    this.#showDrafts();
    if (!byId("design").hidden) this.#check();
  }

  #showDrafts() {
    const { others, current, areStored } = this.#drafts;
    const texts = [...new Set([...others, this.#linked()])].filter((text) => text && text !== current);
    const options = texts.map((text) => html("option", { value: text }, labelOf(text)));
    this.#others.replaceChildren(html("option", { value: "", hidden: "" }, "Other texts"), ...options);
    this.#others.value = "";
    this.#others.hidden = texts.length === 0;
    if (!areStored) setText("design-kept", "This browser does not store the text. Copy it before you leave the page.");
  }

  /**
   * @param {() => void} [onProblems]
   * @returns {Promise<GameFields | undefined>} the game chosen, if it can be played and the text is still the same
   */
  async #check(onProblems) {
    const signal = this.#begin();
    const definition = this.#editor.text;
    try {
      const verdict = await this.#api.checkDefinition(definition, signal);
      signal.throwIfAborted();
      showRemarks(this.#editor, verdict);
      const variant = this.#preview.chooseFrom(verdict.variants);
      if (!variant || verdict.problems.length > 0) {
        this.#preview.outdate();
        onProblems?.();
        return undefined;
      }
      const game = { variant: variant.id, definition };
      const { state } = await this.#api.listLegalMoves(game, signal);
      signal.throwIfAborted();
      this.#preview.show(verdict.variants, variant, state);
      return game;
    } catch (error) {
      if (signal.aborted) return undefined;
      showUnchecked(this.#editor, reasonOf(error));
      this.#preview.outdate();
      return undefined;
    } finally {
      if (!signal.aborted) byId("verdict").ariaBusy = "false";
    }
  }

  /** Gives up the check that is due or under way, for a new one. */
  #begin() {
    this.#checking.abort();
    this.#checking = new AbortController();
    byId("verdict").ariaBusy = "true";
    return this.#checking.signal;
  }
}

/**
 * Tells one text from another by its first line that is no comment, and its length.
 * @param {string} text
 */
function labelOf(text) {
  const lines = text.trim().split("\n");
  const first = lines.find((line) => /^\s*[^\s#;]/.test(line)) ?? text;
  return `${first.trim().slice(0, 40)}, ${counted(lines.length, "line")}`;
}
