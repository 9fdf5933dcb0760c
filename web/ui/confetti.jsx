/** The four colours' shapes, thrown up once. Their look is in confetti.css. */

import { useState } from "preact/hooks";

const PIECES = 48;

/** @param {number} place */
const throwPiece = (place) => ({
  "data-colour": "kbor"[place % 4],
  style: {
    "--across": 2 * Math.random() - 1,
    "--up": 0.45 + 0.55 * Math.random(),
    "--spin": `${4 * Math.random() - 2}turn`,
    "--late": Math.random(),
  },
});

export function Confetti() {
  const [pieces] = useState(() => Array.from({ length: PIECES }, (_, place) => throwPiece(place)));
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((piece) => (
        <i {...piece} />
      ))}
    </div>
  );
}
