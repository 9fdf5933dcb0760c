/** Keeping the screen on while people play. */

import { h } from "./dom.js";

let wanted = false;

/** @type {WakeLockSentinel | undefined} */
let lock;

/** Asking for a lock takes time, so each change waits for the one before. */
let lastChange = Promise.resolve();

/** @type {HTMLVideoElement | undefined} */
let video;

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

const needed = () => wanted && !document.hidden;

function renew() {
  if (navigator.wakeLock) lastChange = lastChange.then(renewLock);
  else renewVideo();
}

async function renewLock() {
  if (!needed()) await lock?.release();
  else if (!lock || lock.released) {
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  }
}

/** Plain HTTP has no wake lock, but browsers also keep the screen on for a video in view. */
function renewVideo() {
  if (!needed()) return video?.pause();
  video ??= blankVideo();
  video.play().catch(() => {});
}

/** It fills the screen, behind the felt, because a browser may overlook one that is small. */
function blankVideo() {
  const canvas = h("canvas", { width: 16, height: 16 });
  const context = canvas.getContext("2d");
  const element = h("video", { class: "keep-awake", playsinline: true, "aria-hidden": true });
  element.muted = element.disablePictureInPicture = element.disableRemotePlayback = true;
  element.srcObject = canvas.captureStream();
  // A stream has a frame only when its canvas is drawn on.
  element.addEventListener("play", () => context?.fillRect(0, 0, canvas.width, canvas.height));
  return document.body.appendChild(element);
}

// Hiding the page ends a lock, and some browsers give one, or play a video, only after a press.
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, renew);
