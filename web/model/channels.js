/** The `BroadcastChannel` on which the app's workers announce each write to IndexedDB. */
export const WRITES_CHANNEL = "rummikub writes";
