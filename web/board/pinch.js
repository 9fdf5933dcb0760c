/** Two fingers, or a trackpad's pinch, zoom and pan the table, and leave the rest of the page be. */

/** @import { Viewport } from "./viewport.js" */

/** How far the wheel turns to zoom by a factor of e, and the most that one event counts for. */
const WHEEL_PX = 100;
const MOST_WHEEL_PX = 25;

/**
 * These are touch events, because pointer events stop once the first finger has begun to scroll.
 * @param {HTMLElement} felt
 * @param {Viewport} viewport
 */
export function listenToPinch(felt, viewport) {
  /** @type {{zoomPerPixel: number, held: Point} | undefined} */
  let pinch;

  /** @param {TouchEvent} event */
  function onFingersChanged(event) {
    const fingers = fingersOn(felt, event);
    if (pinch && !fingers) viewport.endPinch();
    pinch = fingers && {
      zoomPerPixel: viewport.zoom / fingers.spread,
      held: viewport.pointAt(fingers.middle),
    };
  }

  /** @param {TouchEvent} event */
  function onMove(event) {
    const fingers = fingersOn(felt, event);
    if (!pinch || !fingers) return;
    if (event.cancelable) event.preventDefault();
    viewport.zoomTo(pinch.zoomPerPixel * fingers.spread, pinch.held, fingers.middle);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (!event.ctrlKey || isPageZoomed()) return;
    event.preventDefault();
    const turn = Math.max(-MOST_WHEEL_PX, Math.min(MOST_WHEEL_PX, event.deltaY));
    viewport.zoomTo(viewport.zoom * Math.exp(-turn / WHEEL_PX), viewport.pointAt(event), event);
  }

  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    felt.addEventListener(type, onFingersChanged, { passive: true });
  }
  felt.addEventListener("touchmove", onMove, { passive: false });
  felt.addEventListener("wheel", onWheel, { passive: false });
  const onPageZoom = () => felt.classList.toggle("page-zoomed", isPageZoomed());
  visualViewport?.addEventListener("resize", onPageZoom);
  onPageZoom();
  return () => visualViewport?.removeEventListener("resize", onPageZoom);
}

/** Someone who has zoomed the whole page may see only the table, and must be able to pinch back. */
const isPageZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

/**
 * The first two fingers that came down on the table, if there are two.
 * @param {HTMLElement} felt
 * @param {TouchEvent} event
 */
function fingersOn(felt, { touches }) {
  const [a, b] = [...touches].filter(({ target }) => felt.contains(/** @type {Node} */ (target)));
  if (!b || isPageZoomed()) return undefined;
  return {
    spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
    middle: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
  };
}
