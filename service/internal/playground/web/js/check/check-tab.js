// The Check PGN tab: sends pasted text or a file to the server as it is, byte for byte.

import { byId, onClick, onSubmit, setText } from "../dom.js";
import { Api } from "../network/api.js";
import { PastedText } from "../network/curl.js";
import { exchangePanel } from "../network/exchange-panel.js";
import { Transport } from "../network/transport.js";
import { TaskQueue } from "../queue.js";
import { reasonOf } from "../words.js";
import { Draft } from "./draft.js";
import { Findings } from "./findings.js";
import { withFix, withFixAmongGames } from "./fixes.js";
import { chosenOptions, defaults } from "./options.js";
import { withComments } from "./outer-comments.js";
import { Scene } from "./scene.js";

/** @import {ApplyFix, SceneActions} from "./scene.js" */

/** Up to this many bytes, a file's sound games are listed too, so that any can be opened. */
const smallFile = 1 << 20;

/** @param {SceneActions["open"]} open shows a game in the Play tab */
export function startCheckTab(open) {
  const tab = new CheckTab(open);
  const chooser = byId("pgn-file", HTMLInputElement);
  onSubmit("pgn-form", () => tab.check());
  onClick("sample", () => tab.checkSample());
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) tab.check(chooser.files[0]);
    chooser.value = "";
  });
  return tab;
}

class CheckTab {
  #panel = exchangePanel(byId("check-exchange"));
  #transport = new Transport(this.#panel.show);
  // Drawing a board is not the call that this tab is about, so it stays out of the panel.
  #quietTransport = new Transport(() => {});
  #queue = new TaskQueue(byId("check"), (error) => setText("scene-error", reasonOf(error)));
  #draft = new Draft(() => this.#checkDraft());
  #scene;
  #running = new AbortController();

  /** @param {SceneActions["open"]} open */
  constructor(open) {
    this.#transport.onCancel = this.#quietTransport.onCancel = () => this.#queue.clear();
    this.#scene = new Scene(new Api(this.#quietTransport), { open, enqueue: (task) => this.#enqueue(task) });
    this.#checkDraft();
  }

  /** @param {File} [file] without one, the pasted text is checked */
  check(file) {
    this.#draft.choose(file);
  }

  checkSample() {
    this.#enqueue(async () => {
      try {
        const sample = await new Api(this.#quietTransport).getText(new URL("../../sample.pgn", import.meta.url));
        this.#draft.replace("the sample", sample, defaults);
      } catch (error) {
        this.refuse("The sample", reasonOf(error));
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

  #checkDraft() {
    const { file, text } = this.#draft;
    if (!file && !text) {
      this.#startOver(Findings.hide);
      return;
    }
    if (typeof file === "string") {
      this.refuse(file, "A browser forgets a file on a reload. Choose it again.");
      return;
    }
    const body = file ?? new PastedText(text);
    const { encoding, ...reading } = chosenOptions();
    // The browser has decoded what was pasted.
    const options = { ...reading, encoding: file ? encoding : "", problemsOnly: body.size > smallFile };
    const apply = this.#fixerOf(file ? undefined : text);
    this.#startOver(async (signal) => {
      const findings = new Findings(file?.name ?? "The text above", options.problemsOnly, (report, finding) =>
        this.#enqueue(() => signal.aborted || this.#scene.show({ report, finding, reading, apply, isFile: !!file })),
      );
      try {
        findings.finish(
          await new Api(this.#transport).checkPgn(body, options, signal, (report) => findings.add(report)),
        );
      } catch (error) {
        if (!signal.aborted) findings.fail(reasonOf(error));
      }
    });
  }

  /**
   * @param {string | undefined} checked the text as it was checked. The page cannot change a file, so of that it pastes
   *   the mended game.
   * @returns {ApplyFix}
   */
  #fixerOf(checked) {
    return (report, alone, fix) => {
      if (checked && checked !== this.#draft.text) {
        throw new Error("The text has changed since it was checked. Check it again first.");
      }
      const mended = checked
        ? withFixAmongGames(checked, report, alone, fix)
        : withComments(report, withFix(report.source, fix));
      this.#draft.replace(`${fix.moveLabel} ${fix.text}`, mended);
      // The button that was pressed is about to go.
      byId("summary").focus();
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
