/**
 * Runs tasks one after another, so that a quick second tap meets the position
 * that the first one made. The element is marked busy while any is waiting.
 */
export class TaskQueue {
  #element;
  #onError;
  /** @type {(() => unknown)[]} */
  #waiting = [];
  isBusy = false;

  /**
   * @param {HTMLElement} element
   * @param {(error: unknown) => void} onError
   */
  constructor(element, onError) {
    this.#element = element;
    this.#onError = onError;
  }

  /** @param {() => unknown} task */
  add(task) {
    this.#waiting.push(task);
    if (!this.isBusy) this.#run();
  }

  /** Whether any task has not begun. */
  get hasWaiting() {
    return this.#waiting.length > 0;
  }

  /** Drops the tasks that have not begun. */
  clear() {
    this.#waiting = [];
  }

  async #run() {
    this.#setBusy(true);
    for (let task = this.#waiting.shift(); task; task = this.#waiting.shift()) {
      await Promise.resolve().then(task).catch(this.#onError);
    }
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.isBusy = isBusy;
    this.#element.setAttribute("aria-busy", String(isBusy));
  }
}
