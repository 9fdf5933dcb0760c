/** A photo as SVG in its own pixels, and what is drawn on it. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pointOn, widthOf } from "#model/camera/outlines.js";
import { colourOf, numberOf } from "#model/tiles.js";
import { coverTap } from "#ui";

/** @import { Box, Outline } from "#model/camera/outlines.js" */
/** @import { Photo, Reading } from "#model/camera/reading.js" */

/** The radii of a tile's label and of its badge, in tile widths. */
const [LABEL, BADGE] = [0.36, 0.26];

/**
 * @typedef {object} Props
 * @property {Photo} photo
 * @property {string} label
 * @property {Box} [box] the part that is shown
 * @property {number} [turn] degrees clockwise, about the middle of the box
 * @property {(point: Point, screenPixel: number) => unknown} onTap both in the photo's pixels
 * @property {Children} children
 */

/** @param {Props} props */
export function Drawing({
  photo,
  label,
  box = { x: 0, y: 0, ...photo },
  turn = 0,
  onTap,
  children,
}) {
  const url = useMemo(() => URL.createObjectURL(photo.blob), [photo.blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  const layer = useRef(/** @type {any} */ (null));
  const { x, y, width, height } = box;

  /** @param {MouseEvent} event */
  function tap(event) {
    const toPhoto = layer.current.getScreenCTM().inverse();
    const point = new DOMPoint(event.x, event.y).matrixTransform(toPhoto);
    coverTap(event);
    onTap({ x: point.x, y: point.y }, Math.hypot(toPhoto.a, toPhoto.b));
  }

  return (
    <svg
      class="drawing"
      role="img"
      aria-label={label}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ "--ratio": width / height }}
      onClick={tap}
    >
      <g ref={layer} transform={`rotate(${turn} ${x + width / 2} ${y + height / 2})`}>
        <image href={url} width={photo.width} height={photo.height} />
        {children}
      </g>
    </svg>
  );
}

/** @param {{corners: Outline, kind: string}} props a dark line under it sets it off from any photo */
export const TileOutline = ({ corners, kind }) => (
  <g class={`outline ${kind}`}>
    <polygon points={corners.join(" ")} />
    <polygon points={corners.join(" ")} />
  </g>
);

/** @param {{at: Point, radius: number, text: string | number, turn?: number, [attribute: string]: any}} props */
const Disc = ({ at, radius, text, turn = 0, ...attributes }) => (
  <g
    transform={`translate(${at.x} ${at.y}) rotate(${-turn}) scale(${radius / 10})`}
    {...attributes}
  >
    <g>
      <circle r="10" />
      <text y="4.6">{text}</text>
    </g>
  </g>
);

/**
 * What each tile was read as, on the blank half below its own numeral, and a line along each row.
 * @param {{reading: Reading, hasRows?: boolean, except?: unknown, turn?: number}} props
 */
export function Labels({ reading: { tiles, rows }, hasRows = true, except, turn }) {
  const anchor = (/** @type {Outline} */ corners) => pointOn(corners, 0.5, 0.8);
  const line = (/** @type {number[]} */ row) =>
    row
      .map((index) => tiles[index].corners)
      .flatMap((corners) => (corners ? Object.values(anchor(corners)) : []));
  return (
    <>
      {hasRows && rows.map((row) => <polyline class="row-line" points={line(row).join(" ")} />)}
      {tiles.map(
        ({ tile, corners }, index) =>
          corners &&
          index !== except && (
            <Disc
              class="read-as"
              data-colour={colourOf(tile)}
              at={anchor(corners)}
              radius={LABEL * widthOf(corners)}
              text={numberOf(tile) || "★"}
              turn={turn}
            />
          ),
      )}
    </>
  );
}

/**
 * A badge on a tile's top edge. It stays legible however small the tiles are in `box`, and shrinks
 * to suit them as the photo is enlarged.
 * @param {{corners: Outline, box: {width: number}, kind: string, text: string}} props
 */
export function Badge({ corners, box, kind, text }) {
  const width = widthOf(corners);
  const radius = Math.max(BADGE * width, box.width / 50);
  const at = pointOn(corners, 0.5, (-0.4 * radius) / width);
  const style = { "--least": (BADGE * width) / radius };
  return <Disc class={`disc ${kind}`} at={at} radius={radius} text={text} style={style} />;
}
