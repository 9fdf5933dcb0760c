/** A list of people's names: typed, pasted, or from a spreadsheet. */

export { NamesInput } from "./names-input.jsx";
