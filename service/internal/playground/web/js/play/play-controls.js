// What each gesture, key and button of the Play tab does.

import { describePiece, inColor, pieceImage } from "../board/pieces.js";
import { listenToPointer } from "../board/pointer.js";
import { copy } from "../clipboard.js";
import { byId, onClick, onSubmit } from "../dom.js";
import { selectTab } from "../tabs.js";
import { capitalized, sideTitle } from "../words.js";
import { passesIn } from "./game-panel.js";
import { nextPlacement } from "./line-up.js";
import { listenToTyping } from "./typed-move.js";

/** @import {Game} from "../model/game.js" */
/** @import {PlayTab} from "./play-tab.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {Color} from "../types.js" */

/** @type {Color[]} */
const sides = ["COLOR_WHITE", "COLOR_BLACK"];

/** @type {{button: string, key: string, target: (game: Game) => MoveNode | undefined}[]} */
const steps = [
  { button: "to-start", key: "", target: (game) => game.root },
  { button: "previous", key: "ArrowLeft", target: (game) => game.viewed.parent },
  { button: "next", key: "ArrowRight", target: (game) => game.viewed.children[0] },
  { button: "to-end", key: "", target: (game) => game.last },
];

/** @param {PlayTab} tab */
export function listenToControls(tab) {
  listenToMoves(tab);
  listenToTyping(tab);
  listenToSteps(tab);
  listenToGameButtons(tab);
  listenToEndings(tab);
}

/** @param {PlayTab} tab */
function listenToMoves(tab) {
  /**
   * @param {string | undefined} move is missing while the player is still entering it
   * @param {boolean} slide is false for a piece that was dragged into place
   */
  const enter = (move, slide) =>
    move ? tab.play(move, { slide, color: tab.shown.input.mover }) : tab.shown.showInput();
  listenToPointer(byId("table"), {
    tap: (place) => tab.actOnThisGame(() => enter(tab.shown.input.tap(place), true)),
    lift: (place) => tab.actOnThisGame(() => tab.select(place)),
    drop: (square) => tab.actOnThisGame(() => enter(tab.shown.input.sendTo(square), false)),
  });
  byId("play").addEventListener("keydown", (event) => event.key === "Escape" && tab.act(() => tab.select(undefined)));

  onClick("skip", () => tab.actHere(() => enter(tab.shown.input.narrowTo(passesIn(tab.game)), true)));
  onClick("receive", () => tab.actHere(() => askForReceipt(tab)));
  onClick("prompt-cancel", () => tab.act(() => tab.select(undefined)));
  onClick("line-up", () =>
    tab.actHere(async () => {
      const { game } = tab;
      const next = () => nextPlacement(game.variant, game.state.turn, game.legalMoves);
      for (let move = next(); move; move = next()) await tab.play(move.uci);
    }),
  );
}

/** @param {PlayTab} tab */
function listenToSteps(tab) {
  for (const { button, target } of steps) onClick(button, () => tab.act(() => tab.view(target(tab.game))));
  addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key === event.key);
    const hasOwnUse = document.activeElement?.closest("input, select, pre, dialog, #table, #tabs");
    if (!step || hasOwnUse || byId("play").hidden || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A held key must not run ahead of the server.
    if (!(event.repeat && tab.isBusy)) tab.act(() => tab.view(step.target(tab.game)));
  });
}

/** @param {PlayTab} tab */
function listenToGameButtons(tab) {
  onClick("undo", () => tab.act(() => tab.undo()));
  onClick("make-main", () => tab.actHere(() => tab.game.makeMainLine().then(() => tab.showChange())));
  onClick("flip", () => tab.flip());
  onClick("download", () => tab.act(() => tab.save()));
  onClick("open-pgn", () => {
    selectTab("check-tab");
    byId("pgn").focus();
  });
  onClick("copy-link", () => copy(tab.address, byId("copy-link")));
  onClick("new-game", () => tab.open(tab.game.afresh));
  onSubmit("position-form", () => tab.open({ ...tab.game.afresh, position: byId("position", HTMLInputElement).value }));
  onClick("show-rules", () => byId("rules").scrollIntoView());
  askSide(tab, "can-win", "Can this side still win?", async (color) => {
    await tab.fixtures.win.ask(tab.api, tab.game, color);
    tab.shown.showGame();
    // On a phone the button is far below the board.
    byId("table").scrollIntoView({ block: "nearest" });
    byId("win").scrollIntoView({ block: "nearest" });
  });
}

/** @param {PlayTab} tab */
function listenToEndings(tab) {
  askSide(tab, "resign", "Who resigns?", (color) => tab.end({ event: "EVENT_RESIGNATION", color }));
  askSide(tab, "flag", "Whose time has run out?", (color) => tab.end({ event: "EVENT_TIMEOUT", color }));
  const events = { agree: "EVENT_AGREEMENT", claim: "EVENT_DRAW_CLAIM", "full-time": "EVENT_FULL_TIME" };
  for (const [button, event] of Object.entries(events)) {
    onClick(button, () => tab.actOnThisGame(() => tab.game.isOver || tab.end({ event })));
  }
  onClick("claim-win", () =>
    tab.actOnThisGame(() => tab.game.isOver || tab.end({ event: "EVENT_WIN_CLAIM", color: tab.game.finalState.turn })),
  );
}

/**
 * Makes a button ask which side is meant.
 * @param {PlayTab} tab
 * @param {string} button
 * @param {string} question
 * @param {(color: Color) => unknown} action
 */
function askSide(tab, button, question, action) {
  onClick(button, () =>
    tab.act(() => {
      const choices = sides.map((color) => ({
        label: sideTitle(tab.game.variant, color),
        choose: () => tab.actOnThisGame(() => action(color)),
      }));
      tab.select(undefined);
      tab.fixtures.picker.open(question, choices, "middle");
    }),
  );
}

/** @param {PlayTab} tab */
function askForReceipt(tab) {
  const { variant } = tab.game;
  const pieces = sides.flatMap((color) => variant.receivable.map((letter) => inColor(letter, color)));
  const choices = pieces.map((piece) => ({
    label: capitalized(describePiece(variant, piece)),
    image: pieceImage(variant, piece),
    choose: () => tab.actHere(() => tab.game.receive(piece).then(() => tab.showChange())),
  }));
  tab.select(undefined);
  tab.fixtures.picker.open("Which piece comes from the other board?", choices, "middle");
}
