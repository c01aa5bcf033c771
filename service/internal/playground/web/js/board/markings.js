// The lines painted on a board: its regions and, for a game with a ball, those of a pitch.

import { svg } from "../dom.js";

/** @import {Geometry} from "./geometry.js" */
/** @import {Variant} from "../types.js" */

/** @typedef {{column: number, row: number}} Cell */

/** A region of more than this part of the board is outlined only: tinted, it would hide the smaller ones. */
const mostTinted = 0.15;

/**
 * @param {Variant} variant
 * @param {Geometry} geometry
 */
export function markings(variant, geometry) {
  const { columns, rows } = geometry;
  const layer = svg("svg", { class: "markings", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" });
  if (variant.hasBall) layer.append(svg("path", { d: `M0 0H${columns}V${rows}H0zM0 ${rows / 2}H${columns}` }));

  for (const region of variant.regions) {
    const cells = region.squares.map((square) => geometry.locate(square));
    const inMidfield = variant.hasBall && cells.every(({ row }) => row > 0 && row < rows - 1);
    if (inMidfield) layer.append(circleAround(cells));
    else {
      if (cells.length <= mostTinted * columns * rows) layer.append(svg("path", { class: "tint", d: area(cells) }));
      layer.append(svg("path", { d: outline(cells) }));
    }
  }
  return layer;
}

/** @param {Cell[]} cells */
function circleAround(cells) {
  const columns = cells.map((cell) => cell.column);
  const rows = cells.map((cell) => cell.row);
  const cx = (Math.min(...columns) + Math.max(...columns) + 1) / 2;
  const cy = (Math.min(...rows) + Math.max(...rows) + 1) / 2;
  return svg("circle", { cx, cy, r: Math.max(cx - Math.min(...columns), cy - Math.min(...rows)) });
}

/** @param {Cell[]} cells */
function area(cells) {
  return cells.map(({ column, row }) => `M${column} ${row}h1v1h-1z`).join("");
}

/**
 * The sides of a region's squares that face out of it, whatever its shape.
 * @param {Cell[]} cells
 */
function outline(cells) {
  const inside = new Set(cells.map(({ column, row }) => `${column} ${row}`));
  const sides = cells.flatMap(({ column: x, row: y }) => [
    inside.has(`${x} ${y - 1}`) ? "" : `M${x} ${y}h1`,
    inside.has(`${x} ${y + 1}`) ? "" : `M${x} ${y + 1}h1`,
    inside.has(`${x - 1} ${y}`) ? "" : `M${x} ${y}v1`,
    inside.has(`${x + 1} ${y}`) ? "" : `M${x + 1} ${y}v1`,
  ]);
  return sides.join("");
}
