// The list of all the games, in the server's groups, with a search.

import { button, byId, html, onClick, onSubmit, setText } from "./dom.js";
import { counted } from "./words.js";

/** @import {Variant} from "./types.js" */

const dialog = byId("variant-dialog", HTMLDialogElement);
const search = byId("variant-search", HTMLInputElement);
const list = byId("variants");
let currentId = "";

/**
 * @param {Variant[]} variants
 * @param {(variant: Variant) => void} onChoose
 */
export function startVariantChooser(variants, onChoose) {
  /** @param {Variant | undefined} variant */
  const choose = (variant) => {
    if (!variant) return;
    dialog.close();
    onChoose(variant);
  };
  const found = () => variants.filter((variant) => fits(variant, search.value));
  const show = () => {
    list.replaceChildren(...grouped(found()).map(([name, members]) => section(name, members, choose)));
    setText("variant-count", search.value ? `${counted(found().length, "game")} found` : "");
  };

  setText("variant-total", counted(variants.length, "game"));
  onClick("choose-variant", () => {
    search.value = "";
    show();
    dialog.showModal();
    // On a phone the keyboard would cover the list.
    if (matchMedia("(pointer: coarse)").matches) byId("variant-close").focus();
    list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  });
  onClick("variant-close", () => dialog.close());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  search.addEventListener("input", show);
  onSubmit("variant-form", () => choose(closest(found(), search.value)));
}

/** @param {Variant} variant */
export function markVariant(variant) {
  currentId = variant.id;
  setText("variant-name", variant.name);
}

/**
 * @param {Variant[]} variants
 * @returns {[name: string, members: Variant[]][]} in the order of each group's first game
 */
export function grouped(variants) {
  return [...Map.groupBy(variants, (variant) => variant.group || "Games")];
}

/**
 * @param {string} name
 * @param {Variant[]} variants
 * @param {(variant: Variant) => void} choose
 */
function section(name, variants, choose) {
  const entries = variants.map((variant) =>
    button(
      { "data-id": variant.id, "aria-current": String(variant.id === currentId) },
      () => choose(variant),
      html("strong", {}, variant.name),
      html("span", { class: "size" }, `${variant.files}×${variant.ranks}`),
      html("span", { class: "muted" }, variant.summary),
    ),
  );
  return html("section", { "aria-label": name }, html("h3", {}, name), ...entries);
}

/**
 * Whether every word sought is somewhere in a game's description.
 * @param {Variant} variant
 * @param {string} sought
 */
function fits(variant, sought) {
  const { group, summary, files, ranks, pieces } = variant;
  const texts = [...namesOf(variant), group, summary, `${files}x${ranks}`, ...pieces.map((piece) => piece.name)];
  const description = texts.map(folded).join(" ");
  return sought.split(/\s+/).every((word) => description.includes(folded(word)));
}

/**
 * The game that Enter opens: the one of that name, else the first with the text in its name, else the first.
 * With nothing sought there is none.
 * @param {Variant[]} variants
 * @param {string} sought
 */
function closest(variants, sought) {
  const text = folded(sought);
  if (!text) return undefined;
  return (
    // A game's kin bear its native name too, but after their own.
    variants.find(({ nativeNames: [own = ""] }) => folded(own) === text) ??
    variants.find((variant) => namesOf(variant).includes(text)) ??
    variants.find((variant) => namesOf(variant).some((name) => name.includes(text))) ??
    variants[0]
  );
}

/** @param {Variant} variant */
function namesOf({ id, name, aliases, nativeNames }) {
  return [id, name, ...aliases, ...nativeNames].map(folded);
}

/**
 * Drops what a search should not mind: letter case, accents, spaces and signs.
 * @param {string} text
 */
function folded(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
