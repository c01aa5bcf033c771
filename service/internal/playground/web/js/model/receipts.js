// A piece that arrives from the other board of two. It stands in the tree as a move does, but no list of moves
// can tell the server of it: the game starts afresh there, and so is sent in parts.

/** @import {MoveNode} from "./tree.js" */
/** @import {Move} from "../types.js" */

/**
 * Moves that follow a position with no piece arriving among them, each after its parent.
 * @typedef {{start: MoveNode, nodes: MoveNode[]}} Part
 */

/**
 * @param {string} piece
 * @returns {Move} written as a position writes a hand, such as "[N]"
 */
export function receiptOf(piece) {
  const text = `[${piece}]`;
  return { uci: text, san: text, kind: "", piece, promotion: "", fromSquare: "", toSquare: "", squares: [] };
}

/**
 * The piece that arrives, if this is a receipt.
 * @param {{move?: Move}} node
 */
export function receivedAt({ move }) {
  return move?.uci?.match(/^\[(.+)\]$/)?.[1];
}

/**
 * Cuts what lies below a node at each receipt. A part comes after the one that leads to it.
 * @param {MoveNode} top
 * @returns {Part[]}
 */
export function partsOf(top) {
  /** @type {Map<MoveNode | undefined, Part>} */
  const parts = new Map([[top, { start: top, nodes: [] }]]);
  for (const node of top.descendants()) {
    const part = receivedAt(node) ? { start: node, nodes: [] } : /** @type {Part} */ (parts.get(node.parent));
    if (part.start !== node) part.nodes.push(node);
    parts.set(node, part);
  }
  return [...new Set(parts.values())];
}
