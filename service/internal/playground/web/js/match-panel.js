// The score and the match clock of a game with a ball. The server keeps no time: this does.

import { byId, onClick, setText } from "./dom.js";

/** @import {Game} from "./game.js" */

const minute = 60_000;

export class MatchPanel {
  #length = byId("match-length", HTMLSelectElement);
  #onFullTime;
  /** Milliseconds left at the last tick. */
  #left = 0;
  #lastTick = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;
  /** Until the clock has been started once, putting the ball in play starts it. */
  #fresh = true;

  /** @param {() => void} onFullTime */
  constructor(onFullTime) {
    this.#onFullTime = onFullTime;
    this.#length.addEventListener("change", () => this.reset());
    onClick("clock-toggle", () => (this.#ticker ? this.#stop() : this.#start()));
    onClick("full-time", onFullTime);
  }

  reset() {
    this.#fresh = true;
    this.#left = Number(this.#length.value) * minute;
    this.#stop();
  }

  /**
   * Call it after each move.
   * @param {Game} game
   */
  startIfInPlay(game) {
    if (this.#fresh && game.state.football?.ball) this.#start();
  }

  /** @param {Game} game */
  show({ state: { football }, isOver }) {
    byId("match").hidden = !football;
    if (!football) return;
    setText("score", `${football.whiteGoals} – ${football.blackGoals}`);
    for (const id of ["clock-toggle", "full-time"]) byId(id, HTMLButtonElement).disabled = isOver;
    if (isOver) this.#stop();
  }

  #start() {
    if (this.#left === 0) this.reset();
    this.#fresh = false;
    this.#lastTick = Date.now();
    this.#ticker = setInterval(() => this.#tick(), 200);
    this.#showClock();
  }

  #stop() {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
    this.#showClock();
  }

  /** Counts real time, since a browser slows the timers of a tab that is not in view. */
  #tick() {
    const now = Date.now();
    this.#left = Math.max(0, this.#left - (now - this.#lastTick));
    this.#lastTick = now;
    this.#showClock();
    if (this.#left > 0) return;
    this.#stop();
    this.#onFullTime();
  }

  #showClock() {
    const seconds = Math.ceil(this.#left / 1000);
    setText("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    setText("clock-toggle", this.#ticker ? "Pause" : "Start");
    this.#length.disabled = this.#ticker !== undefined;
  }
}
