// One game, and the position in it that is being viewed. Viewing never changes the game:
// its main line and its ending stay, and a move made in an earlier position starts a variation.

import { outcomeOf, refusalText, resultOf } from "../words.js";
import { Notation } from "./notation.js";
import { partsOf, receiptOf, receivedAt } from "./receipts.js";
import { listOf, MoveNode } from "./tree.js";

/** @import {Api} from "../network/api.js" */
/** @import {Cut} from "./cut.js" */
/** @import {Part} from "./receipts.js" */
/** @import {Change, Color, Ending, GameFields, GameState, GameTree, Move, Rejection, Standing, Variant} from "../types.js" */

/** The server's no to a move or a claim. */
export class Refusal extends Error {
  /**
   * @param {Rejection} rejection
   * @param {string} preface
   */
  constructor(rejection, preface = "") {
    super(preface + refusalText(rejection));
    this.squares = rejection.squares;
  }
}

export class Game {
  #api;
  /** @type {Cut | undefined} */
  cut;
  /** @type {{result: string, tag?: string, after: MoveNode} | undefined} */
  #recorded;
  /**
   * An ending off the board: an event that the server has judged, or the result that a record gives.
   * @type {{event?: Ending, result?: string, state: GameState, gameOver: Rejection} | undefined}
   */
  ending;
  /** @type {Notation | undefined} that of the list and of typed moves, unless it is SAN */
  notation;
  /** Counts the changes to the moves, their notation and the ending. */
  revision = 0;

  /**
   * The game is ready once `view(game.last)` has returned.
   * @param {Api} api
   * @param {Variant} variant
   * @param {Omit<GameFields, "variant" | "moves">} start
   * @param {MoveNode} root
   * @param {Record<string, string>} tags
   */
  constructor(api, variant, { definition, position, playOn }, root, tags) {
    this.#api = api;
    this.variant = variant;
    this.start = { variant: variant.id, definition, position, playOn };
    this.root = root;
    // The result is kept in one place, since playing on may change it.
    this.tags = Object.fromEntries(Object.entries(tags).filter(([name]) => name !== "Result"));
    this.viewed = root;
  }

  /** @returns {GameFields} the start of another game by the same rules */
  get afresh() {
    const { variant, definition } = this.start;
    return { variant, definition };
  }

  /** The end of the main line, which is where the game stands. */
  get last() {
    return this.root.end;
  }

  /** How the game stands, whatever is being viewed. */
  get finalState() {
    return this.ending?.state ?? known(this.last).state;
  }

  get isOver() {
    return this.finalState.outcome !== "OUTCOME_ONGOING";
  }

  get result() {
    return this.ending?.result ?? resultOf(this.finalState.outcome);
  }

  /** A record's own result and its spelling in the tag, which hold until the game goes on or ends otherwise. */
  get recorded() {
    return this.#recorded?.after === this.last && !this.ending?.event ? this.#recorded : undefined;
  }

  /** The state of the position viewed. */
  get state() {
    return this.#viewsEnding ? this.finalState : known(this.viewed).state;
  }

  /** The moves of the position viewed. */
  get legalMoves() {
    return this.#viewsEnding ? [] : known(this.viewed).legalMoves;
  }

  /** Only the end of a line can be taken back, so that Undo never takes more than it shows. */
  get canUndo() {
    const { children, parent, isAside } = this.viewed;
    return this.#viewsEnding || (children.length === 0 && parent !== undefined && !isAside);
  }

  /** An ending belongs to the main line, which therefore stays until the ending is undone. */
  get canMakeMainLine() {
    return !this.ending && !this.viewed.isAside && !this.viewed.isMainLine;
  }

  /** @returns {GameTree} */
  get tree() {
    const { variant, position } = this.start;
    const { comment } = this.root.notes;
    const { result = this.result, tag } = this.recorded ?? {};
    const tags = tag ? { ...this.tags, Result: tag } : this.tags;
    return { variant, position, tags, result, comment, nodes: listOf(this.root.descendants()) };
  }

  /**
   * Takes the result of the record that the game came from. It ends a game that is whole, whatever the board says.
   * @param {GameTree} record
   * @param {Rejection} [gameOver] comes with a result that the board does not give
   */
  takeResult({ result = "*", tags }, gameOver) {
    this.#recorded = { result, tag: tags?.Result, after: this.last };
    if (!gameOver || this.cut === "game") return;
    // A penalty score such as 1/2-0 is only in the tag.
    const score = result === "*" ? (tags?.Result ?? result) : result;
    this.ending = { result: score, state: { ...this.finalState, outcome: outcomeOf(score) }, gameOver };
  }

  /** @param {MoveNode} node */
  async view(node) {
    await this.#ask(node);
    // Who scored is told by the score before the goal.
    if (node.parent && node.move?.kind === "MOVE_KIND_GOAL") await this.#ask(node.parent);
    if (node.isAside && !node.end.written) await this.notation?.write(partsOf(node));
    this.viewed = node;
  }

