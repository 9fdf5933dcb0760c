/** `path` is from the folder above this version's, and `integrity` is in the form that `fetch` checks. */
type CameraFile = { path: string; bytes: number; integrity: string };

/** The runtime, then the model. The bundler fills these in, for workers. */
declare const CAMERA_FILES: CameraFile[];
declare const IS_APP: boolean;
