// Shows the last call: a curl line that repeats it, and the reply.

import { copy } from "./clipboard.js";
import { button, html } from "./dom.js";

/** @import {Exchange} from "./api.js" */

/** Values that fit in this many characters stay on one line. */
const shortValue = 40;

/**
 * @param {HTMLElement} root
 * @returns {(exchange: Exchange) => void}
 */
export function exchangePanel(root) {
  const request = html("pre", { class: "request", tabindex: "0", role: "group", "aria-label": "Request" });
  const reply = html("pre", { class: "reply", tabindex: "0", role: "group", "aria-label": "Reply" });
  const status = html("span", { class: "badge" });
  const copyButton = button({}, () => copy(request.textContent ?? "", copyButton), "Copy curl");
  root.append(
    html("header", {}, html("h2", { class: "label" }, "Last request"), copyButton),
    request,
    html("header", {}, html("h2", { class: "label" }, "Reply"), status),
    reply,
  );

  return (exchange) => {
    root.hidden = false;
    request.textContent = curlLine(exchange);
    status.textContent = `${exchange.status} in ${Math.ceil(exchange.milliseconds)} ms`;
    reply.replaceChildren(colored(exchange.replies.map((value) => indented(value, "")).join("\n")));
  };
}

/** @param {Exchange} exchange */
function curlLine({ url, body, keyed }) {
  const words = ["curl", quoted(url)];
  // The key itself is never shown: people share their screens and paste curl lines.
  if (keyed) words.push('-H "Authorization: Bearer $API_KEY"');
  if (typeof body === "string") words.push("-d", quoted(body));
  else if (body) words.push("-X POST -T", /^\w[\w.-]*$/.test(body.name) ? body.name : "games.pgn");
  return words.join(" ");
}

/**
 * Quotes text for a POSIX shell.
 * @param {string} text
 */
function quoted(text) {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * Writes JSON with a line for each field, and for each item of a long list.
 * @param {unknown} value
 * @param {string} margin
 * @returns {string}
 */
function indented(value, margin) {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || flat.length <= shortValue) return flat;
  const inner = `${margin}  `;
  if (Array.isArray(value)) {
    if (typeof value[0] !== "object") return flat;
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(",\n")}\n${margin}]`;
  }
  const fields = Object.entries(value).map(
    ([name, field]) => `${inner}${JSON.stringify(name)}: ${indented(field, inner)}`,
  );
  return `{\n${fields.join(",\n")}\n${margin}}`;
}

/** @param {string} json */
function colored(json) {
  const fragment = document.createDocumentFragment();
  for (const [token, string, colon, literal] of json.matchAll(/("(?:[^"\\]|\\.)*")(:)?|([\w.-]+)|[^"\w.-]+/g)) {
    const kind = (colon && "key") || (string && "string") || (literal && "literal");
    fragment.append(kind ? html("span", { class: `json-${kind}` }, token) : token);
  }
  return fragment;
}
