/** Real tiles, from a photo or tapped in. A page that uses these imports `camera.css`. */

export { PhotoButtons, PhotoStatus, usePhotoReader } from "./photo-input.jsx";
export { ReadingEditor } from "./reading-editor.jsx";
export { ReadingView } from "./reading-view.jsx";
export { useSavedReading } from "./saved-reading.js";
export { TilesInput } from "./tiles-input.jsx";
