/** Asking the browser not to clear what the app has stored. */

/** Call once there is something to keep, since Firefox puts the question to the player. */
export const requestPersistence = () => navigator.storage?.persist?.().catch(() => {});
