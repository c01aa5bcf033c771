// The lines painted on a board: its regions and, for a game with a ball, those of a pitch.

import { svg } from "./dom.js";

/** @import {Geometry} from "./geometry.js" */
/** @import {Variant} from "./types.js" */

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
    const x = Math.min(...cells.map((cell) => cell.column));
    const y = Math.min(...cells.map((cell) => cell.row));
    const width = Math.max(...cells.map((cell) => cell.column)) + 1 - x;
    const height = Math.max(...cells.map((cell) => cell.row)) + 1 - y;
    const inMidfield = variant.hasBall && y > 0 && y + height < rows;
    layer.append(
      inMidfield
        ? svg("circle", { cx: x + width / 2, cy: y + height / 2, r: Math.max(width, height) / 2 })
        : svg("rect", { x, y, width, height }),
    );
  }
  return layer;
}
