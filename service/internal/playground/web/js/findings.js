// The list of what is wrong with a file's games.

import { button, byId, html, setText } from "./dom.js";
import { counted } from "./words.js";

/** @import {Finding, GameReport, Summary} from "./types.js" */

/** A dump can hold millions of faults. Of problems, and of warnings, the page lists this many. */
const mostListed = 200;

export class Findings {
  #list = byId("problems");
  #onPick;
  #counts = { problem: 0, warning: 0 };

  /**
   * Empties the list for a new file.
   * @param {string} source what is being checked
   * @param {(report: GameReport, finding: Finding) => void} onPick
   */
  constructor(source, onPick) {
    this.#onPick = onPick;
    this.#list.replaceChildren();
    byId("findings").hidden = false;
    setText("source", source);
    setText("summary", "Checking…");
    this.#note("", false);
  }

  /** @param {GameReport} report */
  add(report) {
    if (report.problem) this.#addRow(report, report.problem, "problem");
    for (const warning of report.warnings) this.#addRow(report, warning, "warning");
  }

  /** @param {Summary} summary */
  finish({ games, invalid, withWarnings }) {
    const faults = [
      invalid && `${invalid.toLocaleString("en")} not valid`,
      withWarnings && `${withWarnings.toLocaleString("en")} with warnings`,
    ];
    setText("summary", `${counted(games, "game")}: ${faults.filter(Boolean).join(", ") || "nothing wrong"}`);
    if (Math.max(this.#counts.problem, this.#counts.warning) > mostListed) {
      this.#note(
        `At most ${mostListed} problems and ${mostListed} warnings are listed. The command “arbiter check” lists all.`,
        true,
      );
    }
    this.#pickFirst();
  }

  /** @param {string} reason */
  fail(reason) {
    setText("summary", "The check did not finish");
    this.#note(reason, false);
    this.#pickFirst();
  }

  /**
   * @param {GameReport} report
   * @param {Finding} finding
   * @param {"problem" | "warning"} kind
   */
  #addRow(report, finding, kind) {
    if (++this.#counts[kind] > mostListed) return;
    const pick = () => {
      for (const other of this.#list.querySelectorAll("button"))
        other.setAttribute("aria-current", String(other === row));
      this.#onPick(report, finding);
    };
    const row = button(
      { class: kind },
      pick,
      html("strong", {}, gameTitle(report)),
      html("span", {}, findingText(finding)),
      html("span", { class: "muted" }, `${kind === "warning" ? "Warning" : "Problem"} at ${place(report, finding)}`),
    );
    // Problems come before warnings, and each kind keeps the file's order.
    const firstWarning = kind === "problem" ? this.#list.children.item(this.#counts.problem - 1) : null;
    this.#list.insertBefore(html("li", {}, row), firstWarning);
  }

  #pickFirst() {
    if (this.#list.querySelector('[aria-current="true"]')) return;
    this.#list.querySelector("button")?.click();
  }

  /**
   * @param {string} text
   * @param {boolean} mild
   */
  #note(text, mild) {
    setText("check-notice", text);
    byId("check-notice").classList.toggle("warning", mild);
  }
}

/** @param {GameReport} report */
export function gameTitle({ number, tags }) {
  const players = [tags.White, tags.Black].filter((name) => name && name !== "?").join(" – ");
  return players ? `Game ${number}: ${players}` : `Game ${number}`;
}

/** @param {Finding} finding */
export function findingText({ move, message, rejection }) {
  return move && rejection ? `${move}: ${rejection.message}` : message;
}

/**
 * @param {GameReport} report
 * @param {Finding} finding
 */
function place(report, { line, column, ply }) {
  const parts = [`line ${Number(line) || report.line}`, column && `column ${column}`, ply && `ply ${ply}`];
  return parts.filter(Boolean).join(", ");
}
