// Draws the parts of a game's traditional look: pieces with characters, lines, and labels in the margin.

import { html, svg } from "../dom.js";
import { coordinates } from "./geometry.js";

/** @import {Geometry} from "./geometry.js" */
/** @import {Face, Look} from "../types.js" */

/**
 * A piece as a tile with writing on it.
 * @param {Look} look
 * @param {Face} face
 * @param {SVGElement} tile
 */
export function inscribed({ pointed }, { characters, color, size }, tile) {
  const column = [...characters];
  const middle = pointed ? 55 : 50;
  const writing = column.map((character, index) => {
    const y = middle + 34 * (index - (column.length - 1) / 2);
    return svg("text", { x: 50, y, "font-size": column.length > 1 ? 35 : 54 }, character);
  });
  const margin = (100 - size) / 2;
  const sized = svg("g", { transform: `translate(${margin} ${margin}) scale(${size / 100})` }, tile, ...writing);
  return svg("g", { class: pointed ? "face pointed" : "face", color }, sized);
}

/**
 * @param {Look} look
 * @param {Geometry} geometry
 */
export function ruling({ lines, river }, { columns, rows, flipped }) {
  const [width, height] = [100 * columns, 100 * rows];
  const path = svg("path", { d: lines, transform: `rotate(${flipped ? 180 : 0} ${width / 2} ${height / 2})` });
  const words = river.map((word, index) =>
    svg("text", { x: (width * (index + 0.5)) / river.length, y: height / 2 }, word),
  );
  return svg("svg", { class: "ruling", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, path, ...words);
}

/**
 * The labels in the margin beside a square, which keep to their edges when the board is turned. Beside
 * the players' own stand, faintly, the names by which the API, its sentences and SAN know the squares.
 * @param {Look} look
 * @param {Geometry} geometry
 * @param {string} square
 */
export function marginLabels(look, { columns, rows, flipped }, square) {
  const { file, rank } = coordinates(square);
  const edges = [
    rank === 0 && label(flipped ? "top" : "bottom", look.whiteFiles[file], square.charAt(0)),
    rank === rows - 1 && label(flipped ? "bottom" : "top", look.blackFiles[file]),
    file === 0 && label(flipped ? "right" : "left", "", square.slice(1)),
    file === columns - 1 && label(flipped ? "left" : "right", look.ranks[rank]),
  ];
  return edges.filter((edge) => edge !== false);
}

/**
 * @param {"top" | "bottom" | "left" | "right"} side
 * @param {string} [own]
 * @param {string} [name]
 */
function label(side, own = "", name = "") {
  return html("span", { class: `margin ${side}`, "aria-hidden": "true" }, html("b", {}, own), html("i", {}, name));
}
