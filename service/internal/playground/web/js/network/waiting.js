// The sign that the page is waiting for the server, with the ways out of the wait.

import { byId, onClick, setText } from "../dom.js";

/** A call that is answered within this many milliseconds shows no sign. */
const unnoticed = 600;

/** @type {Set<WaitSign>} the signs that are up, of which the page shows the newest */
const signs = new Set();

onClick("waiting-retry", () => [...signs].at(-1)?.pause?.end());
onClick("waiting-cancel", () => [...signs].at(-1)?.cancel?.());
addEventListener("online", endFailurePauses);

/**
 * What keeps a call from its answer for now.
 * @typedef {object} Setback
 * @property {string} message
 * @property {number} seconds until the next attempt; Infinity leaves that to the user
 * @property {string} [action] the label of a button that makes the attempt at once
 */

/** The sign of one call. */
export class WaitSign {
  text = "";
  /** @type {{action?: string, end: () => void} | undefined} */
  pause;
  #timer = setTimeout(() => this.#show(this.text || "Waiting for the server…"), unnoticed);

  /** @param {(() => void) | undefined} cancel is missing where the page cannot do without the answer */
  constructor(cancel) {
    this.cancel = cancel;
  }

  /**
   * Says what is wrong, and waits until the next attempt is due or the signal aborts.
   * @param {Setback} setback
   * @param {AbortSignal} signal
   */
  async sitOut({ message, seconds, action }, signal) {
    const isTimed = Number.isFinite(seconds);
    await new Promise((resolve) => {
      if (isTimed) setTimeout(resolve, seconds * 1000);
      signal.addEventListener("abort", resolve, { once: true });
      this.pause = { action, end: () => resolve(undefined) };
      this.#show(isTimed ? `${message} Trying again in ${seconds}\u00a0s.` : message);
    });
    this.pause = undefined;
    this.#show("Trying again…");
  }

  close() {
    clearTimeout(this.#timer);
    signs.delete(this);
    showNewest();
  }

  /** @param {string} text */
  #show(text) {
    this.text = text;
    signs.add(this);
    showNewest();
  }
}

/** Lets the calls that have failed try again now. One that the server told to wait goes on waiting. */
export function endFailurePauses() {
  for (const { pause } of signs) if (pause?.action) pause.end();
}

function showNewest() {
  const sign = [...signs].at(-1);
  byId("waiting").classList.toggle("unseen", !sign);
  byId("waiting").classList.toggle("failed", Boolean(sign?.pause?.action));
  setText("waiting-text", sign?.text ?? "");
  setText("waiting-retry", sign?.pause?.action ?? "");
  byId("waiting-retry").hidden = !sign?.pause?.action;
  byId("waiting-cancel").hidden = !sign?.cancel;
}
