// Makes a double click count once. Its second half would otherwise meet what the first has
// made: the move before the one taken back, the next player's Skip, or what lay under a dialog.

/** Clicks further apart than this, in pixels, are meant as two, though a phone may count them together. */
const sameSpot = 16;
/** Not every browser counts taps, so two within this many milliseconds are one double tap. */
const doubleTap = 300;

/**
 * Applies to every button and dialog, and to whatever lies within an element marked data-once.
 * Within data-repeats every press counts. On a button marked data-runs, so do three or more in a row.
 */
export function ignoreRepeats() {
  /** @type {{first: MouseEvent, last: MouseEvent, length: number} | undefined} quick clicks on one spot */
  let run;
  let isTouch = false;

  addEventListener("pointerdown", (press) => {
    isTouch = press.pointerType === "touch";
  });
  addEventListener(
    "click",
    (click) => {
      // A key's click has no detail, nor has a script's.
      if (click.detail === 0) return;
      if (!run || !isRepeat(run.last, click, isTouch)) {
        run = actsOnce(click) ? { first: click, last: click, length: 1 } : undefined;
        return;
      }
      run = { ...run, last: click, length: run.length + 1 };
      const button = within(click, "[data-runs]");
      if (run.length === 2 || !button || button !== within(run.first, "[data-runs]")) ignore(click);
      // The third press shows that the second was meant.
      else if (run.length === 3) button.click();
    },
    { capture: true },
  );
  // A held key presses a button, or sends a form, again and again.
  addEventListener(
    "keydown",
    (event) => {
      if (!event.repeat || !["Enter", " "].includes(event.key)) return;
      if (within(event, "input") ? event.key === "Enter" : actsOnce(event)) ignore(event);
    },
    { capture: true },
  );
}

/** @param {Event} event */
function actsOnce(event) {
  return Boolean(within(event, "button, dialog, [data-once]")) && !within(event, "[data-repeats]");
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 * @param {boolean} isTouch
 */
function isRepeat(first, second, isTouch) {
  if (Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) > sameSpot) return false;
  return second.detail > 1 || (isTouch && second.timeStamp - first.timeStamp < doubleTap);
}
