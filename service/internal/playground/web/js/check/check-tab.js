// The Check PGN tab: sends pasted text or a file to the server as it is, byte for byte.

import { byId, html, onClick, onSubmit, setText } from "../dom.js";
import { Api } from "../network/api.js";
import { PastedText } from "../network/curl.js";
import { exchangePanel } from "../network/exchange-panel.js";
import { Transport } from "../network/transport.js";
import { TaskQueue } from "../queue.js";
import { grouped } from "../variant-chooser.js";
import { reasonOf } from "../words.js";
import { listenForDrops } from "./file-drop.js";
import { Findings } from "./findings.js";
import { withFix } from "./fixes.js";
import { Scene } from "./scene.js";

/** @import {SceneActions} from "./scene.js" */
/** @import {Variant} from "../types.js" */

/** Up to this many bytes, a file's sound games are listed too, so that any can be opened. */
const smallFile = 1 << 20;

const text = byId("pgn", HTMLTextAreaElement);
const untagged = byId("pgn-variant", HTMLSelectElement);

/** @param {Variant[]} variants the default first */
export function offerVariants(variants) {
  // Naming no variant lets the server tell from a game's position that it is not the default.
  /** @param {Variant} variant */
  const option = (variant) => html("option", { value: variant === variants[0] ? "" : variant.id }, variant.name);
  untagged.append(...grouped(variants).map(([label, members]) => html("optgroup", { label }, ...members.map(option))));
}

/** @param {SceneActions["open"]} open shows a game in the Play tab */
export function startCheckTab(open) {
  const tab = new CheckTab(open);
  const chooser = byId("pgn-file", HTMLInputElement);
  onSubmit("pgn-form", () => tab.checkText());
  onClick("sample", () => tab.checkSample());
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) tab.check(chooser.files[0], chooser.files[0].name);
    chooser.value = "";
  });
  listenForDrops(
    (file) => tab.check(file, file.name),
    (source, reason) => tab.refuse(source, reason),
  );
}

class CheckTab {
  #panel = exchangePanel(byId("check-exchange"));
  #transport = new Transport(this.#panel.show);
  // Drawing a board is not the call that this tab is about, so it stays out of the panel.
  #quietTransport = new Transport(() => {});
  #queue = new TaskQueue(byId("check"), (error) => setText("scene-error", reasonOf(error)));
  #scene;
  #running = new AbortController();

  /** @param {SceneActions["open"]} open */
  constructor(open) {
    this.#transport.onCancel = this.#quietTransport.onCancel = () => this.#queue.clear();
    this.#scene = new Scene(new Api(this.#quietTransport), { open, enqueue: (task) => this.#enqueue(task) });
  }

  checkText() {
    this.check(new PastedText(text.value), "The text above");
  }

  checkSample() {
    this.#enqueue(async () => {
      try {
        text.value = await new Api(this.#quietTransport).getText(new URL("../../sample.pgn", import.meta.url));
        this.checkText();
      } catch (error) {
        this.refuse("The sample", reasonOf(error));
      }
    });
  }

  /**
   * @param {Blob} file
   * @param {string} source what to call it
   */
  check(file, source) {
    const options = { variant: untagged.value, problemsOnly: file.size > smallFile };
    const apply = file instanceof PastedText ? this.#fixerOf(file.content) : undefined;
    this.#startOver(async (signal) => {
      const findings = new Findings(source, options.problemsOnly, (report, finding) =>
        this.#enqueue(() => signal.aborted || this.#scene.show({ report, finding, untagged: options.variant, apply })),
      );
      try {
        findings.finish(
          await new Api(this.#transport).checkPgn(file, options, signal, (report) => findings.add(report)),
        );
      } catch (error) {
        if (!signal.aborted) findings.fail(reasonOf(error));
      }
    });
  }

  /**
   * @param {string} source
   * @param {string} reason why it cannot be checked
   */
  refuse(source, reason) {
    this.#startOver(() => new Findings(source, false, () => {}).fail(reason));
  }

  /**
   * @param {string} checked the text as it was checked
   * @returns {import("./scene.js").ApplyFix}
   */
  #fixerOf(checked) {
    return (place, fix) => {
      if (text.value !== checked) throw new Error("The text has changed since it was checked. Check it again first.");
      const { mended, start, end } = withFix(checked, place, fix);
      text.value = mended;
      text.setSelectionRange(start, end);
      this.checkText();
    };
  }

  /**
   * Ends the check before, and leaves nothing of it on the page.
   * @param {(signal: AbortSignal) => unknown} task
   */
  #startOver(task) {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#enqueue(() => {
      this.#scene.hide();
      this.#panel.hide();
      return task(signal);
    });
  }

  /** @param {() => unknown} task */
  #enqueue(task) {
    this.#quietTransport.cancelIfFailing();
    this.#queue.add(() => {
      setText("scene-error", "");
      return task();
    });
  }
}
