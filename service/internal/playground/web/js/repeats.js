// Makes a double click count once. Its second half would otherwise meet what the first has
// made: the next player's Skip, or the square that lay under a picker.

/** Clicks further apart than this, in pixels, are meant as two, though a phone may count them together. */
const sameSpot = 16;
/** Not every browser counts taps, so two within this many milliseconds are one double tap. */
const doubleTap = 300;

/** Applies to whatever lies within an element marked data-once. */
export function ignoreRepeats() {
  /** @type {MouseEvent | undefined} the last click, if it must not be repeated */
  let first;
  let isTouch = false;

  addEventListener("pointerdown", (press) => {
    isTouch = press.pointerType === "touch";
  });
  addEventListener(
    "click",
    (click) => {
      if (first && isRepeat(first, click, isTouch)) {
        click.preventDefault();
        click.stopPropagation();
      } else first = actsOnce(click) ? click : undefined;
    },
    { capture: true },
  );
  // A held Enter presses a button again and again.
  addEventListener(
    "keydown",
    (event) => {
      if (!event.repeat || !["Enter", " "].includes(event.key) || !actsOnce(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/** @param {Event} event */
function actsOnce({ target }) {
  return target instanceof Element && target.closest("[data-once]") !== null;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 * @param {boolean} isTouch
 */
function isRepeat(first, second, isTouch) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  // A key's click has no detail.
  if (second.detail === 0 || distance > sameSpot) return false;
  return second.detail > 1 || (isTouch && second.timeStamp - first.timeStamp < doubleTap);
}
