/** A reading with some of its tiles picked out. A tap corrects it, in its `ReadingEditor`. */

import { t } from "#i18n";
import { between, boxAround, centreOf, distance, widthOf } from "#model/camera/outlines.js";
import { facesIn } from "#model/camera/reading.js";
import { classes, Tile, Tiles, tileNames } from "#ui";
import { choose, chooseByTap } from "./choice.js";
import { Badge, Drawing, Labels, TileOutline } from "./drawing.jsx";
import { Zoom } from "./zoom.jsx";

/** @import { Outline } from "#model/camera/outlines.js" */
/** @import { Photo, Reading } from "#model/camera/reading.js" */

/**
 * Each kind has its own line as well as its own colour. A badge is one or two characters.
 * @typedef {{tile: number, kind: "fault" | "move" | "target" | "left-over", badge?: string}} Mark
 * @typedef {{from: number, to: number}} Arrow
 * @typedef {{reading: Reading, marks?: Mark[], arrows?: Arrow[]}} Props
 */

/** How much of the photo is shown around the tiles, in tile widths. */
const MARGIN = 1.5;

/**
 * Tiles are given by their indices. A row that is not all in the photo is drawn as plain tiles,
 * which have no arrows.
 * @param {Props} props
 */
export function ReadingView({ reading, marks = [], arrows = [] }) {
  const { photo, tiles, rows } = reading;
  const plain = rows.filter((row) => !photo || row.some((index) => !tiles[index].corners));
  return (
    <div class="reading">
      {photo && <MarkedPhoto reading={reading} photo={photo} marks={marks} arrows={arrows} />}
      {plain.length > 0 && (
        <div class="read-rows">
          {plain.map((row) => (
            <Tiles of={facesIn(reading, row).join(" ")}>
              {row.map((index) => {
                const mark = marks.findLast(({ tile }) => tile === index);
                return (
                  <span
                    class={classes(mark && `marked ${mark.kind}`)}
                    data-badge={mark?.badge}
                    onClick={() => choose(reading, index)}
                  >
                    <Tile face={tiles[index].tile} />
                  </span>
                );
              })}
            </Tiles>
          ))}
        </div>
      )}
    </div>
  );
}

/** @param {Required<Props> & {photo: Photo}} props */
function MarkedPhoto({ reading, photo, marks, arrows }) {
  const outlineOf = (/** @type {number} */ index) => reading.tiles[index]?.corners;
  const outlines = reading.tiles.flatMap(({ corners }) => (corners ? [corners] : []));
  if (!outlines.length) return null;
  const box = boxAround(outlines, MARGIN * widthOf(outlines[0]), photo);
  const placed = marks.flatMap((mark) => {
    const corners = outlineOf(mark.tile);
    return corners ? [{ ...mark, corners }] : [];
  });
  const marked = [...new Set(placed.map(({ tile }) => tile))];
  const holes = marked.map((tile) => `M${outlineOf(tile)?.join(" ")}z`).join("");
  const label = marked.length
    ? t("camera.photo.marked", { tiles: tileNames(facesIn(reading, marked).join(" ")) })
    : t("camera.photo");
  return (
    <Zoom ratio={box.width / box.height}>
      <Drawing photo={photo} box={box} label={label} onTap={chooseByTap(reading)}>
        <Labels reading={reading} hasRows={false} />
        {holes && <path class="dimmed" d={`M0 0H${photo.width}V${photo.height}H0z${holes}`} />}
        {placed.map(({ corners, kind }) => (
          <TileOutline corners={corners} kind={kind} />
        ))}
        {arrows.map((arrow) => {
          const [from, to] = [outlineOf(arrow.from), outlineOf(arrow.to)];
          return (
            from && to && from !== to && <ArrowLine from={from} to={to} head={box.width / 36} />
          );
        })}
        {placed.map(
          ({ corners, kind, badge }) =>
            badge && <Badge corners={corners} box={box} kind={kind} text={badge} />,
        )}
      </Drawing>
    </Zoom>
  );
}

/**
 * It stops short of both tiles' numerals.
 * @param {{from: Outline, to: Outline, head: number}} props
 */
function ArrowLine({ from, to, head }) {
  const [a, b] = [centreOf(from), centreOf(to)];
  const length = distance(a, b);
  const gap = Math.min(0.35, (0.6 * widthOf(to)) / length);
  const [start, tip] = [between(a, b, gap), between(a, b, 1 - gap)];
  const [x, y] = [((a.x - b.x) / length) * head, ((a.y - b.y) / length) * head];
  const barb = (/** @type {number} */ side) => `${tip.x + x - y * side} ${tip.y + y + x * side}`;
  const d = `M${start.x} ${start.y}L${tip.x} ${tip.y}M${barb(0.6)}L${tip.x} ${tip.y}L${barb(-0.6)}`;
  return (
    <g class="outline move">
      <path d={d} />
      <path d={d} />
    </g>
  );
}
