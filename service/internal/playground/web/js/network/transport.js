// The one place that sends requests: it shows the wait, times out, and tries again.
// Every call of the API is safe to repeat.

import { apiKey, askForKey } from "./api-key.js";
import { endFailurePauses, WaitSign } from "./waiting.js";
import { Unanswered, Watchdog } from "./watchdog.js";

/** @import {Setback} from "./waiting.js" */

/**
 * @typedef {object} Call
 * @property {string} path
 * @property {string | Blob} [body] JSON, or a file; without one the call is a GET
 * @property {number} [extraSeconds] how much longer than usual the server may be silent
 * @property {AbortSignal} [signal]
 */

/**
 * One call and its answer.
 * @typedef {object} Exchange
 * @property {string} url
 * @property {string | Blob} [body]
 * @property {boolean} keyed whether an API key was sent
 * @property {string} languages what was sent as Accept-Language
 * @property {number} status
 * @property {number} milliseconds
 * @property {unknown[]} replies one, or the lines of a stream
 */

/**
 * Reads the text of a good reply, and tells `show` what to display of it.
 * @template T
 * @typedef {(text: AsyncIterable<string>, show: (replies: unknown[]) => void) => Promise<T>} Reader
 */

/** How long a first attempt bears silence. Each later one bears as much again, for a link that is only slow. */
const silentSeconds = 10;
/** The seconds to wait after each failure. After the last, the user decides. */
const pauses = [1, 2, 4, 8, 15];
/** The statuses by which the server, or a proxy before it, says that another attempt may succeed. */
const passing = [408, 502, 503, 504];
/** The statuses with which a network may show its own page in place of the server's answer. */
const barring = [302, 401, 403];
const intercepted = "Something other than the server has answered, perhaps a Wi-Fi login.";

export class Transport {
  #onExchange;
  #cancelling = new AbortController();
  /** @type {Set<Call>} */
  #failing = new Set();
  /** @type {(() => void) | undefined} once set, the user may cancel a call that is slow */
  onCancel;

  /** @param {(exchange: Exchange) => void} onExchange is told of every answer */
  constructor(onExchange) {
    this.#onExchange = onExchange;
  }

  /** Whether a call has failed and is being repeated. */
  get isFailing() {
    return this.#failing.size > 0;
  }

  /** Gives up a call that is failing: the user has gone on to something else. */
  cancelIfFailing() {
    if (this.isFailing) this.#cancel();
  }

  /**
   * Sends a request until it is answered or cancelled, and throws the server's message for an error.
   * @template T
   * @param {Call} call
   * @param {Reader<T>} read
   */
  async send(call, read) {
    const signal = AbortSignal.any([this.#cancelling.signal, ...(call.signal ? [call.signal] : [])]);
    const sign = new WaitSign(this.onCancel && (() => this.#cancel()));
    try {
      for (let failures = 0; ; ) {
        try {
          return await this.#attempt(call, read, signal, silentSeconds * (failures + 1) + (call.extraSeconds ?? 0));
        } catch (error) {
          signal.throwIfAborted();
          if (!(error instanceof Unanswered)) throw error;
          if (error.status === 401 && (await askForKey())) continue;
          if (error.status !== 429) this.#failing.add(call);
          await sign.sitOut(setback(error, failures), signal);
          if (error.status !== 429) failures++;
        }
      }
    } finally {
      this.#failing.delete(call);
      sign.close();
    }
  }

  #cancel() {
    this.#cancelling.abort(new Error("Cancelled before the server had answered."));
    this.#cancelling = new AbortController();
    this.#failing.clear();
    this.onCancel?.();
  }

  /**
   * @template T
   * @param {Call} call
   * @param {Reader<T>} read
   * @param {AbortSignal} cancelled
   * @param {number} seconds of silence, after which the attempt has failed
   */
  async #attempt({ path, body }, read, cancelled, seconds) {
    if (body instanceof Blob) await checkReadable(body);
    const url = new URL(path, document.baseURI).href;
    const keyed = apiKey() !== "";
    // The browser would send its languages unasked, but then the curl line could not repeat them.
    const languages = navigator.languages.join(",");
    const headers = new Headers({ "Accept-Language": languages });
    if (keyed) headers.set("Authorization", `Bearer ${apiKey()}`);
    if (typeof body === "string") headers.set("Content-Type", "application/json");

    const start = performance.now();
    const watchdog = new Watchdog(seconds);
    const signal = AbortSignal.any([cancelled, watchdog.signal]);
    const response = await watchdog.watch(fetch(url, { method: body ? "POST" : "GET", headers, body, signal }));
    const { status } = response;
    /** @param {unknown[]} replies */
    const show = (replies) =>
      this.#onExchange({ url, body, keyed, languages, status, replies, milliseconds: performance.now() - start });
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    if (status === 511 || (isPage && (response.ok || barring.includes(status)))) throw new Unanswered(intercepted);
    if (response.ok) {
      const reply = await read(watchdog.text(response), show).catch((error) => {
        throw error instanceof SyntaxError ? new Unanswered(intercepted) : error;
      });
      endFailurePauses();
      return reply;
    }

    // A proxy in between may answer with something other than JSON.
    const error = await watchdog.watch(response.json().catch(() => ({})));
    show([error]);
    const message = error.message ?? `The server answered with status ${status}.`;
    throw [401, 429, ...passing].includes(status) ? new Unanswered(message, response) : new Error(message);
  }
}

/**
 * @param {Unanswered} error
 * @param {number} failures before this one
 * @returns {Setback}
 */
function setback({ status, message, retryAfter }, failures) {
  if (status === 401) return { message: "This server needs an API key.", seconds: Infinity, action: "Enter key" };
  if (status === 429) return { message: "The server is busy.", seconds: retryAfter };
  const reason = status ? `The server is not available (status ${status}).` : message;
  return { message: reason, seconds: pauses[failures] ?? Infinity, action: "Try again" };
}

/**
 * To fetch, a file that cannot be read is the same as a server that cannot be reached.
 * @param {Blob} file
 */
async function checkReadable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch (cause) {
    throw new Error("The file cannot be read. It may be a folder, or may have changed since it was chosen.", { cause });
  }
}
