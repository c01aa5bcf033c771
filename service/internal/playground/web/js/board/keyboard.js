// Makes a board one stop for the Tab key, with arrow keys between its squares.

/** @import {BoardView} from "./board.js" */

/** @type {Record<string, [columns: number, rows: number]>} */
const steps = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/**
 * Enter and Space click the square that has the focus.
 * @param {BoardView} board
 */
export function listenToKeyboard(board) {
  const { geometry } = board;
  /** @type {HTMLElement | undefined} */
  let tabStop;

  /** @param {HTMLElement} cell */
  const makeTabStop = (cell) => {
    tabStop?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
    tabStop = cell;
  };

  /**
   * @param {number} column
   * @param {number} row
   */
  const nearestCell = (column, row) =>
    board.cells.get(geometry.squareAt(clamp(column, geometry.columns), clamp(row, geometry.rows)));

  for (const [square, cell] of board.cells) {
    const { column, row } = geometry.locate(square);
    cell.tabIndex = -1;
    if (column === 0 && row === geometry.rows - 1) makeTabStop(cell);
    cell.addEventListener("focus", () => makeTabStop(cell));
    cell.addEventListener("keydown", (event) => {
      const step = steps[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) nearestCell(column + step[0], row + step[1])?.focus();
      else if (event.key === "Enter" || event.key === " ") cell.click();
      else return;
      event.preventDefault();
    });
  }
}

/**
 * @param {number} index
 * @param {number} length
 */
function clamp(index, length) {
  return Math.max(0, Math.min(index, length - 1));
}
