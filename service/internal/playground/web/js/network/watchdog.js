// Notices that an attempt at a call is not going to be answered.

/** An attempt that failed for a reason that may pass. */
export class Unanswered extends Error {
  /**
   * @param {string} message
   * @param {Response} [response]
   */
  constructor(message, response) {
    super(message);
    this.status = response?.status;
    this.retryAfter = Number(response?.headers.get("Retry-After")) || 1;
  }
}

/** Ends an attempt whose server is silent for too long, before the reply or in the middle of it. */
export class Watchdog {
  #controller = new AbortController();
  signal = this.#controller.signal;
  #seconds;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#seconds = seconds;
  }

  /**
   * @template T
   * @param {Promise<T>} arrival
   */
  async watch(arrival) {
    const timer = setTimeout(() => this.#controller.abort(), this.#seconds * 1000);
    try {
      return await arrival;
    } catch {
      throw new Unanswered(this.signal.aborted ? "The server does not answer." : "The server cannot be reached.");
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Response} response */
  async *text(response) {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      const { value, done } = await this.watch(reader.read());
      if (done) return;
      yield value;
    }
  }
}
