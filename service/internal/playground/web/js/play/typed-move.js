// The field in which a move is typed, and the choice of its notation, which is also that of the list.

import { byId, html, onSubmit } from "../dom.js";
import { rememberNotation } from "../model/notation.js";
import { capitalized } from "../words.js";

/** @import {Game} from "../model/game.js" */
/** @import {PlayTab} from "./play-tab.js" */

const typed = byId("move-text", HTMLInputElement);
const notations = byId("notation", HTMLSelectElement);

/** A notation's name of no more letters is an abbreviation. */
const longestAbbreviation = 4;
/** The code of a key that an input method has taken. Safari tells in no other way of the Enter that ends composing. */
const takenKey = 229;

/** @param {PlayTab} tab */
export function listenToTyping(tab) {
  /** The text on its way to the server, which Enter must not send again. */
  let sent = "";
  onSubmit("move-form", () => {
    const text = typed.value;
    const send = async () => {
      await tab.play(await tab.game.read(text));
      if (typed.value === text) typed.value = "";
    };
    if (text === sent) tab.actHere(send);
    else tab.actOnThisGame(send);
    sent = text;
  });
  typed.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === takenKey)) event.preventDefault();
  });

  notations.addEventListener("change", () => {
    const name = notations.value;
    tab.actOnThisGame(async () => {
      await tab.game.setNotation(name).finally(() => tab.shown.showGame());
      rememberNotation(tab.game.variant, name);
    });
  });
}

/** @param {Game} game */
export function showNotations({ variant, notation }) {
  const names = ["", ...variant.notations];
  if (String([...notations.options].map(({ value }) => value)) !== String(names)) {
    notations.replaceChildren(...names.map((value) => html("option", { value }, titleOf(value || "san"))));
  }
  notations.value = notation?.name ?? "";
  notations.hidden = variant.notations.length === 0;
}

/** @param {string} name */
function titleOf(name) {
  return name.length > longestAbbreviation ? capitalized(name) : name.toUpperCase();
}
