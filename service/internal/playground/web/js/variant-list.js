// The row of variants. Each is a link to a new game, so Back returns to the one before.

import { byId, html } from "./dom.js";
import { linkTo } from "./link.js";

/** @import {Variant} from "./types.js" */

const list = byId("variants");

/** @param {Variant[]} variants */
export function listVariants(variants) {
  list.replaceChildren(
    ...variants.map(({ id, name }) => html("a", { href: linkTo({ variant: id }), "data-id": id }, name)),
  );
}

/** @param {Variant} variant */
export function markVariant(variant) {
  for (const link of list.querySelectorAll("a")) {
    const isCurrent = link.dataset.id === variant.id;
    link.setAttribute("aria-current", String(isCurrent));
    if (isCurrent) list.scrollLeft = link.offsetLeft - (list.clientWidth - link.clientWidth) / 2;
  }
}
