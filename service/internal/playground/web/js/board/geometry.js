// Where squares are.

/** @import {Color, Variant} from "../types.js" */

const firstFile = "a".charCodeAt(0);

/** A board as one side sees it, with column 0 on the left and row 0 at the far end. */
export class Geometry {
  /**
   * @param {Variant} variant
   * @param {Color} viewer
   */
  constructor(variant, viewer) {
    this.columns = variant.files;
    this.rows = variant.ranks;
    this.flipped = viewer === "COLOR_BLACK";
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    const file = this.flipped ? this.columns - 1 - column : column;
    const rank = this.flipped ? row + 1 : this.rows - row;
    return String.fromCharCode(firstFile + file) + rank;
  }

  /** @param {string} square */
  locate(square) {
    const { file, rank } = coordinates(square);
    return this.flipped ? { column: this.columns - 1 - file, row: rank } : { column: file, row: this.rows - 1 - rank };
  }
}

/** @param {string} square */
export function isDark(square) {
  const { file, rank } = coordinates(square);
  return (file + rank) % 2 === 0;
}

/** @param {string} square */
export function coordinates(square) {
  return { file: square.charCodeAt(0) - firstFile, rank: Number(square.slice(1)) - 1 };
}
