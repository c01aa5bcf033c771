// The Check PGN tab: sends pasted text or a file to the server as it is, byte for byte.

import { Api } from "./api.js";
import { byId, html, onClick, onSubmit, setText } from "./dom.js";
import { exchangePanel } from "./exchange-panel.js";
import { Findings } from "./findings.js";
import { taskQueue } from "./queue.js";
import { showScene } from "./scene.js";
import { selectTab } from "./tabs.js";
import { reasonOf } from "./words.js";

/** @import {Variant} from "./types.js" */

/** @param {Variant[]} variants the default first */
export function startCheckTab(variants) {
  const api = new Api(exchangePanel(byId("check-exchange")));
  // Drawing a board is not the call that this tab is about, so it stays out of the panel.
  const quietApi = new Api(() => {});
  const enqueue = taskQueue(byId("check"), (error) => setText("check-notice", reasonOf(error)));
  const text = byId("pgn", HTMLTextAreaElement);
  const chooser = byId("pgn-file", HTMLInputElement);
  const untagged = byId("pgn-variant", HTMLSelectElement);
  let running = new AbortController();

  /** @param {File} file */
  const check = (file, source = file.name) => {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    enqueue(async () => {
      byId("scene").hidden = true;
      const findings = new Findings(source, (report, finding) => {
        const variant = variants.find(({ id }) => id === report.variant);
        enqueue(() => signal.aborted || showScene(quietApi, variant, report, finding));
      });
      try {
        findings.finish(await api.checkPgn(file, untagged.value, signal, (report) => findings.add(report)));
      } catch (error) {
        if (!signal.aborted) findings.fail(reasonOf(error));
      }
    });
  };
  const checkText = () => check(new File([text.value], "games.pgn"), "The text above");

  // Naming no variant lets the server tell from a game's position that it is not the default.
  untagged.append(...variants.map(({ id, name }, index) => html("option", { value: index ? id : "" }, name)));
  onSubmit("pgn-form", checkText);
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) check(chooser.files[0]);
    chooser.value = "";
  });
  onClick("sample", () =>
    enqueue(async () => {
      text.value = await (await fetch(new URL("../sample.pgn", import.meta.url))).text();
      checkText();
    }),
  );
  onClick("scene-link", () => selectTab("play-tab"));
  listenForDrops(check);
}

/**
 * Takes a file dropped anywhere, which the browser would otherwise open in place of the game.
 * @param {(file: File) => void} check
 */
function listenForDrops(check) {
  const { classList } = byId("check");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    selectTab("check-tab");
    classList.add("receiving");
  });
  addEventListener("dragleave", () => classList.remove("receiving"));
  addEventListener("drop", (event) => {
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    classList.remove("receiving");
    selectTab("check-tab");
    if (another)
      new Findings("Several files", () => {}).fail(
        "Drop one file at a time. The command “arbiter check” takes a whole folder.",
      );
    else check(file);
  });
}
