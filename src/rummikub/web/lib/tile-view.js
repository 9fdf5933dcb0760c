/** Tiles drawn and named. Their look is in styles/tile.css, and `--tile` sets their width. */

import { h } from "./dom.js";
import { list, t } from "./text.js";
import { colourOf, JOKER, numberOf, parseTiles } from "./tiles.js";

/** @import { Face } from "./tiles.js" */

/**
 * "red 7"
 * @param {Face} face
 */
export function tileName(face) {
  return t(`tile.${colourOf(face)}`, { number: numberOf(face) });
}

/**
 * "red 7, red 8 and joker"
 * @param {string} tiles in notation
 */
export function tileNames(tiles) {
  return list(parseTiles(tiles).map(tileName));
}

/**
 * A tile with no name or role; whoever places it gives it those.
 * @param {Face} face
 */
export function drawTile(face) {
  const numeral = face === JOKER ? null : numberOf(face);
  return h("span", { class: "tile", "data-colour": colourOf(face), "data-numeral": numeral });
}

/**
 * A row of tiles to look at, in a sentence or by itself.
 * @param {string} tiles in notation
 */
export function drawTiles(tiles) {
  const attributes = {
    class: "tiles",
    role: "img",
    "aria-label": tileNames(tiles) || t("tile.none"),
  };
  return h("span", attributes, parseTiles(tiles).map(drawTile));
}
