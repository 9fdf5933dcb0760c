/** What a tap on a photo means, where a tile may be much smaller than a finger. */

import { centreOf, distance, distanceTo, movedTo, nearest, widthOf } from "./outlines.js";
import { outlineAt } from "./reading.js";

/** @import { Reading, Spot } from "./reading.js" */

/** A place is free if no tile's centre is within this many tile widths of its own. */
const FREE = 0.6;

/**
 * In this order: the tile under the tap; a free place in a row, where one may have been missed; a
 * tile within reach; or a new row.
 * @param {Reading} reading
 * @param {Point} point
 * @param {number} reach
 * @returns {number | Spot} a tile's index, or where to add one
 */
export function tapped(reading, point, reach) {
  const placed = reading.tiles.flatMap(({ corners }, index) =>
    corners ? [{ corners, index, away: distanceTo(corners, point) }] : [],
  );
  const tile = nearest(
    placed,
    ({ corners, away }) => away || -1 / distance(centreOf(corners), point),
  );
  if (!tile) return { row: reading.rows.length };
  if (!tile.away) return tile.index;
  const spots = reading.rows.flatMap((tiles, row) =>
    [...tiles.keys(), tiles.length].flatMap((place) => {
      const corners = outlineAt(reading, tiles, place);
      return corners && !distanceTo(corners, point) ? [{ row, place, corners }] : [];
    }),
  );
  const free = spots.find(({ corners }) =>
    placed.every(
      (one) => distance(centreOf(one.corners), centreOf(corners)) > FREE * widthOf(corners),
    ),
  );
  if (free) return free;
  if (tile.away <= reach) return tile.index;
  return { row: reading.rows.length, corners: movedTo(tile.corners, point) };
}