  /** @param {string} name one of the variant's notations, or "" for SAN */
  async setNotation(name) {
    const parts = [...partsOf(this.root), ...asidePartsAt(this.viewed)];
    const notation = name ? new Notation(this.#api, this, name) : undefined;
    if (notation) await notation.write(parts);
    else for (const node of parts.flatMap(({ nodes }) => nodes)) node.written = undefined;
    this.notation = notation;
    this.revision++;
  }

  /**
   * Turns a move that is typed in the chosen notation into one for `play`.
   * @param {string} text
   * @throws {Refusal}
   */
  async read(text) {
    if (!this.notation || this.#viewsEnding) return text;
    const { move, rejection } = await this.notation.read(this.viewed, text);
    if (!move) throw new Refusal(/** @type {Rejection} */ (rejection));
    return move.uci;
  }

  /**
   * Plays a move in the position viewed.
   * @param {string} text a move in any notation
   * @param {Color} [color] who sends it
   * @returns {Promise<Change[]>}
   * @throws {Refusal}
   */
  async play(text, color) {
    if (this.ending && this.#viewsEnding) throw new Refusal(this.ending.gameOver);
    const from = this.viewed;
    const { move, rejection, changes, state, legalMoves } = await this.#api.applyMove(resumeOf(from), text, color);
    if (!move) throw new Refusal(/** @type {Rejection} */ (rejection));
    await this.#goOn(move, { state, legalMoves });
    return changes;
  }

  /**
   * Puts a piece from the other board into a hand, in the position viewed.
   * @param {string} piece
   */
  async receive(piece) {
    if (this.state.outcome !== "OUTCOME_ONGOING") throw new Error("The game is over, and takes no piece.");
    await this.#goOn(receiptOf(piece), await this.#api.listLegalMoves({ ...resumeOf(this.viewed), received: [piece] }));
  }

  /**
   * Ends the game where it stands, whatever is being viewed.
   * @param {Ending} event
   * @throws {Refusal}
   */
  async end(event) {
    if (this.ending) throw new Refusal(this.ending.gameOver);
    const { rejection, state, gameOver } = await this.#api.endGame(resumeOf(this.last), event);
    if (rejection) throw new Refusal(rejection);
    this.ending = { event, state, gameOver };
    this.viewed = this.last;
    this.revision++;
  }

  /** Takes back the ending if it is in view, and otherwise the move. */
  async undo() {
    const undone = this.viewed;
    if (!this.canUndo) return;
    if (this.#viewsEnding) {
      if (this.ending?.result) this.#recorded = undefined;
      this.ending = undefined;
    } else if (undone.parent) {
      // A variation of the last move takes its place.
      const heir = undone === this.last && undone.parent.children[1];
      if (heir) await this.#admitAsMainLine(heir.end);
      await this.view(undone.parent);
      undone.remove();
    }
    this.revision++;
  }

  async makeMainLine() {
    if (!this.canMakeMainLine) return;
    await this.#admitAsMainLine(this.viewed.end);
    this.viewed.makeMainLine();
    this.revision++;
  }

  /**
   * Views what follows the position viewed, and adds it if it is new.
   * @param {Move} move
   * @param {Standing} standing
   */
  async #goOn(move, standing) {
    const from = this.viewed;
    let node = from.children.find((child) => child.move?.uci === move.uci);
    if (!node) {
      node = new MoveNode(from, { move, position: standing.state.position });
      if (!receivedAt(node)) await this.notation?.write([{ start: from, nodes: [node] }]);
      from.children.push(node);
    }
    node.standing = standing;
    this.viewed = node;
    this.revision++;
  }

  get #viewsEnding() {
    return this.ending !== undefined && this.viewed === this.last;
  }

  /**
   * A game with a null move in its main line could be neither saved nor opened again.
   * @param {MoveNode} end
   * @throws {Refusal}
   */
  async #admitAsMainLine(end) {
    for (const { move, parent } of end.path) {
      if (!parent || move?.squares.length !== 0 || receivedAt({ move })) continue;
      await this.#ask(parent);
      const { rejection } = await this.#api.applyMove(resumeOf(parent), move.uci);
      if (rejection) throw new Refusal(rejection, "The variation cannot become the main line. ");
    }
    await this.#ask(end);
  }

  /** @param {MoveNode} node */
  async #ask(node) {
    node.standing ??= await this.#api.listLegalMoves(this.#fieldsOf(node));
  }

  /**
   * The shortest game that leads to a node.
   * @param {MoveNode} node
   * @returns {GameFields}
   */
  #fieldsOf(node) {
    const moves = [];
    for (let at = node; at.parent; at = at.parent) {
      // No history may hold a receipt, or the null move of a variation.
      if (at.move?.squares.length === 0) return { ...this.start, position: at.position, moves: moves.reverse() };
      moves.push(at.move?.uci ?? "");
      if (!at.parent.standing) continue;
      const resume = resumeOf(at.parent);
      return { ...resume, moves: [...(resume.moves ?? []), ...moves.reverse()] };
    }
    return { ...this.start, moves: moves.reverse() };
  }
}

/**
 * The fields that stand for the game up to a node in the next call.
 * @param {MoveNode} node
 * @returns {GameFields}
 */
export function resumeOf(node) {
  const resume = /** @type {GameFields} */ (known(node).state.resume);
  // A line that shows a win pays no heed to move counters and repetition.
  return node.isAside ? { ...resume, playOn: true } : resume;
}

/**
 * The last node and the one viewed have always been asked about.
 * @param {MoveNode} node
 */
function known(node) {
  return /** @type {Standing} */ (node.standing);
}

/**
 * The lines beside the game that lead to a node. Each hangs on a twin that its parent does not know of.
 * @param {MoveNode | undefined} node
 * @returns {Part[]}
 */
function asidePartsAt(node) {
  let twin = node;
  while (twin?.isAside && twin.parent?.children.includes(twin)) twin = twin.parent;
  if (!twin?.isAside) return [];
  const own = twin.parent && !receivedAt(twin) ? [{ start: twin.parent, nodes: [twin] }] : [];
  return [...own, ...partsOf(twin), ...asidePartsAt(twin.parent)];
}
