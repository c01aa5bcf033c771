// Has the server judge a game in which pieces arrive, one part at a time.

import { partsOf, receiptOf, receivedAt } from "./receipts.js";
import { listOf, treeOf } from "./tree.js";

/** @import {Api} from "../network/api.js" */
/** @import {MoveNode} from "./tree.js" */
/** @import {GameFields, GameTree, Rejection} from "../types.js" */

/**
 * Gives each node, which has only its move's text, the whole move and the position after it.
 * @param {Api} api
 * @param {GameFields} game
 * @param {MoveNode} root
 * @param {GameTree} record whose result belongs to the part where the game stands
 * @returns {Promise<Rejection | undefined>} the refusal of a further move, if that result is not the board's
 */
export async function judgeParts(api, game, root, { result, tags }) {
  const { variant, definition } = game;
  const last = root.end;
  let gameOver;
  for (const { start, nodes } of partsOf(root)) {
    const piece = receivedAt(start);
    if (piece) {
      const { state } = await api.listLegalMoves({ ...game, position: start.parent?.position, received: [piece] });
      Object.assign(start, { move: receiptOf(piece), position: state.position });
    }
    const isFinal = start === last || nodes.includes(last);
    if (nodes.length === 0 && !isFinal) continue;
    const ending = isFinal && { result, tags: { Result: tags?.Result ?? "" } };
    const part = { variant, position: start.position, nodes: listOf(nodes), ...ending };
    const judged = await api.importGame({ pgn: (await api.exportGame(part, definition)).pgn, variant, definition });
    copyMoves(treeOf(judged.game), start);
    if (isFinal) gameOver = judged.gameOver;
  }
  return gameOver;
}

/**
 * Gives the moves of one part what the server has said of them.
 * @param {MoveNode} judged
 * @param {MoveNode} start
 */
function copyMoves(judged, start) {
  const twins = new Map([[start, judged]]);
  for (const [node, twin] of twins) {
    for (const [index, child] of node.children.filter((child) => !receivedAt(child)).entries()) {
      const found = /** @type {MoveNode} */ (twin.children[index]);
      twins.set(Object.assign(child, { move: found.move, position: found.position }), found);
    }
  }
}
