/** A frame in which a photo is enlarged: by a button, two fingers or a trackpad's pinch. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#i18n";
import { IconButton, listenToPinch } from "#ui";

const BUTTON_ZOOM = 3;
const MAX_ZOOM = 8;

/** @param {{ratio: number, children: Children}} props `ratio` is the width over the height */
export function Zoom({ ratio, children }) {
  const frame = useRef(/** @type {any} */ (null));
  const [isZoomed, setZoomed] = useState(false);
  // A pinch changes the DOM directly, so that it never waits for a render.
  const [view] = useState(() => ({
    zoom: 1,
    pointAt(/** @type {Point} */ { x, y }) {
      const { left, top, width, height } = frame.current.firstElementChild.getBoundingClientRect();
      return { x: (x - left) / width, y: (y - top) / height };
    },
    /** @type {(zoom: number, held: Point, onScreen: Point) => void} */
    zoomTo(zoom, held, { x, y }) {
      this.zoom = Math.max(1, Math.min(MAX_ZOOM, zoom));
      frame.current.style.setProperty("--zoom", this.zoom);
      const { left, top, width, height } = frame.current.firstElementChild.getBoundingClientRect();
      frame.current.scrollBy(left + held.x * width - x, top + held.y * height - y);
      setZoomed(this.zoom > 1);
    },
  }));
  useLayoutEffect(() => listenToPinch(frame.current, view), []);

  function toggle() {
    const { left, top, width, height } = frame.current.getBoundingClientRect();
    const middle = { x: left + width / 2, y: top + height / 2 };
    view.zoomTo(isZoomed ? 1 : BUTTON_ZOOM, view.pointAt(middle), middle);
  }

  return (
    <div class="zoom" style={{ "--ratio": ratio }}>
      <div class="zoom-frame" tabindex={isZoomed ? 0 : -1} ref={frame}>
        {children}
      </div>
      <IconButton
        icon={isZoomed ? "zoom_out" : "zoom_in"}
        label={t(isZoomed ? "camera.zoom_out" : "camera.zoom_in")}
        onClick={toggle}
      />
    </div>
  );
}
