/** Why a photo was not read. Each cause has its words, under `camera.problem`. */

/** @typedef {"empty" | "not_a_photo" | "damaged" | "heic" | "too_large" | "download" | "old_browser" | "failed"} Cause */

export class PhotoProblem extends Error {
  /** @param {Cause} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @type {(reason: Cause) => () => never} for `catch` */
export const failWith = (reason) => () => {
  throw new PhotoProblem(reason);
};
