/**
 * A finger that drifts or lingers still taps what it came down on. Browsers give up on a tap after
 * about 10 px or half a second, so the page makes those clicks itself.
 */

import { stored } from "#storage";

export const DRIFT_PX = 24;
const EASY_DRIFT_PX = 48;

/** Every browser takes a touch within these for a tap. */
const [SURE_PX, SURE_MS] = [8, 400];

/** Those that are typed in, or that only a real tap opens. */
const LEFT_TO_THE_BROWSER = "select, textarea, input:not([type=checkbox], [type=radio])";

const DISABLED = ":disabled, [aria-disabled=true], [inert]";

/** @type {{start: Touch, time: number, drift: number, hasScrolled?: boolean} | undefined} */
let touch;

export function forgiveDrift() {
  const passive = { capture: true, passive: true };
  addEventListener("touchstart", onStart, passive);
  addEventListener("touchmove", onMove, passive);
  addEventListener("scroll", onScroll, passive);
  addEventListener("touchend", onEnd, { passive: false });
  // A slow tap on a link would open its menu.
  addEventListener("contextmenu", (event) => touch && stored.easy.value && event.preventDefault());
  addEventListener("touchcancel", onCancel, passive);
}

/** @param {TouchEvent} event */
function onStart({ touches: [start, second], timeStamp }) {
  const isLeftAlone = second || elementOf(start).closest(`${LEFT_TO_THE_BROWSER}, ${DISABLED}`);
  touch = isLeftAlone ? undefined : { start, time: timeStamp, drift: 0 };
}

/** @param {TouchEvent} event */
function onMove({ changedTouches: [{ clientX, clientY }] }) {
  if (!touch) return;
  const away = Math.hypot(clientX - touch.start.clientX, clientY - touch.start.clientY);
  touch.drift = Math.max(touch.drift, away);
}

function onScroll() {
  if (touch) touch.hasScrolled = true;
}

function onCancel() {
  touch = undefined;
}

/** @param {TouchEvent} event */
function onEnd(event) {
  if (!touch) return;
  const { start, time, drift, hasScrolled } = touch;
  const [target, isEasy] = [elementOf(start), stored.easy.value];
  touch = undefined;
  const isSlow = event.timeStamp - time > SURE_MS && (isEasy || target.closest("button, .board"));
  // Where something scrolls, a short swipe is likelier to be meant as one.
  const whileScrolling = isEasy || target.closest(".board") ? DRIFT_PX : SURE_PX;
  const limit = hasScrolled ? whileScrolling : isEasy ? EASY_DRIFT_PX : DRIFT_PX;
  if (!(isSlow || drift > SURE_PX) || drift > limit) return;
  // If it cannot be cancelled, the browser has begun to scroll, and makes no click of its own.
  if (event.cancelable) event.preventDefault();
  const { clientX, clientY } = start;
  const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  if (target.isConnected && !target.closest(DISABLED))
    target.dispatchEvent(new MouseEvent("click", click));
}

const elementOf = (/** @type {Touch} */ { target }) => /** @type {Element} */ (target);
