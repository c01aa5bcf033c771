// A game's moves as a tree. Of a node's children the first continues its line, and the others are variations.

/** @import {GameNode, Move, Notes, Standing} from "../types.js" */

/** A position of a game, with the move that led to it. The root has no move. */
export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  /** @type {Standing | undefined} what the server says of the position, once it has been asked */
  standing;
  /** @type {{text: string, isNumberedByPly: boolean} | undefined} its move in a notation that has been chosen */
  written;
  /** @type {number} */
  ply;
  /** @type {boolean} whether it belongs to a line that is only shown, and is no part of the game */
  isAside;

  /**
   * @param {MoveNode | undefined} parent
   * @param {Notes & {move?: Move, position?: string, label?: string}} fields
   */
  constructor(parent, { move, position = "", label, comment, commentBefore, nags, clock }) {
    this.parent = parent;
    this.move = move;
    this.position = position;
    this.label = label;
    /** @type {Notes} */
    this.notes = { comment, commentBefore, nags, clock };
    this.ply = parent ? parent.ply + 1 : 0;
    this.isAside = parent?.isAside ?? false;
  }

  /** The last node of the line that goes on from here. */
  get end() {
    /** @type {MoveNode} */
    let node = this;
    while (node.children[0]) node = node.children[0];
    return node;
  }

  /** The nodes from the first move to this one. */
  get path() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The moves from the start to here, in UCI. */
  get moves() {
    return this.path.map((node) => node.move?.uci ?? "");
  }

  get isMainLine() {
    return !this.isAside && this.path.every((node) => node.parent?.children[0] === node);
  }

  /** @param {Notes & {move: Move, position?: string}} fields */
  add(fields) {
    const child = new MoveNode(this, fields);
    this.children.push(child);
    return child;
  }

  /**
   * Adds moves one after another, and returns the last.
   * @param {{move: Move, position: string}[]} plies
   */
  addLine(plies) {
    return plies.reduce((node, ply) => node.add(ply), /** @type {MoveNode} */ (this));
  }

  /** Returns a twin that its parent does not know of, on which to hang a line that is only shown. */
  aside() {
    return Object.assign(new MoveNode(this.parent, this), {
      standing: this.standing,
      written: this.written,
      isAside: true,
    });
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  makeMainLine() {
    for (const node of this.path) {
      node.remove();
      node.parent?.children.unshift(node);
    }
  }

  /** Everything below this node, in the API's order: its own line, and then each variation. */
  descendants() {
    const nodes = [];
    const lines = [...this.children];
    for (const first of lines) {
      for (let node = /** @type {MoveNode | undefined} */ (first); node; node = node.children[0]) {
        nodes.push(node);
        lines.push(...node.children.slice(1));
      }
    }
    return nodes;
  }
}

/**
 * Builds a tree from the API's flat list.
 * @param {{position?: string, comment?: string, nodes: GameNode[]}} game
 */
export function treeOf({ position, comment, nodes }) {
  const root = new MoveNode(undefined, { position, comment });
  const numbered = [root];
  for (const node of nodes) numbered.push((numbered[node.parent] ?? root).add(node));
  return root;
}

/**
 * Gives what the API reads of a tree's list.
 * @param {MoveNode[]} nodes each after its parent, unless it follows the start
 */
export function listOf(nodes) {
  /** @type {Map<MoveNode | undefined, number>} */
  const numbers = new Map(nodes.map((node, index) => [node, index + 1]));
  return nodes.map(({ parent, move, notes }) => ({
    parent: numbers.get(parent) ?? 0,
    move: /** @type {Move} */ ({ uci: move?.uci }),
    ...notes,
  }));
}
