/**
 * Runs tasks one after another, so that a quick second tap meets the position
 * that the first one made. The element is marked busy while any is waiting.
 * @param {HTMLElement} element
 * @param {(error: unknown) => void} onError
 * @returns {(task: () => unknown) => void}
 */
export function taskQueue(element, onError) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let waiting = 0;
  return (task) => {
    waiting++;
    element.setAttribute("aria-busy", "true");
    last = last
      .then(task)
      .catch(onError)
      .finally(() => element.setAttribute("aria-busy", String(--waiting > 0)));
  };
}
