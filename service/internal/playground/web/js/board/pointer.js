// Turns the mouse, a finger or a pen into taps and drags.

/** @import {Place} from "../model/selection.js" */

/** How far a press may wander and still be a tap, as a part of a square's width. */
const slack = 0.25;

/**
 * @typedef {object} Gestures
 * @property {(place: Place) => void} tap
 * @property {(place: Place) => void} lift a drag has begun
 * @property {(square: string) => void} drop it has ended on another square
 */

/**
 * @param {HTMLElement} root holds the board and the hands
 * @param {Gestures} gestures
 */
export function listenToPointer(root, gestures) {
  let dragged = false;

  root.addEventListener("click", (event) => {
    const found = placeOf(event.target);
    // A mouse clicks at the end of a drag too. A key's click has no detail.
    if (found && !(dragged && event.detail > 0)) gestures.tap(found.place);
  });

  // Left alone, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  root.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault(), {
    passive: false,
  });

  root.addEventListener("pointerdown", (press) => {
    dragged = false;
    const found = placeOf(press.target);
    const piece = found?.element.querySelector(".piece");
    if (!found || !piece || press.button !== 0 || !press.isPrimary) return;

    const ghost = /** @type {SVGElement} */ (piece.cloneNode(true));
    ghost.classList.add("dragged");
    const width = root.querySelector(".square")?.clientWidth ?? 0;
    ghost.style.width = `${width}px`;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== press.pointerId) return;
      if (!dragged && Math.hypot(event.x - press.x, event.y - press.y) > slack * width) {
        dragged = true;
        found.element.classList.add("lifted");
        document.body.append(ghost);
        gestures.lift(found.place);
      }
      ghost.style.left = `${event.x}px`;
      ghost.style.top = `${event.y}px`;
    };

    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      ghost.remove();
      found.element.classList.remove("lifted");
      if (!dragged || event.type === "pointercancel") return;
      const end = placeOf(document.elementFromPoint(event.x, event.y))?.place;
      if (end?.square && end.square !== found.place.square) gestures.drop(end.square);
    };

    const listening = new AbortController();
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", release, { signal: listening.signal });
    addEventListener("pointercancel", release, { signal: listening.signal });
  });
}

/**
 * @param {EventTarget | null} target
 * @returns {{element: HTMLElement, place: Place} | undefined}
 */
function placeOf(target) {
  const element = target instanceof Element ? target.closest("[data-square], [data-hand]") : null;
  if (!(element instanceof HTMLElement)) return undefined;
  return { element, place: { square: element.dataset.square, inHand: element.dataset.hand } };
}
