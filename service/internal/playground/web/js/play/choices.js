// Words the choice between legal moves that begin with the same two taps.

import { colorOf, inColor, pieceImage, pieceName } from "../board/pieces.js";
import { gatedIn } from "../model/selection.js";
import { capitalized } from "../words.js";

/** @import {GameState, Move, Variant} from "../types.js" */

/**
 * @param {Variant} variant
 * @param {GameState} state
 * @param {Move[]} moves
 * @returns {{question: string, options: {move: Move, label: string, image?: Node}[]}}
 */
export function describeChoice(variant, state, moves) {
  if (moves.every((move) => move.kind === "MOVE_KIND_DROP")) {
    const options = moves.map((move) => ({
      move,
      label: capitalized(pieceName(variant, move.piece)),
      image: pieceImage(variant, move.piece),
    }));
    return { question: "Drop as", options };
  }
  if (moves.some((move) => move.promotion)) return describePromotion(variant, moves);
  if (moves.some(gatedIn)) return describeGate(variant, moves);

  // In a move of four squares a second piece follows, from the third to the fourth.
  const followerSquare = moves.find((move) => move.squares.length === 4)?.squares[2];
  const follower = followerSquare && state.board.pieces[followerSquare];
  if (follower) {
    const name = pieceName(variant, follower);
    const options = moves.map((move) => ({
      move,
      label: move.squares[3] ? `To ${move.squares[3]}` : `No, ${pieceName(variant, move.piece)} alone`,
    }));
    return { question: `Lead the ${name}?`, options };
  }

  if (moves.every((move) => move.squares.length === 3)) {
    return { question: "Land on", options: moves.map((move) => ({ move, label: move.toSquare })) };
  }
  return { question: "Which move?", options: moves.map((move) => ({ move, label: move.san })) };
}

/**
 * Offers the pieces in the variant's order, and last, where promoting is a choice, the piece as it is.
 * @param {Variant} variant
 * @param {Move[]} moves
 */
function describePromotion(variant, moves) {
  const order = [...variant.pieces.map((piece) => piece.letter), ""];
  /** @param {Move} move */
  const place = (move) => order.indexOf(move.promotion.toUpperCase());
  const options = moves
    .toSorted((a, b) => place(a) - place(b))
    .map((move) => ({
      move,
      label: move.promotion ? capitalized(pieceName(variant, move.promotion)) : "Do not promote",
      image: pieceImage(variant, move.promotion || move.piece),
    }));
  return { question: "Promote to", options };
}

/**
 * Offers the move alone, and then each piece. In castling a piece has two squares to come in on.
 * @param {Variant} variant
 * @param {Move[]} moves
 */
function describeGate(variant, moves) {
  const hasOneGate = new Set(moves.filter(gatedIn).map((move) => move.squares[0])).size === 1;
  const options = moves
    .toSorted((a, b) => (gatedIn(a) ?? "").localeCompare(gatedIn(b) ?? ""))
    .map((move) => {
      const letter = gatedIn(move);
      if (!letter) return { move, label: "No piece" };
      const piece = inColor(letter, colorOf(move.piece));
      const label = capitalized(pieceName(variant, piece)) + (hasOneGate ? "" : ` on ${move.squares[0]}`);
      return { move, label, image: pieceImage(variant, piece) };
    });
  return { question: "Bring in a piece?", options };
}
