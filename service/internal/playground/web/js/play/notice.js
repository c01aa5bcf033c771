// The Play tab's one line for a refusal or a warning.

import { byId, setText } from "../dom.js";

/**
 * @param {string} text
 * @param {"refusal" | "warning"} [kind]
 */
export function showNotice(text, kind = "refusal") {
  setText("notice", text);
  byId("notice").classList.toggle("warning", kind === "warning");
}

/**
 * Warns, and keeps what has been said since the user last did something.
 * @param {string} text
 */
export function addNotice(text) {
  const said = byId("notice").textContent ?? "";
  if (!said.includes(text)) showNotice(`${said} ${text}`.trim(), "warning");
}
