/** Parts that several pages share. The large ones, such as `exercise.jsx`, stand apart. */

export * from "./access.js";
export * from "./computer-table.js";
export * from "./daily-puzzle.js";
export * from "./ended-games.jsx";
export * from "./guest-link.jsx";
export * from "./install-note.jsx";
export * from "./key.jsx";
export * from "./names.jsx";
export * from "./push.js";
export * from "./rating.js";
export * from "./reach.jsx";
export * from "./rule-fields.jsx";
export * from "./rule-sets.jsx";
export * from "./setup-fields.jsx";
export * from "./table-rows.jsx";
