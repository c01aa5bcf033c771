// The Play tab: runs what the user asks for in order, and keeps the page and its address in step.

import { byId } from "../dom.js";
import { Refusal } from "../model/game.js";
import { openGame, savedOf } from "../model/saved-game.js";
import { Api } from "../network/api.js";
import { TaskQueue } from "../queue.js";
import { selectTab } from "../tabs.js";
import { reasonOf } from "../words.js";
import { downloadPgn, remarksOnFile } from "./download.js";
import { clockIn, gameIn, isFlippedIn, linkTo } from "./link.js";
import { MatchPanel } from "./match-panel.js";
import { addNotice, showNotice } from "./notice.js";
import { Picker } from "./picker.js";
import { PlayView } from "./play-view.js";
import { WinPanel } from "./win-panel.js";

/** @import {SavedClock} from "./match-panel.js" */
/** @import {SavedGame} from "../model/saved-game.js" */
/** @import {Place} from "../model/selection.js" */
/** @import {Transport} from "../network/transport.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {Color, Ending} from "../types.js" */

/** @typedef {Awaited<ReturnType<typeof openGame>> & {clock: SavedClock, flipped?: boolean}} Opened */

/** Not every browser opens an address of more characters. */
const longestLink = 1_000_000;

export class PlayTab {
  #transport;
  #defaultVariant;
  #isFlipped = false;
  /** Whether the task that is running only waits to view a position. */
  #isViewing = false;
  #isTooLongForLink = false;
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
   * @param {Opened} opened
   */
  constructor(transport, defaultVariant, opened) {
    this.#transport = transport;
    this.#defaultVariant = defaultVariant;
    this.api = new Api(transport);
    this.shown = this.#show(opened);
    transport.onCancel = () => this.#dropWaiting();
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("beforeunload", (event) => this.#hasUnkept && event.preventDefault());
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
   * Like act, but not if the position has changed meanwhile: a button pressed twice during a wait acts once.
   * @param {() => unknown} action
   */
  actHere(action) {
    const { viewed } = this.game;
    this.act(() => (viewed === this.game.viewed ? action() : sayOvertaken()));
  }

  /**
   * Like act, but not if another game has been opened meanwhile.
   * @param {() => unknown} action
   */
  actOnThisGame(action) {
    const { game } = this;
    this.act(() => (game === this.game ? action() : sayOvertaken()));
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
      history.pushState(null, "", this.#link(this.fixtures.match.saved));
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
    this.#isViewing = true;
    await this.game.view(node).finally(() => {
      this.#isViewing = false;
    });
    this.shown.showGame();
    if (isNext) this.shown.animate();
  }

  /**
   * @param {string} move
   * @param {{slide?: boolean, color?: Color}} options
   */
  async play(move, { slide = true, color } = {}) {
    const { viewed, last, isOver } = this.game;
    if (this.fixtures.match.isSpent && viewed === last && !isOver) await this.end({ event: "EVENT_FULL_TIME" });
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

  async undo() {
    await this.game.undo();
    this.showChange();
    if (this.fixtures.match.isSpent && !this.game.isOver) {
      showNotice("No time is left. To play on, choose a longer match or press Start.", "warning");
    }
  }

  /** It needs no answer from the server, so it waits for none. */
  flip() {
    this.#isFlipped = !this.#isFlipped;
    this.shown.flip();
    this.#keepInAddress();
  }

  async save() {
    await downloadPgn(this.api, this.game);
    for (const remark of remarksOnFile(this.game)) addNotice(remark);
  }

  /** The game's address, for someone who opens it later. */
  get address() {
    return new URL(this.#link(this.fixtures.match.savedStopped), location.href).href;
  }

  /** Shows a change to the game on the page and in the address. */
  showChange() {
    this.shown.showGame();
    this.#keepInAddress();
  }

  /** Whether a reload would lose something: the address holds neither what waits nor too long a game. */
  get #hasUnkept() {
    return this.#isTooLongForLink || (this.isBusy && !this.#isOnlyViewing);
  }

  get #isOnlyViewing() {
    return this.#isViewing && !this.#queue.hasWaiting;
  }

  /** @param {SavedClock} clock */
  #link(clock) {
    const link = linkTo(savedOf(this.game), { ...clock, flipped: this.#isFlipped });
    this.#isTooLongForLink = link.length > longestLink;
    if (!this.#isTooLongForLink) return link;
    addNotice("This game is too long for a link, so a reload would lose it. Save PGN keeps it.");
    return linkTo(this.game.afresh, {});
  }

  #keepInAddress() {
    history.replaceState(null, "", this.#link(this.fixtures.match.saved));
  }

  /** @param {() => unknown} task */
  #enqueue(task) {
    // Only a look at a position may be given up unasked: a move or a Save waits for the server to return.
    if (this.#isOnlyViewing && this.#transport.isFailing) {
      this.#transport.cancelIfFailing();
      this.#queue.add(() => showNotice(""));
    }
    // Not when the task begins, or it would wipe out the failure of the one before.
    showNotice("");
    this.#queue.add(() => {
      this.fixtures.win.stopPlaying();
      return task();
    });
  }

  /** What was tapped during a wait was meant for the position that now does not come. */
  #dropWaiting() {
    if (!this.#queue.hasWaiting) return;
    this.#queue.clear();
    this.#queue.add(() => addNotice("What was pressed during the wait was cancelled too."));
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

  /** @param {Opened} opened */
  #show({ game, remarks, clock, flipped = false }) {
    this.fixtures.match.restore(clock);
    for (const remark of remarks) addNotice(remark);
    const view = new PlayView(game, this.fixtures);
    this.#isFlipped = flipped;
    this.#isTooLongForLink = false;
    if (flipped) view.flip();
    return view;
  }

  /** @param {unknown} error */
  #showFailure(error) {
    showNotice(reasonOf(error));
    this.fixtures.win.stopPlaying();
    this.shown.input.select(undefined);
    this.shown.showInput(error instanceof Refusal ? error.squares : []);
  }
}

function sayOvertaken() {
  addNotice("What was pressed during the wait was not done, since the position has changed.");
}

/**
 * @param {Api} api
 * @param {string} fragment
 * @param {string} defaultVariant
 */
async function openLink(api, fragment, defaultVariant) {
  try {
    const opened = await openGame(api, gameIn(fragment, defaultVariant));
    return { ...opened, clock: clockIn(fragment), flipped: isFlippedIn(fragment) };
  } catch (cause) {
    throw new Error(`This link cannot be opened. ${reasonOf(cause)}`, { cause });
  }
}
