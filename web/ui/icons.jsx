/** Line icons on a 24-unit grid, drawn in the colour of the text around them. */

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  skip: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  globe: "M3 12h18M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18",
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-6h3v6H18V9.5",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 10-4 0M8 17a2 2 0 104 0 2 2 0 10-4 0",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14",
  reset: "M4 4v5h5M4.5 9A8 8 0 114 13",
  hint: "M10 21h4M9.5 17.5h5c0-3 3.5-4 3.5-8.5A6 6 0 006 9c0 4.5 3.5 5.5 3.5 8.5",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7v.01M4.5 12v.01M4.5 17v.01",
  clock: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M8 5l11 7-11 7z",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 20c1-6.5 14-6.5 15 0",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0M10 12a2 2 0 104 0 2 2 0 10-4 0",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 015 12.5L6.5 11",
  key: "M3 15a4 4 0 108 0 4 4 0 10-8 0M10 12l9-9M16 6l3 3M13 9l2 2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  trophy: "M7 4h10v5A5 5 0 017 9zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  people:
    "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 19c0-3 2.5-5 6-5s6 2 6 5M15 5a3 3 0 010 6M18 14.5c2 .8 3 2.5 3 4.5",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  search: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20",
  zoom_out: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5",
  zoom_in: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0",
  photo: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.01",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  away: "M19 14.5A7.5 7.5 0 119.5 5a6.5 6.5 0 009.5 9.5",
  sets: "M3 8h3v8H3zM6 8h3v8H6zM15 8h3v8h-3zM18 8h3v8h-3zM12 4v2M12 11v2M12 18v2",
  tiles: "M4 7h10v14H4zM9 3h10v14",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  keyboard: "M3 6h18v12H3zM8 14.5h8M7 10v.01M10.3 10v.01M13.7 10v.01M17 10v.01",
};

/** These point along the line of text, and turn round with it. */
const DIRECTED = ["back", "next", "skip", "undo", "redo", "log"];

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) => (
  <svg
    class={DIRECTED.includes(name) ? "icon directed" : "icon"}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d={PATHS[name]} />
  </svg>
);
