// The Play tab: runs what the user asks for in order, and keeps the page and its address in step.

import { byId } from "../dom.js";
import { Refusal } from "../model/game.js";
import { openGame, savedOf } from "../model/saved-game.js";
import { Api } from "../network/api.js";
import { TaskQueue } from "../queue.js";
import { selectTab } from "../tabs.js";
import { reasonOf } from "../words.js";
import { showNotice } from "./game-panel.js";
import { clockIn, gameIn, linkTo } from "./link.js";
import { MatchPanel } from "./match-panel.js";
import { Picker } from "./picker.js";
import { PlayView } from "./play-view.js";
import { WinPanel } from "./win-panel.js";

/** @import {SavedClock} from "./match-panel.js" */
/** @import {SavedGame} from "../model/saved-game.js" */
/** @import {Place} from "../model/selection.js" */
/** @import {Transport} from "../network/transport.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {Color, Ending} from "../types.js" */

/** @typedef {Awaited<ReturnType<typeof openGame>>} Opened */

export class PlayTab {
  #transport;
  #defaultVariant;
  #queue = new TaskQueue(byId("play"), (error) => this.#showFailure(error));
  fixtures = {
    picker: new Picker(() => this.act(() => this.select(undefined))),
    match: new MatchPanel(
      () => this.act(() => {}),
      () => this.#keepInAddress(),
    ),
    win: new WinPanel(
      (node) => this.fixtures.view(node),
      () => this.isBusy || this.#queue.add(() => this.view(this.game.viewed.children[0])),
    ),
    /** @param {string} move */
    play: (move) => this.actHere(() => this.play(move)),
    /** @param {MoveNode} node */
    view: (node) => this.actOnThisGame(() => this.view(node)),
  };

  /**
   * Starts with the game in the page's address. If that is no game it says why, and
   * offers a new one without touching the address, which may only need a small mend.
   * @param {Transport} transport
   * @param {string} defaultVariant
   */
  static async start(transport, defaultVariant) {
    const api = new Api(transport);
    const fragment = location.hash;
    const opened = await openLink(api, fragment, defaultVariant).catch(async (error) => {
      const { game } = await openGame(api, { variant: defaultVariant });
      return { game, remarks: [reasonOf(error)], clock: {} };
    });
    const tab = new PlayTab(transport, defaultVariant, opened);
    if (location.hash !== fragment) tab.#followLink();
    return tab;
  }

  /**
   * @param {Transport} transport
   * @param {string} defaultVariant
   * @param {Opened & {clock: SavedClock}} opened
   */
  constructor(transport, defaultVariant, opened) {
    this.#transport = transport;
    this.#defaultVariant = defaultVariant;
    this.api = new Api(transport);
    this.shown = this.#show(opened);
    // What was tapped during a wait was meant for the position that now does not come.
    transport.onCancel = () => this.#queue.clear();
    addEventListener("hashchange", () => this.#followLink());
    byId("play").dataset.ready = "";
    byId("play").setAttribute("aria-busy", "false");
  }

  get game() {
    return this.shown.game;
  }

  get isBusy() {
    return this.#queue.isBusy;
  }

  /**
   * Does something to the game, after all that was asked for before, and after full time if that is due.
   * @param {() => unknown} action
   */
  act(action) {
    this.#enqueue(async () => {
      if (this.fixtures.match.isTimeUp) await this.end({ event: "EVENT_FULL_TIME" });
      await action();
    });
  }

  /**
   * Like act, but does nothing if the position has changed meanwhile: a button pressed twice during a wait acts once.
   * @param {() => unknown} action
   */
  actHere(action) {
    const { viewed } = this.game;
    this.act(() => viewed === this.game.viewed && action());
  }

  /**
   * Like act, but does nothing if another game has been opened meanwhile.
   * @param {() => unknown} action
   */
  actOnThisGame(action) {
    const { game } = this;
    this.act(() => game === this.game && action());
  }

  /**
   * Opens a game as a new entry of the history, so that Back returns to the present one.
   * @param {SavedGame} saved
   * @param {string} [position] the position to view, in place of the last
   */
  open(saved, position) {
    selectTab("play-tab");
    this.#enqueue(async () => {
      const opened = await openGame(this.api, saved);
      const { root } = opened.game;
      const wanted = position && [root, ...root.descendants()].find((node) => node.position === position);
      if (wanted) await opened.game.view(wanted);
      this.shown = this.#show({ ...opened, clock: {} });
      history.pushState(null, "", this.#link);
      scrollTo(0, 0);
    });
  }

  /** @param {Place | undefined} place */
  select(place) {
    this.shown.input.select(place);
    this.shown.showInput();
  }

  /** @param {MoveNode | undefined} node */
  async view(node) {
    if (!node) return;
    const isNext = node.parent === this.game.viewed;
    await this.game.view(node);
    this.shown.showGame();
    if (isNext) this.shown.animate();
  }

  /**
   * @param {string} move
   * @param {{slide?: boolean, color?: Color}} options
   */
  async play(move, { slide = true, color } = {}) {
    const changes = await this.game.play(move, color);
    this.fixtures.match.startIfInPlay(this.game);
    this.showChange();
    if (slide) this.shown.animate(changes);
  }

  /** @param {Ending} ending */
  async end(ending) {
    await this.game.end(ending);
    this.showChange();
  }

  /** Shows a change to the game on the page and in the address. */
  showChange() {
    this.shown.showGame();
    this.#keepInAddress();
  }

  get #link() {
    return linkTo(savedOf(this.game), this.fixtures.match.saved);
  }

  #keepInAddress() {
    history.replaceState(null, "", this.#link);
  }

  /** @param {() => unknown} task */
  #enqueue(task) {
    this.#transport.cancelIfFailing();
    this.#queue.add(() => {
      this.fixtures.win.stopPlaying();
      showNotice("");
      return task();
    });
  }

  #followLink() {
    const fragment = location.hash;
    selectTab("play-tab");
    this.#enqueue(async () => {
      this.shown = this.#show(await openLink(this.api, fragment, this.#defaultVariant));
      // A move that was on its way has written the game before over the link.
      if (location.hash !== fragment) this.#keepInAddress();
    });
  }

  /** @param {Opened & {clock: SavedClock}} opened */
  #show({ game, remarks, clock }) {
    this.fixtures.match.restore(clock);
    showNotice(remarks.join(" "), "warning");
    return new PlayView(game, this.fixtures);
  }

  /** @param {unknown} error */
  #showFailure(error) {
    showNotice(reasonOf(error));
    this.fixtures.win.stopPlaying();
    this.shown.input.select(undefined);
    this.shown.showInput(error instanceof Refusal ? error.squares : []);
  }
}

/**
 * @param {Api} api
 * @param {string} fragment
 * @param {string} defaultVariant
 */
async function openLink(api, fragment, defaultVariant) {
  try {
    return { ...(await openGame(api, gameIn(fragment, defaultVariant))), clock: clockIn(fragment) };
  } catch (cause) {
    throw new Error(`This link cannot be opened. ${reasonOf(cause)}`, { cause });
  }
}
