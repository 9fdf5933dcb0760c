/** The computers' faces. */

import { Icon } from "./icons.jsx";

/** @type {Record<string, [colour: string, corner: number, aerial: string, eyes: string, mouth: string]>} */
const FACES = {
  level1: ["#ffc2d1", 8, "M12 6V3", "M9 13v.5M15 13v.5", "M11 17q1 1 2 0"],
  level2: ["#ffd39a", 7, "M12 6l2-3", "M8.5 12v1.5M14 13h2", "M9.5 17q2.5 2 5 0"],
  level3: ["#ffe98a", 2, "M11 3h2v3", "M8 12h1v1H8zM15 12h1v1h-1z", "M9 17v1h6v-1"],
  level4: [
    "#c5ec8f",
    6,
    "M9 6L7 3M15 6l2-3",
    "M7.5 13q1-2 2.5 0M14 13q1-2 2.5 0",
    "M9 16.5q3 3 6 0",
  ],
  level5: ["#8fe6bd", 8, "M8 2q4 4 8 0M12 4v2", "M9 12v2M15 12v2", "M10 18h4"],
  level6: ["#8fdcec", 5, "M10 6l4-3h3", "M7 12.5h10", "M10 17.5q3 1 5-1"],
  level7: ["#9fc2ff", 4, "M13 2l-2 2h2l-1 2", "M8.5 12v1.5M15.5 12v1.5", "M8 18l2-1 2 1 2-1 2 1"],
  level8: ["#c3b2ff", 3, "M6 6V3M18 6V3", "M7 12l3 1M17 12l-3 1", "M9.5 18h5"],
  level9: ["#e7aef5", 1, "M9 5l3-3 3 3", "M7.5 11l2 1.5-2 1.5M16.5 11l-2 1.5 2 1.5", "M10 18h4"],
  level10: [
    "#f4c453",
    4,
    "M7 6V3l2.5 2L12 2l2.5 3L17 3v3",
    "M7.5 12.5h2M14.5 12.5h2",
    "M9 17q3 2 6 0",
  ],
  master: [
    "#cfd8dc",
    3,
    "M8 6V2h8v4",
    "M6.5 11.5h11M8 11.5V13h2v-1.5M14 11.5V13h2v-1.5",
    "M10.5 18h3",
  ],
};

const MOUTHS = { happy: "M8.5 16.5h7q-.5 3-3.5 3t-3.5-3z", sad: "M9.5 18.5q2.5-2.5 5 0" };

/**
 * A level with no face of its own gets the plain computer icon.
 * @param {{level: string, mood?: keyof typeof MOUTHS}} props
 */
export function Avatar({ level, mood }) {
  if (!FACES[level]) return <Icon name="computer" />;
  const [colour, corner, aerial, eyes, mouth] = FACES[level];
  return (
    <svg class="icon face" viewBox="0 0 24 24" aria-hidden="true">
      <path d={`${aerial}M1.5 12v4M22.5 12v4`} />
      <rect x="3.5" y="6.5" width="17" height="15.5" rx={corner} fill={colour} />
      <g stroke="#20242b">
        <path class="eyes" d={eyes} />
        <path d={mood ? MOUTHS[mood] : mouth} />
      </g>
    </svg>
  );
}
