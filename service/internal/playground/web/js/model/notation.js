// Reads and writes moves in a notation of the game's own. The game itself is always kept and sent in UCI with no
// notation named, since under some notations UCI means another move.

import { recall, remember } from "../storage.js";
import { listOf } from "./tree.js";

/** @import {Api} from "../network/api.js" */
/** @import {Part} from "./receipts.js" */
/** @import {MoveNode} from "./tree.js" */
/** @import {GameFields, Variant} from "../types.js" */

export class Notation {
  #api;
  #start;
  #isNumberedByPly;

  /**
   * @param {Api} api
   * @param {{variant: Variant, start: GameFields}} game
   * @param {string} name
   */
  constructor(api, { variant, start }, name) {
    this.#api = api;
    this.#start = start;
    this.#isNumberedByPly = variant.notationsByPly.includes(name);
    this.name = name;
  }

  /**
   * Tries a move after a node, to learn its UCI or why it is refused.
   * @param {MoveNode} node
   * @param {string} text
   */
  read(node, text) {
    // Any move's text may rest on the move before, so they are all sent.
    const { position, before } = this.#leadTo(node, Infinity);
    const moves = before.map(({ written }) => written?.text ?? "");
    return this.#api.applyMove({ ...this.#start, position, moves, playOn: true, notation: this.name }, text);
  }

  /**
   * Gives every move its text, or after a failure none.
   * @param {Part[]} parts
   */
  async write(parts) {
    /** @type {Map<MoveNode, string | undefined>} */
    const found = new Map();
    for (const { start, nodes } of parts.filter(({ nodes }) => nodes.length > 0)) {
      const { position, before } = this.#leadTo(start, 1);
      const tree = { variant: this.#start.variant, position, nodes: listOf([...before, ...nodes]) };
      const texts = await this.#api.moveTexts(tree, this.name, this.#start.definition);
      for (const [index, node] of nodes.entries()) found.set(node, texts[before.length + index]);
    }
    for (const [node, text = ""] of found) node.written = { text, isNumberedByPly: this.#isNumberedByPly };
  }

  /**
   * The last moves up to a node, by which the next may be written, and the position before them.
   * @param {MoveNode} node
   * @param {number} most
   */
  #leadTo(node, most) {
    const before = [];
    let from = node;
    for (; from.parent && from.move?.squares.length && before.length < most; from = from.parent) before.push(from);
    return { position: from.position || this.#start.position, before: before.reverse() };
  }
}

/**
 * The notation last chosen for a game that has the same ones, or "" for SAN.
 * @param {Variant} variant
 */
export function recallNotation(variant) {
  const name = recall("localStorage", storageName(variant));
  return variant.notations.includes(name) ? name : "";
}

/**
 * @param {Variant} variant
 * @param {string} name
 */
export function rememberNotation(variant, name) {
  remember("localStorage", storageName(variant), name);
}

/** @param {Variant} variant */
function storageName({ notations }) {
  return `arbiter-notation-among-${notations.join("-")}`;
}
