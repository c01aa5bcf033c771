// Draws any variant's board from what the server says is on it.

import { html } from "../dom.js";
import { Geometry, isDark } from "./geometry.js";
import { markings } from "./markings.js";
import { ballImage, colorOf, describePiece, pieceImage, typeOf } from "./pieces.js";
import { marginLabels, ruling } from "./traditional.js";

/** @import {Color, GameState, Variant} from "../types.js" */

/**
 * The squares to pick out.
 * @typedef {object} Marks
 * @property {string[]} [last]
 * @property {string[]} [selected]
 * @property {string[]} [targets]
 * @property {string[]} [refused]
 */

export class BoardView {
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  #variant;

  /**
   * Fills root with an empty board.
   * @param {HTMLElement} root
   * @param {Variant} variant
   * @param {Color} viewer the side at the bottom
   */
  constructor(root, variant, viewer) {
    this.#variant = variant;
    this.geometry = new Geometry(variant, viewer);
    const { columns, rows } = this.geometry;

    const lines = Array.from({ length: rows }, (_, row) =>
      html("div", { role: "row" }, ...Array.from({ length: columns }, (_, column) => this.#addCell(column, row))),
    );
    const attributes = { class: variant.hasBall ? "board pitch" : "board", role: "grid", "aria-label": variant.name };
    const grid = html("div", attributes, ...lines, markings(variant, this.geometry));
    if (variant.traditionalLook) grid.append(ruling(variant.traditionalLook, this.geometry));
    root.replaceChildren(grid);
  }

  /**
   * @param {GameState} state
   * @param {Marks} marks
   */
  show(state, { last = [], selected = [], targets = [], refused = [] }) {
    for (const [square, cell] of this.cells) {
      const piece = state.board.pieces[square];
      const flags = {
        last: last.includes(square),
        target: targets.includes(square),
        refused: refused.includes(square),
        promoted: state.board.promoted.includes(square),
        check: state.check && piece !== undefined && colorOf(piece) === state.turn && this.#isKing(piece),
      };
      for (const [name, on] of Object.entries(flags)) cell.classList.toggle(name, on);

      const hasBall = state.football?.ball === square;
      this.#place(cell, piece, hasBall);
      const phrases = [
        square,
        piece && describePiece(this.#variant, piece),
        flags.promoted && "promoted",
        flags.check && "in check",
        hasBall && "ball",
        flags.target && "legal target",
      ];
      cell.setAttribute("aria-label", phrases.filter(Boolean).join(", "));
      cell.setAttribute("aria-selected", String(selected.includes(square)));
    }
  }

  /** @param {string} piece */
  #isKing(piece) {
    return piece.toUpperCase() === "K" || typeOf(this.#variant, piece)?.drawing === "king";
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #addCell(column, row) {
    const square = this.geometry.squareAt(column, row);
    const cell = html("div", { class: "square", role: "gridcell", "data-square": square });
    cell.classList.toggle("dark", isDark(square));
    if (column === 0) cell.append(coordinate("rank", square.slice(1)));
    if (row === this.geometry.rows - 1) cell.append(coordinate("file", square.charAt(0)));
    const look = this.#variant.traditionalLook;
    if (look) cell.append(...marginLabels(look, this.geometry, square));
    this.cells.set(square, cell);
    return cell;
  }

  /**
   * Touches only what differs, which lets a piece that is sliding go on.
   * @param {HTMLElement} cell
   * @param {string | undefined} piece
   * @param {boolean} hasBall
   */
  #place(cell, piece, hasBall) {
    if (cell.dataset.piece !== piece) {
      cell.querySelector(".piece")?.remove();
      delete cell.dataset.piece;
      if (piece) {
        cell.dataset.piece = piece;
        cell.append(pieceImage(this.#variant, piece));
      }
    }
    const ball = cell.querySelector(".ball");
    if (!hasBall) ball?.remove();
    else if (!ball) cell.append(ballImage());
  }
}

/**
 * @param {"rank" | "file"} kind
 * @param {string} text
 */
function coordinate(kind, text) {
  return html("span", { class: `coordinate ${kind}`, "aria-hidden": "true" }, text);
}
