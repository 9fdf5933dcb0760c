/** A half-made turn with its undo history, saved where all of this browser's tabs find it. */

/** @import { History } from "./draft.js" */

/**
 * @typedef {object} Revision
 * @property {string} position the one that it was made from
 * @property {number} edit how many changes there have been, so that the newer of two is known
 */

/** @typedef {History & Revision} SavedHistory */

export class SavedDraft {
  /** The edit that this page has reached. */
  edit = 0;

  #map;
  #name;
  #position;

  /**
   * @param {MapLike<SavedHistory>} map
   * @param {string} name
   * @param {string} [position] if the name stands for more than one
   */
  constructor(map, name, position = "") {
    this.#map = map;
    this.#name = name;
    this.#position = position;
  }

  /** @returns {History | undefined} what is saved, unless this page has gone further */
  load() {
    const saved = this.#saved;
    if (!saved || saved.edit < this.edit) return undefined;
    this.edit = saved.edit;
    return { steps: saved.steps, at: saved.at };
  }

  /** @param {History} history */
  save(history) {
    this.edit = Math.max(this.edit, this.#saved?.edit ?? 0) + 1;
    this.#map.set(this.#name, { ...history, position: this.#position, edit: this.edit });
  }

  forget() {
    this.#map.delete(this.#name);
  }

  get #saved() {
    const saved = this.#map.get(this.#name);
    return saved?.position === this.#position ? saved : undefined;
  }
}
