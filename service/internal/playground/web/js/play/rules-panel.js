// Teaches a variant in the server's own words.

import { pieceImage } from "../board/pieces.js";
import { byId, html } from "../dom.js";
import { capitalized } from "../words.js";

/** @import {Variant} from "../types.js" */

/** @param {Variant} variant */
export function showRules(variant) {
  const pieces = variant.pieces.map(({ letter, name, moves }) =>
    html(
      "li",
      {},
      pieceImage(variant, letter),
      html("p", {}, html("strong", {}, capitalized(name)), capitalized(moves)),
    ),
  );
  byId("rules").replaceChildren(
    html("h2", {}, variant.name),
    html("p", { class: "muted" }, variant.summary),
    html("h3", {}, "Rules"),
    html("ul", {}, ...variant.rules.map((rule) => html("li", {}, rule))),
    html("h3", {}, "Pieces"),
    html("ul", { class: "pieces" }, ...pieces),
    variant.definition
      ? html("details", {}, html("summary", {}, "Definition"), html("pre", {}, variant.definition))
      : "",
  );
  byId("rules").scrollTop = 0;
}
