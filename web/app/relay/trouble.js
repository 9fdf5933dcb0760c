/** Tells a page why the relay is not working, once that has lasted long enough to be worth saying. */

/** @import { Listener, Trouble } from "#backend" */

const GRACE_MS = 3000;

export class TroubleReporter {
  #listener;
  #diagnose;
  #timer = 0;

  /** @type {Trouble | undefined} */
  #latest;

  /**
   * @param {Listener} listener
   * @param {() => Trouble | undefined} diagnose
   */
  constructor(listener, diagnose) {
    this.#listener = listener;
    this.#diagnose = diagnose;
  }

  update({ isCertain = false } = {}) {
    const trouble = this.#diagnose();
    if (trouble === this.#latest) return;
    this.#latest = trouble;
    clearTimeout(this.#timer);
    const report = () => this.#listener.onTrouble?.(trouble);
    if (trouble && !isCertain) this.#timer = setTimeout(report, GRACE_MS);
    else report();
  }

  close() {
    clearTimeout(this.#timer);
    this.#listener.onTrouble?.(undefined);
  }
}
