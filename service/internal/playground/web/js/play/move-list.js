// A tree of moves, written out as a book would. Pressing a move views the position after it.

import { colorOf, describePiece } from "../board/pieces.js";
import { button, html } from "../dom.js";
import { proseOf } from "../model/comments.js";
import { receivedAt } from "../model/receipts.js";

/** @import {MoveNode} from "../model/tree.js" */
/** @import {Variant} from "../types.js" */

/**
 * The usual signs for PGN's numeric annotation glyphs.
 * @type {Record<number, string>}
 */
const signs = { 1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 10: " =", 13: " ∞" };
Object.assign(signs, { 14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+", 146: " N" });

export class MoveList {
  #root;
  #variant;
  #view;
  /** @type {Map<MoveNode, HTMLElement>} */
  #entries = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Variant} variant
   * @param {(node: MoveNode) => void} view
   */
  constructor(root, variant, view) {
    this.#root = root;
    this.#variant = variant;
    this.#view = view;
  }

  /**
   * @param {MoveNode} start the position that the moves follow
   * @param {string} [result]
   */
  draw(start, result) {
    this.#entries.clear();
    const text = this.#line(start.children[0]);
    text.prepend(...comment(start.notes.comment));
    if (result) text.append(html("strong", { class: "result" }, result));
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.replaceChildren(text);
    if (hadFocus) this.#root.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * Marks the move viewed. It, or else the first, is the list's one stop for the Tab key.
   * @param {MoveNode} viewed
   */
  mark(viewed) {
    const current = this.#entries.get(viewed);
    for (const entry of this.#root.querySelectorAll('[tabindex="0"]')) {
      entry.setAttribute("tabindex", "-1");
      entry.removeAttribute("aria-current");
    }
    (current ?? this.#root.querySelector("button"))?.setAttribute("tabindex", "0");
    current?.setAttribute("aria-current", "true");
    this.#root.scrollTop = (current?.offsetTop ?? 0) - this.#root.clientHeight / 3;
    if (this.#root.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }

  /** @param {MoveNode | undefined} first */
  #line(first) {
    const line = document.createDocumentFragment();
    let isInterrupted = true;
    for (let node = first; node; node = node.children[0]) {
      const { commentBefore, comment: after } = node.notes;
      const siblings = node.parent?.children ?? [];
      const variations = siblings[0] === node ? siblings.slice(1) : [];
      line.append(
        ...comment(commentBefore),
        this.#entry(node, isInterrupted),
        " ",
        ...comment(after),
        ...variations.map((variation) => html("div", { class: "variation" }, this.#line(variation))),
      );
      isInterrupted = Boolean(proseOf(after)) || variations.length > 0 || Boolean(receivedAt(node));
    }
    return line;
  }

  /**
   * @param {MoveNode} node
   * @param {boolean} isInterrupted whether the move does not follow straight on the one before
   */
  #entry(node, isInterrupted) {
    const { nags = [], clock } = node.notes;
    const number = numberOf(this.#variant, node);
    const text = moveText(this.#variant, node) + nags.map((nag) => signs[nag] ?? ` $${nag}`).join("");
    const entry = button({ tabindex: "-1" }, () => this.#view(node), text);
    this.#entries.set(node, entry);
    return html(
      "span",
      { class: "move" },
      isInterrupted || number.endsWith(".") ? html("span", { class: "number" }, number) : "",
      entry,
      clock ? html("span", { class: "time" }, clock) : "",
    );
  }
}

/**
 * @param {Variant} variant
 * @param {MoveNode} node
 */
export function moveText(variant, { move, written }) {
  const piece = receivedAt({ move });
  if (piece) return `+ ${describePiece(variant, piece)}`;
  // A variation's null move keeps its sign.
  if (move?.kind === "MOVE_KIND_PASS" && (variant.hasBall || move.san !== "--")) return passName(variant);
  return written?.text ?? move?.san ?? "";
}

/**
 * Where there is a ball, "pass" would read as passing it.
 * @param {Variant} variant
 */
export function passName(variant) {
  return variant.hasBall ? "skip" : "pass";
}

/**
 * @param {Variant} variant
 * @param {MoveNode} node
 * @returns {string} such as "31." or "31…"
 */
export function numberOf(variant, { move, position, ply, label, written }) {
  if (receivedAt({ move })) return "";
  // A position ends with the number of the move to come.
  const coming = Number(position.slice(position.lastIndexOf(" ")));
  const isWhites = colorOf(move?.piece ?? "") === "COLOR_WHITE";
  if (written?.isNumberedByPly) {
    const number = isWhites ? 2 * coming - 1 : 2 * coming - 2;
    // A game that the second player begins, as after a handicap, starts at 1 too.
    return `${number === ply + 1 ? ply : number}.`;
  }
  if (label) return label.replace("...", "…");
  // With a ball one side may act several times running, so each action has its own number.
  if (variant.hasBall) return `${ply}.`;
  return isWhites ? `${coming}.` : `${coming - 1}…`;
}

/** @param {string | undefined} text */
function comment(text) {
  const prose = proseOf(text);
  return prose ? [html("span", { class: "comment" }, prose), " "] : [];
}
