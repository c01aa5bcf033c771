// The list of a file's games: what is wrong with them, and then those with nothing wrong.

import { button, byId, html, setText } from "../dom.js";
import { counted, findingText } from "../words.js";

/** @import {Finding, GameReport, Summary} from "../types.js" */

/** A dump can hold millions of faults. Of problems, of warnings and of sound games, the page lists this many. */
const mostListed = 200;

export class Findings {
  #list = byId("problems");
  #problemsOnly;
  #onPick;
  /** In the order of the list. */
  #counts = { problem: 0, warning: 0, sound: 0 };

  static hide() {
    byId("findings").hidden = true;
  }

  /**
   * Empties the list for a new file.
   * @param {string} source what is being checked
   * @param {boolean} problemsOnly whether sound games are left out
   * @param {(report: GameReport, finding: Finding | undefined) => void} onPick
   */
  constructor(source, problemsOnly, onPick) {
    this.#problemsOnly = problemsOnly;
    this.#onPick = onPick;
    this.#list.replaceChildren();
    byId("findings").hidden = false;
    setText("source", source);
    setText("summary", "Checking…");
    setText("check-notice", "");
    setText("unlisted", "");
  }

  /** @param {GameReport} report */
  add(report) {
    if (report.problem) this.#addRow(report, report.problem, "problem");
    for (const warning of report.warnings) this.#addRow(report, warning, "warning");
    if (!report.problem && report.warnings.length === 0) this.#addRow(report, undefined, "sound");
  }

  /** @param {Summary} summary */
  finish({ games, invalid, withWarnings }) {
    const faults = [
      invalid && `${invalid.toLocaleString("en")} not valid`,
      withWarnings && `${withWarnings.toLocaleString("en")} with warnings`,
    ];
    const verdict = `${counted(games, "game")}: ${faults.filter(Boolean).join(", ") || "nothing wrong"}`;
    setText("summary", games ? verdict : "No game was found");
    const { problem, warning, sound } = this.#counts;
    const gaps = [
      Math.max(problem, warning) > mostListed &&
        `At most ${mostListed} problems and ${mostListed} warnings are listed. The command “arbiter check” lists all.`,
      sound > mostListed && `The first ${mostListed} games with nothing wrong are listed.`,
      this.#problemsOnly && "Of a file this large, games with nothing wrong are not listed.",
    ];
    setText("unlisted", gaps.filter(Boolean).join(" "));
    this.#pickFirst();
  }

  /** @param {string} reason */
  fail(reason) {
    setText("summary", "The check did not finish");
    setText("check-notice", reason);
    this.#pickFirst();
  }

  /**
   * @param {GameReport} report
   * @param {Finding | undefined} finding
   * @param {"problem" | "warning" | "sound"} kind
   */
  #addRow(report, finding, kind) {
    if (++this.#counts[kind] > mostListed) return;
    const pick = () => {
      this.#list.querySelector('[aria-current="true"]')?.removeAttribute("aria-current");
      row.setAttribute("aria-current", "true");
      this.#onPick(report, finding);
    };
    const verdict = { problem: "Problem at", warning: "Warning at", sound: "Nothing wrong, from" }[kind];
    const row = button(
      { class: kind },
      pick,
      html("strong", {}, gameTitle(report)),
      finding ? html("span", {}, findingText(finding)) : "",
      html("span", { class: "muted" }, `${verdict} ${place(report, finding)}`),
    );
    // Each kind keeps the file's order.
    const later = { problem: ".warning, .sound", warning: ".sound", sound: ":not(*)" }[kind];
    this.#list.insertBefore(html("li", {}, row), this.#list.querySelector(later)?.parentElement ?? null);
  }

  #pickFirst() {
    if (this.#list.querySelector('[aria-current="true"]')) return;
    this.#list.querySelector("button")?.click();
  }
}

/** @param {GameReport} report */
export function gameTitle({ number, tags }) {
  const players = [tags.White, tags.Black].filter((name) => name && name !== "?").join(" – ");
  return players ? `Game ${number}: ${players}` : `Game ${number}`;
}

/**
 * @param {GameReport} report
 * @param {Finding | undefined} finding
 */
function place(report, finding) {
  const line = `line ${Number(finding?.line) || report.line}`;
  return finding?.column ? `${line}, column ${finding.column}` : line;
}
