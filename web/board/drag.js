/** Tiles in the air. The real ones stay put, dimmed, so that nothing shifts during a drag. */

import { createElement, createTile, setPixels, transformer } from "./dom.js";

/** @import { Tile } from "#model/pieces.js" */
/** @import { Parts } from "./board.js" */

/**
 * Where tiles land if they are let go at a point. `heldAt` is how far along them, in tile widths.
 * @type {(parts: Parts, point: Point, tiles: Tile[], heldAt?: number) => import("#model/turn/hand.js").Target | undefined}
 */
export const targetAt = ({ hand, table, rack }, point, tiles, heldAt) =>
  table.newSetButtonAt(point) ??
  rack.targetAt(point) ??
  table.targetAt(point, tiles, (aim) => hand.suits(tiles, aim), heldAt);

/**
 * Whether a drag went up out of the rack, and stopped short of the table.
 * @type {(parts: Parts, start: Point, end: Point) => boolean}
 */
function isFlick({ rack, table }, start, end) {
  const { top } = rack.element.getBoundingClientRect();
  const isUpward = start.y - end.y > Math.abs(start.x - end.x);
  const isShort =
    end.y > table.element.getBoundingClientRect().bottom && !table.newSetButtonAt(end);
  return start.y > top && end.y < top && isUpward && isShort;
}

/**
 * @param {Parts} parts
 * @param {Tile[]} tiles
 * @param {Tile} lead the tile that was pressed, which stays under the pointer
 * @param {Point} start
 */
export function startDrag(parts, tiles, lead, start) {
  const { root, hand, sprites, table } = parts;
  const box = sprites.of(lead).getBoundingClientRect();
  const pitch = box.width + 1;
  const grab = { x: start.x - box.x + tiles.indexOf(lead) * pitch, y: start.y - box.y };
  const ghost = createElement("div", { class: "ghost", "aria-hidden": true });
  const moveGhost = transformer(ghost);
  const drag = { point: start, finish };
  let frame = 0;

  /** @param {boolean} isLifted */
  function markLifted(isLifted) {
    root.classList.toggle("dragging", isLifted);
    for (const tile of tiles) sprites.of(tile).classList.toggle("lifted", isLifted);
  }

  function eachFrame() {
    const { x, y } = drag.point;
    const target = hand.mode === "play" ? targetAt(parts, { x, y }, tiles) : undefined;
    const aim = target?.zone === "set" ? target.aim : undefined;
    table.aimAt(aim?.set, aim && Boolean(hand.suits(tiles, aim) || hand.partnerAt(tiles, aim)));
    table.autoScroll({ x, y });
    moveGhost(`translate(${x - grab.x}px, ${y - grab.y}px) scale(1.12)`);
    frame = requestAnimationFrame(eachFrame);
  }

  /** @param {Point} [point] without it, the drag is called off */
  function finish(point) {
    const target = point && targetAt(parts, point, tiles, grab.x / pitch);
    for (const [place, tile] of tiles.entries())
      sprites.released.set(tile, ghost.children[place].getBoundingClientRect());
    cancelAnimationFrame(frame);
    ghost.remove();
    markLifted(false);
    table.aimAt();
    if (point && isFlick(parts, start, point)) hand.layObvious(tiles, parts.state.opened);
    else if (target) hand.put(tiles, target);
    sprites.released.clear();
  }

  ghost.append(...tiles.map((tile) => createTile(tile.face)));
  setPixels(ghost, { "--tile": box.width });
  ghost.style.transformOrigin = `${grab.x}px ${grab.y}px`;
  root.append(ghost);
  markLifted(true);
  eachFrame();
  return drag;
}
