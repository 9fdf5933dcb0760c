/** Where tiles lie in a photo, in its pixels. */

/**
 * A tile's outline is its corners: top left, top right, bottom right and bottom left, held upright.
 * @typedef {number[][]} Outline
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point, share: number) => Point} that share of the way from `a` to `b` */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/**
 * A point of the tile, as shares of its width and height from the top left. It may lie outside.
 * @type {(outline: Outline, across: number, down: number) => Point}
 */
export function pointOn(outline, across, down) {
  const [a, b, c, d] = outline.map(([x, y]) => ({ x, y }));
  return between(between(a, b, across), between(d, c, across), down);
}

/** @param {Outline} outline */
export const centreOf = (outline) => pointOn(outline, 0.5, 0.5);

/** @param {Outline} outline */
export const widthOf = (outline) => distance(pointOn(outline, 0, 0.5), pointOn(outline, 1, 0.5));

/** @type {(outline: Outline) => number} in degrees, clockwise from upright */
export function angleOf(outline) {
  const [left, right] = [pointOn(outline, 0, 0.5), pointOn(outline, 1, 0.5)];
  return (Math.atan2(right.y - left.y, right.x - left.x) * 180) / Math.PI;
}

/** @type {(outline: Outline, centre: Point) => Outline} */
export function movedTo(outline, { x, y }) {
  const from = centreOf(outline);
  return outline.map((corner) => [corner[0] + x - from.x, corner[1] + y - from.y]);
}

/** @type {(outline: Outline, point: Point) => number} 0 inside it */
export function distanceTo(outline, point) {
  const edges = outline.map(([x, y], corner) => {
    const [toX, toY] = outline[(corner + 1) % outline.length];
    const [along, down, dx, dy] = [toX - x, toY - y, point.x - x, point.y - y];
    const share = Math.max(0, Math.min(1, (dx * along + dy * down) / (along ** 2 + down ** 2)));
    return {
      side: Math.sign(along * dy - down * dx),
      away: Math.hypot(dx - along * share, dy - down * share),
    };
  });
  const isInside = edges.every(({ side }) => side === edges[0].side);
  return isInside ? 0 : Math.min(...edges.map(({ away }) => away));
}

/**
 * The part of a photo that holds some outlines, with a margin.
 * @type {(outlines: Outline[], margin: number, photo: {width: number, height: number}) => Box}
 */
export function boxAround(outlines, margin, photo) {
  const [[x, width], [y, height]] = [photo.width, photo.height].map((size, axis) => {
    const all = outlines.flat().map((corner) => corner[axis]);
    const from = Math.max(0, Math.min(...all) - margin);
    return [from, Math.min(size, Math.max(...all) + margin) - from];
  });
  return { x, y, width, height };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @returns {T | undefined}
 */
export function nearest(items, measure) {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
