/** Two fingers, or a trackpad's pinch, zoom and pan a table or a photo, and leave the rest of the page be. */

/**
 * @typedef {object} Zoomable
 * @property {number} zoom
 * @property {(onScreen: Point) => Point} pointAt
 * @property {(zoom: number, held: Point, onScreen: Point) => unknown} zoomTo keeps `held` at `onScreen`
 * @property {() => unknown} [endPinch]
 */

/** How far the wheel turns to zoom by a factor of e, and the most that one event counts for. */
const WHEEL_PX = 100;
const MOST_WHEEL_PX = 25;

/**
 * These are touch events, because pointer events stop once the first finger has begun to scroll.
 * @param {HTMLElement} area
 * @param {Zoomable} viewport
 */
export function listenToPinch(area, viewport) {
  /** @type {{zoomPerPixel: number, held: Point} | undefined} */
  let pinch;

  /** @param {TouchEvent} event */
  function onFingersChanged(event) {
    const fingers = fingersOn(area, event);
    if (pinch && !fingers) viewport.endPinch?.();
    pinch = fingers && {
      zoomPerPixel: viewport.zoom / fingers.spread,
      held: viewport.pointAt(fingers.middle),
    };
  }

  /** @param {TouchEvent} event */
  function onMove(event) {
    const fingers = fingersOn(area, event);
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
    area.addEventListener(type, onFingersChanged, { passive: true });
  }
  area.addEventListener("touchmove", onMove, { passive: false });
  area.addEventListener("wheel", onWheel, { passive: false });
  const onPageZoom = () => area.classList.toggle("page-zoomed", isPageZoomed());
  visualViewport?.addEventListener("resize", onPageZoom);
  onPageZoom();
  return () => visualViewport?.removeEventListener("resize", onPageZoom);
}

/** Someone who has zoomed the whole page may see only this area, and must be able to pinch back. */
const isPageZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

/**
 * The first two fingers that came down on the area, if there are two.
 * @param {HTMLElement} area
 * @param {TouchEvent} event
 */
function fingersOn(area, { touches }) {
  const [a, b] = [...touches].filter(({ target }) => area.contains(/** @type {Node} */ (target)));
  if (!b || isPageZoomed()) return undefined;
  return {
    spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
    middle: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
  };
}
