// Slides pieces to where a move put them. The reply's changes say all that is needed,
// whether the move was a castling, a promotion or something this page has never heard of.

/** @import {BoardView} from "./board.js" */
/** @import {Change, GameState, Move} from "../types.js" */

/**
 * Call it once the board shows the state after the move.
 * @param {BoardView} board
 * @param {{move: Move, changes: Change[], before: GameState, after: GameState}} step
 */
export function animate(board, { move, changes, before, after }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { square, piece } of changes) {
    if (!piece) continue;
    const left = changes.find((change) => before.board.pieces[change.square] === piece);
    slide(board, ".piece", left?.square ?? move.fromSquare, square);
  }
  slide(board, ".ball", before.football?.ball ?? "", after.football?.ball ?? "");
}

/**
 * @param {BoardView} board
 * @param {string} selector
 * @param {string} from
 * @param {string} to
 */
function slide(board, selector, from, to) {
  const start = board.cells.get(from);
  const end = board.cells.get(to);
  if (!start || !end) return;
  const offset = `${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`;
  end
    .querySelector(selector)
    ?.animate({ translate: [offset, "0 0"], zIndex: [4, 4] }, { duration: 170, easing: "ease-out" });
}
