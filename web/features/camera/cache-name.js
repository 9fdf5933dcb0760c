/**
 * The cache in which the app keeps the runtime and the model. Once it exists, the service worker
 * stores each new version's too.
 * @param {string} scope the app's address
 */
export const cameraCacheName = (scope) => `rummikub-camera ${scope}`;
