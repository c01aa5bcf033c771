// The Play tab: what each gesture and button does to the game.

import { copy } from "./clipboard.js";
import { byId, onClick, onSubmit } from "./dom.js";
import { downloadPgn } from "./download.js";
import { Game, Refusal } from "./game.js";
import { passIn, showNotice } from "./game-panel.js";
import { nextPlacement } from "./line-up.js";
import { gameIn, linkTo } from "./link.js";
import { MatchPanel } from "./match-panel.js";
import { Picker } from "./picker.js";
import { PlayView } from "./play-view.js";
import { listenToPointer } from "./pointer.js";
import { taskQueue } from "./queue.js";
import { reasonOf, sideName } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {SavedGame} from "./game.js" */
/** @import {Color, Ending} from "./types.js" */

/** @type {Color[]} */
const sides = ["COLOR_WHITE", "COLOR_BLACK"];

export class PlayTab {
  #api;
  #defaultVariant;
  #view;
  #enqueue = taskQueue(byId("play"), (error) => this.#showFailure(error));
  #fixtures = {
    picker: new Picker(() => this.#cancel()),
    match: new MatchPanel(() => this.#act(() => this.#end({ event: "EVENT_FULL_TIME" }))),
    /** @param {string} move */
    play: (move) => this.#act(() => this.#play(move)),
    /** @param {number} plies */
    goTo: (plies) => this.#act(() => this.#change(this.#game.goTo(plies))),
  };

  /**
   * Starts with the game in the page's address. If that is no game it says why, and
   * offers a new one without touching the address, which may only need a small mend.
   * @param {Api} api
   * @param {string} defaultVariant
   */
  static async start(api, defaultVariant) {
    try {
      return new PlayTab(api, defaultVariant, await Game.open(api, gameIn(location.hash, defaultVariant)));
    } catch (error) {
      const tab = new PlayTab(api, defaultVariant, await Game.open(api, { variant: defaultVariant }));
      showNotice(badLink(error).message);
      return tab;
    }
  }

  /**
   * @param {Api} api
   * @param {string} defaultVariant
   * @param {Game} game
   */
  constructor(api, defaultVariant, game) {
    this.#api = api;
    this.#defaultVariant = defaultVariant;
    this.#view = new PlayView(game, this.#fixtures);
    this.#listenToBoard();
    this.#listenToGameButtons();
    this.#listenToEndings();
    addEventListener("hashchange", () => this.#followLink(location.hash));
    byId("play").dataset.ready = "";
    byId("play").setAttribute("aria-busy", "false");
  }

  get #game() {
    return this.#view.game;
  }

  #listenToBoard() {
    listenToPointer(byId("table"), {
      tap: (place) => this.#act(() => this.#enter(this.#view.input.tap(place), true)),
      lift: (place) => this.#act(() => this.#select(place)),
      drop: (square) => this.#act(() => this.#enter(this.#view.input.sendTo(square), false)),
    });
    byId("play").addEventListener("keydown", (event) => event.key === "Escape" && this.#cancel());

    const typed = byId("move-text", HTMLInputElement);
    onSubmit("move-form", () => {
      const text = typed.value;
      this.#act(async () => {
        await this.#play(text);
        if (typed.value === text) typed.value = "";
      });
    });
  }

  #listenToGameButtons() {
    onClick("pass", () => this.#act(() => this.#enter(passIn(this.#game)?.uci, true)));
    onClick("line-up", () => this.#act(() => this.#lineUp()));
    onClick("undo", () => this.#act(() => this.#change(this.#game.undo())));
    onClick("flip", () => this.#act(() => this.#view.flip()));
    onClick("download", () => this.#act(() => downloadPgn(this.#game)));
    onClick("copy-link", () => copy(new URL(linkTo(this.#game.saved), location.href).href, byId("copy-link")));
    onClick("new-game", () => this.#setUp(""));
    onSubmit("position-form", () => this.#setUp(byId("position", HTMLInputElement).value));
  }

  #listenToEndings() {
    onClick("resign", () => this.#askSide("Who resigns?", "EVENT_RESIGNATION"));
    onClick("flag", () => this.#askSide("Whose time has run out?", "EVENT_TIMEOUT"));
    onClick("agree", () => this.#act(() => this.#end({ event: "EVENT_AGREEMENT" })));
    onClick("claim", () => this.#act(() => this.#end({ event: "EVENT_DRAW_CLAIM" })));
  }

  /** @param {() => unknown} action */
  #act(action) {
    this.#enqueue(() => {
      showNotice("");
      return action();
    });
  }

  #cancel() {
    this.#act(() => this.#select(undefined));
  }

  /** @param {import("./selection.js").Place | undefined} place */
  #select(place) {
    this.#view.input.select(place);
    this.#view.showInput();
  }

  /**
   * @param {string | undefined} move is missing while the player is still entering it
   * @param {boolean} slide is false for a piece that was dragged into place
   */
  async #enter(move, slide) {
    if (move) await this.#play(move, { slide, color: this.#view.input.mover });
    else this.#view.showInput();
  }

  /**
   * @param {string} move
   * @param {{slide?: boolean, color?: Color}} options
   */
  async #play(move, { slide = true, color } = {}) {
    const step = await this.#change(this.#game.play(move, color));
    if (slide) this.#view.animate(step);
    this.#fixtures.match.startIfInPlay(this.#game);
  }

  async #lineUp() {
    const game = this.#game;
    const next = () => nextPlacement(game.variant, game.state.turn, game.legalMoves);
    for (let move = next(); move; move = next()) await this.#play(move.uci);
  }

  /** @param {Ending} ending */
  #end(ending) {
    return this.#change(this.#game.end(ending));
  }

  /**
   * @param {string} question
   * @param {string} event
   */
  #askSide(question, event) {
    const choices = sides.map((color) => ({
      label: sideName(color),
      choose: () => this.#act(() => this.#end({ event, color })),
    }));
    this.#act(() => {
      this.#select(undefined);
      this.#fixtures.picker.open(question, choices, false);
    });
  }

  /**
   * Waits for a change to the game, then shows it on the page and in the address.
   * @template T
   * @param {Promise<T>} change
   */
  async #change(change) {
    const result = await change;
    this.#view.showGame();
    history.replaceState(null, "", linkTo(this.#game.saved));
    return result;
  }

  /** @param {string} position */
  #setUp(position) {
    this.#act(async () => {
      await this.#open({ variant: this.#game.variant.id, position });
      history.pushState(null, "", linkTo(this.#game.saved));
    });
  }

  /** @param {string} fragment */
  #followLink(fragment) {
    this.#act(async () => {
      await this.#open(gameIn(fragment, this.#defaultVariant)).catch((error) => Promise.reject(badLink(error)));
    });
  }

  /** @param {SavedGame} saved */
  async #open(saved) {
    this.#view = new PlayView(await Game.open(this.#api, saved), this.#fixtures);
  }

  /** @param {unknown} error */
  #showFailure(error) {
    showNotice(reasonOf(error));
    this.#view.input.select(undefined);
    this.#view.showInput(error instanceof Refusal ? error.squares : []);
  }
}

/** @param {unknown} cause */
function badLink(cause) {
  return new Error(`This link cannot be opened. ${reasonOf(cause)}`, { cause });
}
