/** Repeats a request when asked to, one at a time, so that a burst of changes costs two requests. */

/** The least time from one answer to the next request. */
export const GAP_MS = 300;
export const FIRST_RETRY_MS = 1000;
export const SLOWEST_RETRY_MS = 15_000;

export class Refresher {
  #refresh;
  #isStale = false;
  #isBusy = false;
  #isStopped = false;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /** @param {() => Promise<boolean>} refresh says whether it needs to be tried again */
  constructor(refresh) {
    this.#refresh = refresh;
  }

  /** An answer that is on its way may be older than the change, so another request follows it. */
  async request() {
    this.#isStale = true;
    if (this.#isBusy || this.#isStopped) return;
    this.#isBusy = true;
    this.#isStale = false;
    clearTimeout(this.#retry);
    try {
      this.#failures = (await this.#refresh()) ? this.#failures + 1 : 0;
    } finally {
      setTimeout(() => this.#onGapEnd(), GAP_MS);
    }
  }

  stop() {
    this.#isStopped = true;
  }

  #onGapEnd() {
    this.#isBusy = false;
    if (this.#isStale) this.request();
    else if (this.#failures) {
      const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.#failures - 1));
      this.#retry = setTimeout(() => this.request(), wait);
    }
  }
}
