/** Draws one step: its tiles glide, and both where they come from and where they go are lit. */

import { take } from "#model/pieces.js";
import { parseTiles } from "#model/tiles.js";
import { createElement, setPixels } from "./dom.js";

/** @import { Parts } from "./board.js" */

/**
 * @param {Parts} parts
 * @param {import("./renderer.js").Renderer} renderer
 * @param {import("./step-player.js").Frame | undefined} frame whose table the draft has already
 * @param {number} glide milliseconds
 */
export function drawStep(parts, renderer, frame, glide) {
  const { marks, draft } = parts.state;
  clearStep(parts);
  marks.hint({ tiles: frame?.lit });
  if (!frame?.step) return renderer.draw({ glide });
  const { step, before, after, from } = frame;
  const made = after[step.place];
  const source = step.source_place === null ? undefined : after[step.source_place];
  // Of two jokers in the set, the one that was not there before has moved.
  const former = before.find((set) => set.id === made.id)?.tiles ?? [];
  const newFirst = made.tiles.filter((tile) => !former.includes(tile)).concat(former);
  const moved = parseTiles(step.tiles).flatMap((face) => take(newFirst, face) ?? []);
  // Whichever step was last shown, this one is seen to happen.
  draft.whileShowing(before, () => renderer.draw());
  const traces = source ? [] : moved.flatMap((tile) => traceOf(parts.sprites.of(tile)));
  marks.hinted = { tiles: moved, sets: [made.id] };
  marks.source = source?.id;
  renderer.draw({ glide, origin: () => from });
  for (const { zone, trace } of traces) zone.append(trace);
  for (const set of [source, made]) if (set) parts.table.reveal(set.tiles[0]);
}

/** @param {Parts} parts */
export function clearStep({ root, state: { marks } }) {
  for (const trace of root.querySelectorAll(".trace")) trace.remove();
  marks.source = undefined;
  marks.hinted.sets = [];
}

/** @param {HTMLElement} sprite An outline of where it lies now, and the zone to put that in. */
function traceOf(sprite) {
  const zone = sprite.closest("[data-zone]");
  if (!zone) return [];
  const { x, y, width, height } = sprite.getBoundingClientRect();
  const corner = zone.getBoundingClientRect();
  const trace = createElement("span", { class: "trace" });
  setPixels(trace, {
    left: x - corner.x + zone.scrollLeft,
    top: y - corner.y + zone.scrollTop,
    width,
    height,
  });
  return [{ zone, trace }];
}
