// Shows the last call: a curl line that repeats it, and the reply.

import { copy } from "../clipboard.js";
import { button, html } from "../dom.js";
import { curlLine } from "./curl.js";

/** @import {Exchange} from "./transport.js" */

/** Values that fit in this many characters stay on one line. */
const shortValue = 40;
/** More characters than this would slow the page down. The line that is copied is whole. */
const mostShown = 30_000;

/** @param {HTMLElement} root */
export function exchangePanel(root) {
  let line = "";
  const request = html("pre", { class: "request", tabindex: "0", role: "group", "aria-label": "Request" });
  const reply = html("pre", { class: "reply", tabindex: "0", role: "group", "aria-label": "Reply" });
  const status = html("span", { class: "badge" });
  const copyButton = button({}, () => copy(line, copyButton), "Copy curl");
  root.append(
    html("header", {}, html("h2", { class: "label" }, "Last request"), copyButton),
    request,
    html("header", {}, html("h2", { class: "label" }, "Reply"), status),
    reply,
  );

  return {
    /** @param {Exchange} exchange */
    show(exchange) {
      root.hidden = false;
      line = curlLine(exchange);
      request.textContent = clipped(line);
      status.textContent = `${exchange.status} in ${Math.ceil(exchange.milliseconds)} ms`;
      reply.replaceChildren(colored(clipped(exchange.replies.map((value) => indented(value, "")).join("\n"))));
    },
    hide() {
      root.hidden = true;
    },
  };
}

/** @param {string} text */
function clipped(text) {
  return text.length > mostShown ? `${text.slice(0, mostShown)} …` : text;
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
