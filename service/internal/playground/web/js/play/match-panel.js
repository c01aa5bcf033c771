// The score and the match clock of a game with a ball. The server keeps no time: this does.

import { byId, onClick, setText } from "../dom.js";

/** @import {Game} from "../model/game.js" */

/**
 * A clock that has never been started has neither `left` nor `until`.
 * @typedef {object} SavedClock
 * @property {number} [minutes] the length of the match
 * @property {number} [left] the seconds left on a clock that is stopped
 * @property {number} [until] when a running clock runs out, in milliseconds since 1970
 */

export class MatchPanel {
  #length = byId("match-length", HTMLSelectElement);
  #onTimeUp;
  /** The length of the match that the clock counts down, in seconds. */
  #wholeSeconds = Number(this.#length.value) * 60;
  /** @type {Omit<SavedClock, "minutes">} */
  #clock = {};
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;

  /**
   * @param {() => void} onTimeUp
   * @param {() => void} onChange is called when the user has set, started or stopped the clock
   */
  constructor(onTimeUp, onChange) {
    this.#onTimeUp = onTimeUp;
    this.#length.addEventListener("change", () => {
      const played = this.#secondsPlayed;
      this.#wholeSeconds = Number(this.#length.value) * 60;
      this.#set(this.#clock.left === undefined ? {} : { left: Math.max(0, this.#wholeSeconds - played) });
      onChange();
    });
    onClick("clock-toggle", () => {
      if (this.#clock.until) this.#stop();
      else this.#start();
      onChange();
    });
  }

  /** The time stays up until the game is over, so no failed call can cancel full time. */
  get isTimeUp() {
    return this.#clock.until !== undefined && this.#secondsLeft === 0;
  }

  /** Whether the clock stands at 0:00, as it does when full time has been undone. */
  get isSpent() {
    return this.#clock.left === 0 && !byId("match").hidden;
  }

  /** @returns {SavedClock} */
  get saved() {
    return byId("match").hidden ? {} : { minutes: Number(this.#length.value), ...this.#clock };
  }

  /** @returns {SavedClock} for a link that is opened later, and must not have run out meanwhile */
  get savedStopped() {
    const { saved } = this;
    return saved.until ? { minutes: saved.minutes, left: this.#secondsLeft } : saved;
  }

  /** @param {SavedClock} saved */
  restore({ minutes, left, until }) {
    if ([...this.#length.options].some(({ value }) => value === String(minutes))) this.#length.value = String(minutes);
    this.#wholeSeconds = Number(this.#length.value) * 60;
    this.#set(until ? { until } : { left });
  }

  /**
   * Call it after each move. Until the clock has been started once, putting the ball in play starts it.
   * @param {Game} game
   */
  startIfInPlay(game) {
    const { left, until } = this.#clock;
    if (left === undefined && !until && !game.isOver && game.finalState.football?.ball) this.#start();
  }

  /** @param {Game} game */
  show({ finalState: { football }, isOver }) {
    byId("match").hidden = !football;
    if (this.#clock.until && (isOver || !football)) this.#stop();
    if (!football) return;
    setText("score", `${football.whiteGoals} – ${football.blackGoals}`);
    for (const id of ["clock-toggle", "full-time"]) byId(id, HTMLButtonElement).disabled = isOver;
  }

  /** Goes by real time, since a browser slows the timers of a tab that is not in view. */
  get #secondsLeft() {
    const { left = Infinity, until } = this.#clock;
    const seconds = until ? Math.ceil((until - Date.now()) / 1000) : left;
    return Math.max(0, Math.min(seconds, this.#wholeSeconds));
  }

  get #secondsPlayed() {
    return this.#wholeSeconds - this.#secondsLeft;
  }

  #start() {
    this.#set({ until: Date.now() + (this.#secondsLeft || this.#wholeSeconds) * 1000 });
  }

  #stop() {
    this.#set({ left: this.#secondsLeft });
  }

  /** @param {Omit<SavedClock, "minutes">} clock */
  #set(clock) {
    this.#clock = clock;
    clearInterval(this.#ticker);
    if (clock.until) this.#ticker = setInterval(() => this.#tick(), 200);
    this.#showClock();
  }

  #tick() {
    this.#showClock();
    if (!this.isTimeUp) return;
    clearInterval(this.#ticker);
    byId("clock-toggle", HTMLButtonElement).disabled = true;
    this.#onTimeUp();
  }

  #showClock() {
    const seconds = this.#secondsLeft;
    setText("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    setText("clock-toggle", this.#clock.until ? "Pause" : "Start");
    this.#length.disabled = this.#clock.until !== undefined;
    // A match cannot be shorter than what has been played of it.
    for (const option of this.#length.options) option.disabled = Number(option.value) * 60 < this.#secondsPlayed;
  }
}
