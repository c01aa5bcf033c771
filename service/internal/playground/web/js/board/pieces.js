// Draws and names pieces, as the variant says. A piece is its letter, after a "+" if it is promoted as in shogi.

import { svg } from "../dom.js";
import { sideName } from "../words.js";
import { inscribed } from "./traditional.js";

/** @import {Color, Variant} from "../types.js" */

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
  return typeOf(variant, letter)?.name.toLowerCase() ?? letter;
}

/**
 * @param {Variant} variant
 * @param {string} letter
 * @returns {string} such as "white knight"
 */
export function describePiece(variant, letter) {
  if (letter === "*") return typeOf(variant, letter)?.name ?? "wall";
  return `${sideName(variant, colorOf(letter)).toLowerCase()} ${pieceName(variant, letter)}`;
}

/**
 * @param {Variant} variant
 * @param {string} letter
 */
export function pieceImage(variant, letter) {
  const drawing = typeOf(variant, letter)?.drawing || (letter === "*" ? "wall" : "token");
  const picture = image(drawing, `piece ${shade(letter)}`);
  const text = letter.toUpperCase();
  if (drawing === "token") picture.append(svg("text", { class: "letter", x: 50, y: 66 }, text.replace("+", "")));
  if (text.startsWith("+")) {
    const badge = svg("rect", { x: 54, y: 68, width: 46, height: 32, rx: 10 });
    picture.append(svg("g", { class: "promotion" }, badge, svg("text", { x: 77, y: 93 }, text)));
  }
  const look = variant.traditionalLook;
  const face = look?.faces[letter];
  if (face) picture.append(inscribed(look, face, use(face.drawing)));
  return picture;
}

export function ballImage() {
  return image("ball", "ball");
}

/**
 * @param {Variant} variant
 * @param {string} letter
 */
export function typeOf(variant, letter) {
  return variant.pieces.find((piece) => piece.letter === letter.toUpperCase());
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
  return svg("svg", { class: classes, viewBox: "0 0 100 100", "aria-hidden": "true" }, use(name));
}

/** @param {string} name of a drawing, which the server has put in the page */
function use(name) {
  return svg("use", { href: `#drawing-${name}` });
}
