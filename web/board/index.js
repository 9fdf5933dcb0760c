export * from "./board.js";
export * from "./board-view.jsx";
export * from "./help.jsx";
export * from "./hint.jsx";
export { describeAdvice, jokerMoveIn } from "./refusals.jsx";
export * from "./turn-status.jsx";
export * from "./wording.jsx";
