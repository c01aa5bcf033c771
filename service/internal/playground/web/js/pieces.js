// Draws and names pieces. A drawing is chosen by the name that the variant gives the letter.

import { svg } from "./dom.js";

/** @import {Color, Variant} from "./types.js" */

const drawings = new URL("../pieces.svg", import.meta.url).href;

/**
 * @param {string} letter
 * @returns {Color}
 */
export function colorOf(letter) {
  return letter === letter.toUpperCase() ? "COLOR_WHITE" : "COLOR_BLACK";
}

/**
 * @param {string} letter
 * @param {Color} color
 */
export function inColor(letter, color) {
  return color === "COLOR_WHITE" ? letter.toUpperCase() : letter.toLowerCase();
}

/**
 * @param {Variant} variant
 * @param {string} letter
 * @returns {string} such as "knight"
 */
export function pieceName(variant, letter) {
  return variant.pieces.find((piece) => piece.letter === letter.toUpperCase())?.name.toLowerCase() ?? letter;
}

/**
 * @param {Variant} variant
 * @param {string} letter
 * @returns {string} such as "white knight"
 */
export function describePiece(variant, letter) {
  return `${shade(letter)} ${pieceName(variant, letter)}`;
}

/**
 * @param {Variant} variant
 * @param {string} letter
 */
export function pieceImage(variant, letter) {
  return image(pieceName(variant, letter), `piece ${shade(letter)}`);
}

export function ballImage() {
  return image("ball", "ball");
}

/** @param {string} letter */
function shade(letter) {
  return colorOf(letter) === "COLOR_WHITE" ? "white" : "black";
}

/**
 * @param {string} name
 * @param {string} classes
 */
function image(name, classes) {
  const use = svg("use", { href: `${drawings}#${name}` });
  return svg("svg", { class: classes, viewBox: "0 0 100 100", "aria-hidden": "true" }, use);
}
